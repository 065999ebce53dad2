"""Defines the handicap ladder, which evens out games between the same people.

A rung is a number: 0 is the board as it is, 1 and up help the first side, and -1 and down help the
second. The rule for moving between rungs is the up-and-down staircase that the rulebooks print.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

from pnp._layouts.layout import Layout, LayoutT_contra

if TYPE_CHECKING:
    from pnp._base.words import Words

# A handicap says how much is added to each of some numbers, such as `{"bullets": 3, "bats": -1}`.
# Records hold it in this form, so they still replay if a ladder changes.
Handicap = Mapping[str, int]
NO_HANDICAP: Handicap = {}

RUN = 2  # A run is lopsided when one side has won this many games in a row.


class HandicapsPart(Protocol[LayoutT_contra]):
    """Says what the steps of a game's ladder change. A game without it offers no handicap."""

    def ladder(self, layout: LayoutT_contra, side: str) -> Sequence[Handicap]:
        """Returns the steps that help this side, the gentlest first. Each is a whole change."""

    def handicapped(self, layout: LayoutT_contra, players: int, handicap: Handicap) -> Layout:
        """Returns the game for this many players with a handicap. No number passes its limits.

        A handicap from a record may name a number that the game lacks, which is a MalformedRecord.
        """

    def in_words(self, layout: LayoutT_contra, handicap: Handicap, words: Words) -> str:
        """Returns what a handicap changes, as the players would do it at the table."""


def within(allowed: range, value: int) -> int:
    """Returns the allowed number that is nearest to this one."""
    return min(max(value, allowed[0]), allowed[-1])
