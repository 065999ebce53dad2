from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp._base.errors import PnpError
from pnp._base.text import counted
from pnp._cli import options
from pnp._cli.terminal import say, say_json

if TYPE_CHECKING:
    from pnp._layouts.sketch import Sketch
    from pnp._playtest.protocol import Frame


def _table(sketch: Sketch, frame: Frame) -> str:
    signs, lines = [""] * len(sketch.words), dict(sketch.lines)
    for marker in frame.markers:
        if marker.beside is None:
            signs[marker.cell] += marker.sign
        else:
            lines[sketch.grid.edge_ends((marker.cell, marker.beside))] = marker.sign
    words = [sign or word for sign, word in zip(signs, sketch.words, strict=True)]
    key = "   ".join(sorted({f"{marker.sign} {marker.label}" for marker in frame.markers}))
    return "\n".join([*sketch._replace(words=words, lines=lines).rows(), f"   {key}", frame.status])


@click.command("replay")
@click.argument("layout")
@click.argument("record", type=options.PATH)
@click.option(
    "--game",
    "chosen",
    type=click.IntRange(1),
    default=1,
    show_default=True,
    metavar="N",
    help="Which game to show.",
)
@click.option("--boards", is_flag=True, help="Draw the board after every turn.")
@options.as_json
def command(layout: str, record: Path, chosen: int, boards: bool, as_json: bool) -> None:
    """Check recorded games, and show one turn by turn."""
    from pnp._games import GAMES
    from pnp._jobs import finding, replaying, validation

    board = validation.check(finding.one(layout), play=False).legal()
    sketch, games, faults = GAMES[board.game].layout.sketch(board), 0, []
    for games, game in enumerate(replaying.replay(board, record), 1):
        if game.fault:
            faults.append({"game": games, "line": game.line, "message": game.fault})
        if games == chosen and not as_json:
            for number, frame in enumerate(game.frames, 1):
                say(f"{frame.title}:" + "".join(f"\n  {event}" for event in frame.events))
                if boards or number in (1, len(game.frames)):
                    say(_table(sketch, frame))
            if not game.fault:
                say(f"Winner: {game.winner}.")
    if chosen > games:
        raise PnpError(f"{record} holds {counted(games, 'game')}, so there is no --game {chosen}.")
    if as_json:
        say_json({"file": str(record), "ok": not faults, "games": games, "problems": faults})
    else:
        for fault in faults:
            say(f"error: {record}:{fault['line']}: game {fault['game']}, {fault['message']}")
        say(f"{record}: {games - len(faults):,} of {counted(games, 'game')} kept to the rules.")
    sys.exit(1 if faults else 0)
