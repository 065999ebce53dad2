"""Checking recorded games against the rules."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._base.text import fold
from pnp._games import GAMES
from pnp._layouts.layout import Layout
from pnp._play.protocol import Frame, IllegalAction
from pnp._play.records import MalformedRecord, need, read_records


class Replayed(NamedTuple):
    line: int
    frames: list[Frame]  # up to the fault, if there is one
    fault: str
    winner: str


def replay(layout: Layout, path: Path) -> Iterator[Replayed]:
    playtest = GAMES[layout.game].playtest
    rules_for, line = cache(partial(playtest.rules, layout)), 0
    for line, record in read_records(path):
        frames, fault = [], ""
        try:
            if (players := need(record, "players", int)) not in playtest.players:
                raise IllegalAction(f"this game is not for {players} players")
            for frame in rules_for(players).replay(record):
                frames.append(frame)
        except IllegalAction as error:
            fault = str(error)
        except MalformedRecord as error:
            raise PnpError(f"{path}:{line}: {error} (read as a game of {layout.game})") from error
        yield Replayed(line, frames, fault, "" if fault else fold(record["winner"] or "nobody"))
    if not line:
        raise PnpError(f"{path}: it holds no game. Write one with 'pnp simulate --record'.")
