"""Moves a family up and down the handicap ladder, and finds the rules of a handicapped record."""

from collections.abc import Sequence

from pnp._base.words import Words
from pnp._games import GAMES
from pnp._games.handicaps import RUN, Handicap
from pnp._layouts.layout import Layout
from pnp._play.protocol import Record
from pnp._play.records import need


def _ladders(layout: Layout) -> list[Sequence[Handicap]]:
    """Returns the steps that help each side."""
    game = GAMES[layout.game]
    part = game.parts.handicaps
    return [part.ladder(layout, side) if part else () for side in game.playtest.sides]


def handicap_at(layout: Layout, rung: int) -> Handicap:
    """Returns a rung's handicap. A rung beyond the ladder's end counts as the last."""
    steps = _ladders(layout)[rung < 0][: abs(rung)]
    return steps[-1] if steps else {}


def next_rung(layout: Layout, rung: int, winners: Sequence[str | None]) -> int:
    """Returns the rung for the next game, given the winners of the games played on this rung."""
    first, second = GAMES[layout.game].playtest.sides
    up, down = map(len, _ladders(layout))
    run = [winner for winner in winners if winner][-RUN:]  # A draw does not end a run.
    step = (run == [second] * RUN) - (run == [first] * RUN)
    return min(max(rung + step, -down), up)


def handicap_of(record: Record) -> Handicap:
    """Returns the handicap with which a recorded game was played. Most games have none."""
    given = need(record, "handicap", dict) if "handicap" in record else {}
    return {what: need(given, what, int) for what in given}


def handicapped(layout: Layout, players: int, handicap: Handicap) -> Layout:
    """Returns the layout as this many people play it with a handicap."""
    part = GAMES[layout.game].parts.handicaps
    return part.handicapped(layout, players, handicap) if part and handicap else layout


def handicap_in_words(layout: Layout, handicap: Handicap, words: Words) -> str:
    """Returns what a handicap changes, or an empty string for no handicap."""
    part = GAMES[layout.game].parts.handicaps
    return part.in_words(layout, handicap, words) if part and handicap else ""
