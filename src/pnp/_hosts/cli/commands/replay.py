from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp._base.errors import PnpError
from pnp._base.text import counted
from pnp._base.words import Message
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say, say_json

if TYPE_CHECKING:
    from pnp._jobs.replaying import TurnReport
    from pnp._layouts.ascii_board import AsciiBoard


def _board_text(ascii_board: AsciiBoard, turn: TurnReport) -> str:
    """Draws the board of one turn as text, with its markers, their key and the status."""
    signs, lines = [""] * len(ascii_board.words), dict(ascii_board.lines)
    for marker in turn.markers:
        if marker.beside is None:
            signs[marker.cell] += marker.sign
        else:
            lines[ascii_board.grid.edge_ends((marker.cell, marker.beside))] = marker.sign
    words = [sign or word for sign, word in zip(signs, ascii_board.words, strict=True)]
    key = "   ".join(sorted({f"{marker.sign} {marker.label}" for marker in turn.markers}))
    return "\n".join(
        [*ascii_board._replace(words=words, lines=lines).rows(), f"   {key}", turn.status]
    )


@click.command("replay")
@click.argument("layout")
@click.argument("record", type=options.PATH)
@options.counter("--game", 1, "Which game to show.")
@click.option("--boards", is_flag=True, help="Draw the board after every turn.")
@options.as_json
def command(layout: str, record: Path, game: int, boards: bool, as_json: bool) -> None:
    """Check recorded games, and show one turn by turn."""
    from pnp._games import GAMES
    from pnp._hosts import finding
    from pnp._hosts.reading import check_file, records_in
    from pnp._jobs import replaying

    board = check_file(finding.one(layout), play=False).legal()
    ascii_board, games, faults = GAMES[board.game].layout.ascii_board(board), 0, []
    replayed = replaying.replay(board, records_in(record), str(record), game)
    for games, played in enumerate(replayed, 1):
        if played.fault:
            faults.append({"game": games, "line": played.line, "message": played.fault})
        if games == game and not as_json:
            for number, turn in enumerate(played.turns, 1):
                say(f"{turn.title}:" + "".join(f"\n  {event}" for event in turn.events))
                if boards or number in (1, len(played.turns)):
                    say(_board_text(ascii_board, turn))
            if not played.fault:
                say(f"Winner: {played.winner}.")
    if game > games:
        raise PnpError(
            Message("record-file.no-such-game", path=record, games=games, game=str(game))
        )
    if as_json:
        say_json({"file": str(record), "ok": not faults, "games": games, "problems": faults})
    else:
        for fault in faults:
            say(f"error: {record}:{fault['line']}: game {fault['game']}, {fault['message']}")
        say(f"{record}: {games - len(faults):,} of {counted(games, 'game')} kept to the rules.")
    sys.exit(1 if faults else 0)
