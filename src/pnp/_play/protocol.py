"""What a game offers so that it can be played.

Actions, events and set-ups are each game's own types. The code here only passes them on.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol, Self

from pnp._base.errors import PnpError

Seat = int | str  # as `by` in a record
Action = Any
Plain = dict[str, Any]  # as in JSON
Record = Plain

CHANCE = "chance"  # the player who deals and spins
ROUND_LIMIT = "round-limit"
LEVELS = ("beginner", "skilled", "expert")
USUAL_LEVEL = "skilled"
RANDOM = "random"


class IllegalAction(PnpError):
    """An action, or a record of one, goes against the rules. The message says which."""

    status = 1


class Setup(Protocol):
    """One layout, set up for one number of players. It holds nothing secret, and never changes."""

    @property
    def players(self) -> int: ...

    @property
    def seats(self) -> Sequence[Seat]: ...


class Event(Protocol):
    """An action that was taken, with all that came of it."""

    @property
    def by(self) -> Seat: ...

    @property
    def turn(self) -> Seat | None:
        """Whose turn it was, though another seat may have decided; None in the opening."""

    @property
    def action(self) -> Action: ...


class View(Protocol):
    """All that one seat may know. It is frozen, and leads to no state."""

    @property
    def setup(self) -> Setup: ...

    @property
    def seat(self) -> Seat: ...

    @property
    def legal(self) -> Sequence[Action]: ...

    @property
    def events(self) -> Sequence[Event]: ...


class State(Protocol):
    """A game at one moment, secrets included."""

    @property
    def setup(self) -> Setup: ...

    @property
    def to_act(self) -> Seat | None:
        """A seat, CHANCE, or None once the game is over."""

    @property
    def turn(self) -> Seat | None:
        """Whose turn it is; None before the first and once the game is over."""

    @property
    def events(self) -> Sequence[Event]: ...

    @property
    def ending(self) -> str:
        """Empty while the game goes on."""

    @property
    def winner(self) -> str | None: ...

    def legal(self) -> Sequence[Action]:
        """What the seat to act may do."""

    def objection(self, action: Action) -> str:
        """The rule that forbids an action, in words; empty if none does."""

    def draw(self, rng: Random) -> Action:
        """Chance's move, with its true odds."""

    def apply(self, action: Action) -> None:
        """Do an action that is known to be legal, and add to `events`."""

    def view(self, seat: Any) -> View: ...

    def copy(self) -> Self: ...


class Bot(Protocol):
    """Plays one seat of one match.

    It may first be asked in mid-game, and its advice may be ignored. The events of each view
    that it gets begin with those of the one before.
    """

    def choose(self, view: Any) -> Action: ...


class Opening(NamedTuple):
    """What a record says happened before the first turn."""

    chance_outcomes: Sequence[Action] = ()
    actions: Sequence[Action] = ()


class Notation(Protocol):
    """Between a game's own types and the plain values of records, programs and pages."""

    @property
    def end_turn(self) -> Action: ...

    def read(self, entry: object, seat: Any) -> Action: ...

    def write(self, action: Action) -> Plain: ...

    def read_answer(self, entry: object, action: Action) -> Plain: ...

    def answer(self, event: Any) -> Plain:
        """What the table or chance replied: a hit, a reading, a spin."""

    def chance_outcomes(self, answer: Plain) -> Sequence[Action]:
        """The moves of chance that give this answer."""

    def results(self, event: Any) -> Plain:
        """What else came of it, which a record leaves out."""

    def is_recorded(self, event: Any) -> bool:
        """False for an end of turn that goes without saying."""

    def read_opening(self, record: Record) -> Opening: ...

    def header(self, state: Any) -> Plain:
        """The record's keys that are the game's own."""

    def check_header(self, record: Record, state: Any) -> None:
        """Raises IllegalAction if those keys misstate how the game ended."""

    def board(self) -> Plain: ...

    def table(self, view: Any) -> Plain: ...


class Marker(NamedTuple):
    """Something that stands on a cell during a game."""

    cell: int
    sign: str  # one character, for a terminal
    label: str
    beside: int | None = None  # set if it lies on the edge towards this cell


class Narrator(Protocol):
    """A game in words, for someone who may see everything."""

    def who(self, seat: Any) -> str: ...

    def title(self, state: Any) -> str:
        """Of the turn that is about to be played."""

    def opening(self, state: Any) -> str: ...

    def describe(self, before: Any, event: Any) -> str: ...

    def status(self, state: Any) -> str: ...

    def markers(self, state: Any) -> Sequence[Marker]: ...


@dataclass
class GameSummary:
    """What statistics keep of a game."""

    winner: str | None
    ending: str
    rounds: int
    actions: int
    heat: Mapping[str, Sequence[int]]  # for each heat map, a cell for each time it happened
    counts: Mapping[str, Mapping[str, int]] = field(default_factory=dict)


def _no_details(counts: Mapping[str, Mapping[str, int]]) -> list[str]:
    return []


def _no_shares(counts: Mapping[str, Mapping[str, int]]) -> dict[str, dict[str, float]]:
    return {}


@dataclass(frozen=True, kw_only=True)
class Playtest:
    """A game's rules of play, with its bots."""

    setup: Callable[[Any, int], Setup]  # from a layout and a number of players
    new_state: Callable[[Any], State]  # this and the next two, from a set-up
    notation: Callable[[Any], Notation]
    narrator: Callable[[Any], Narrator]
    bot: Callable[[str, Any, Any, Random], Bot]  # from one of LEVELS or RANDOM, a set-up, a seat
    side: Callable[[Any], str]  # for which a view's seat plays now
    outcome: Callable[[Any], GameSummary]  # from a state
    sides: tuple[str, str]  # balance is the first side's share of wins
    must_win: tuple[str, ...]  # the sides that need a won game for a layout to be playable
    players: range
    usual_players: int
    endings: Mapping[str, str]  # in words
    heat_maps: tuple[str, ...]  # "visits" is always among them
    # Where a side can win without all its players: the share of players who get away.
    got_away: Callable[[Mapping[str, Mapping[str, int]]], float] | None = None
    details: Callable[[Mapping[str, Mapping[str, int]]], list[str]] = _no_details
    # The same for a printed report: by topic, the share of each number or character.
    shares: Callable[[Mapping[str, Mapping[str, int]]], Mapping[str, Mapping[str, float]]] = (
        _no_shares
    )
