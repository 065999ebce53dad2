"""What a game's rules offer to the playtest."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

Record = dict[str, Any]
Bots = Mapping[str, str]  # side to skill

SKILLS = ("skilled", "random")
ROUND_LIMIT = "round-limit"


class IllegalAction(Exception):
    """An action, or a record of one, goes against the rules."""


@dataclass
class Outcome:
    winner: str | None
    ending: str
    rounds: int
    actions: int
    heat: Mapping[str, Sequence[int]]  # for each heat map, a cell for each time it happened
    counts: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    record: Record | None = None


class Marker(NamedTuple):
    """Something that stands on a cell during a game."""

    cell: int
    art: str
    sign: str  # one character, for a terminal
    label: str
    beside: int | None = None  # set if it lies on the edge towards this cell


class Frame(NamedTuple):
    """The table after one turn."""

    title: str
    events: Sequence[str]
    status: str
    markers: Sequence[Marker]


class Rules(Protocol):
    """One layout, set up for one number of players."""

    def play(self, bots: Bots, rng: Random, record: bool) -> Outcome: ...

    def replay(self, record: Record) -> Iterator[Frame]:
        """The set-up and then each turn. Raises IllegalAction at the first fault."""


@dataclass(frozen=True)
class Playtest:
    """What the runner needs to know of a game."""

    rules: Callable[[Any, int], Rules]  # from a layout and a number of players
    sides: tuple[str, str]  # balance is the first side's share of wins
    must_win: tuple[str, ...]  # the sides that need a won game for a layout to be playable
    players: range
    usual_players: int
    endings: Mapping[str, str]  # in words
    heat_maps: Mapping[str, str]  # titles; "visits" is always among them
    details: Callable[[Mapping[str, Mapping[str, int]]], list[str]] = lambda counts: []
