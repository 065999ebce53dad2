"""Defines what a game offers so that it can be played.

Set-ups, states, views, actions and events are each game's own types, and the code outside a game
only passes them on. The protocols are generic, so that mypy checks each game against its own
types. Written without type arguments, a protocol stands for any game.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Never, Protocol, Self

from pnp._base.errors import PnpError
from pnp._base.generics import TypeVar
from pnp._base.words import Message, Words
from pnp._layouts.layout import LayoutT

Seat = int | str  # A seat is named as under `by` in a record.
Action = object
Plain = dict[str, Any]  # A plain value can be written as JSON.
Record = Plain
# For each topic, this counts how often each thing happened.
Counts = Mapping[str, Mapping[str, int]]

ActionT = TypeVar("ActionT", default=Action)
ActionT_contra = TypeVar("ActionT_contra", default=Action, contravariant=True)
SeatT = TypeVar("SeatT", bound=Seat, default=Seat)
SeatT_contra = TypeVar("SeatT_contra", bound=Seat, default=Seat, contravariant=True)

CHANCE = "chance"  # Chance acts like a player who deals and spins.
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
    """An action that was taken, with everything that came of it."""

    @property
    def by(self) -> Seat: ...

    @property
    def turn(self) -> Seat | None:
        """Returns the seat whose turn it was, though another may have decided.

        It is None in the opening.
        """

    @property
    def action(self) -> Action: ...


class View(Protocol):
    """Everything that one seat may know. It is immutable, and gives no access to the secrets."""

    @property
    def setup(self) -> Setup: ...

    @property
    def seat(self) -> Seat: ...

    @property
    def legal(self) -> Sequence[Action]: ...

    @property
    def events(self) -> Sequence[Event]: ...


class State(Protocol[ActionT_contra, SeatT_contra]):
    """A game at one moment, secrets included."""

    @property
    def setup(self) -> Setup: ...

    @property
    def to_act(self) -> Seat | None:
        """Returns the seat that decides next.

        It may be CHANCE, and is None once the game is over.
        """

    @property
    def turn(self) -> Seat | None:
        """Returns the seat whose turn it is.

        It is None before the first turn and after the last.
        """

    @property
    def events(self) -> Sequence[Event]: ...

    @property
    def ending(self) -> str:
        """Returns the name of the way in which the game ended.

        It is empty while the game goes on.
        """

    @property
    def winner(self) -> str | None: ...

    def legal(self) -> Sequence[Action]:
        """Returns the actions that the seat to act may take."""

    def objection(self, action: ActionT_contra) -> Message | None:
        """Returns the rule that forbids an action, or None if the action is legal."""

    def draw(self, rng: Random) -> Action:
        """Returns a random move of chance, drawn with its true odds."""

    def apply(self, action: ActionT_contra) -> None:
        """Applies an action that is known to be legal, and adds to `events`."""

    def view(self, seat: SeatT_contra) -> View: ...

    def copy(self) -> Self: ...


SetupT = TypeVar("SetupT", bound=Setup, default=Setup)
SetupT_contra = TypeVar("SetupT_contra", bound=Setup, default=Setup, contravariant=True)
EventT = TypeVar("EventT", bound=Event, default=Event)
EventT_contra = TypeVar("EventT_contra", bound=Event, default=Event, contravariant=True)
ViewT = TypeVar("ViewT", bound=View, default=View)
ViewT_contra = TypeVar("ViewT_contra", bound=View, default=View, contravariant=True)
# Every state is a State[Never, Never], whichever actions and seats it takes.
StateT = TypeVar("StateT", bound=State[Never, Never], default=State)
StateT_contra = TypeVar(
    "StateT_contra", bound=State[Never, Never], default=State, contravariant=True
)


class Bot(Protocol[ViewT_contra]):
    """Plays one seat of one match.

    A bot may be asked for the first time in mid-game, and its choice may be ignored. The events of
    each view that it gets begin with those of the view before.
    """

    def choose(self, view: ViewT_contra) -> Action: ...


class Opening(NamedTuple):
    """What a record says happened before the first turn."""

    chance_outcomes: Sequence[Action] = ()
    actions: Sequence[Action] = ()


class Notation(Protocol[StateT_contra, ViewT_contra, ActionT, EventT_contra, SeatT_contra]):
    """Converts between a game's own types and the plain values of records, programs and pages.

    A subclass inherits defaults that suit a game without chance, answers or an opening.
    """

    def read(self, entry: object, seat: SeatT_contra) -> ActionT: ...

    def write(self, action: ActionT) -> Plain: ...

    def board(self) -> Plain:
        """Returns `pnp.View.board`: what does not change during the game."""

    def table(self, view: ViewT_contra) -> Plain:
        """Returns `pnp.View.table`: the pieces as they stand."""

    @property
    def end_turn(self) -> ActionT | None:
        """Returns the action that ends a turn early, if the game has one."""
        return None

    def read_answer(self, entry: object, action: ActionT) -> Plain:
        """Returns the answer that a record claims for an action."""
        return {}

    def answer(self, event: EventT_contra) -> Plain:
        """Returns what the table or chance replied: a hit, a reading or a spin."""
        return {}

    def chance_outcomes(self, answer: Plain) -> Sequence[Action]:
        """Returns the moves of chance that give this answer."""
        return ()

    def results(self, event: EventT_contra) -> Plain:
        """Returns what else came of an event, which a record leaves out."""
        return {}

    def is_recorded(self, event: EventT_contra) -> bool:
        """Returns False for an end of turn that goes without saying."""
        return True

    def read_opening(self, record: Record) -> Opening:
        return Opening()

    def header(self, state: StateT_contra) -> Plain:
        """Returns the record's keys that are the game's own."""
        return {}

    def check_header(self, record: Record, state: StateT_contra) -> None:
        """Raises IllegalAction if those keys misstate how the game ended."""
        return None


class Marker(NamedTuple):
    """Something that stands on a cell during a game."""

    cell: int
    sign: str  # A terminal shows this one character.
    label: str
    beside: int | None = None  # If this is set, the marker lies on the edge towards that cell.


class Narrator(Protocol[StateT_contra, EventT_contra, SeatT_contra]):
    """Tells a game in words, secrets included. Only the names need to be translatable."""

    def who(self, seat: SeatT_contra) -> Message:
        """Returns a seat's name. A refused record quotes it, so it can be translated."""

    def side_name(self, side: str) -> Message: ...

    def title(self, state: StateT_contra) -> str:
        """Returns a heading for the turn that is about to be played."""

    def opening(self, state: StateT_contra) -> str:
        """Returns what happened before the first turn."""

    def describe(self, before: StateT_contra, event: EventT_contra) -> str:
        """Returns an event in words, or an empty text if it is not worth telling."""

    def status(self, state: StateT_contra) -> str:
        """Returns what the board does not show, such as the players' hands."""

    def markers(self, state: StateT_contra) -> Sequence[Marker]: ...


@dataclass
class GameSummary:
    """The facts about a finished game that go into the statistics."""

    winner: str | None
    ending: str
    rounds: int
    actions: int
    # Each heat map lists a cell once for each time that it counts.
    heat: Mapping[str, Sequence[int]]
    counts: Counts = field(default_factory=dict)


def _all_or_none(counts: Counts) -> None:
    return None


def _no_details(layout: object, counts: Counts, words: Words) -> list[str]:
    return []


def _visits_only(layout: object) -> tuple[str, ...]:
    return ("visits",)


def _no_shares(layout: object, counts: Counts, words: Words) -> dict[str, dict[str, float]]:
    return {}


@dataclass(frozen=True, kw_only=True)
class Playtest(Generic[LayoutT, SetupT, StateT, ViewT, ActionT, EventT, SeatT]):
    """A game's rules of play, with its bots."""

    setup: Callable[[LayoutT, int], SetupT]  # It takes a layout and a number of players.
    new_state: Callable[[SetupT], StateT]
    notation: Callable[[SetupT], Notation[StateT, ViewT, ActionT, EventT, SeatT]]
    narrator: Callable[[SetupT], Narrator[StateT, EventT, SeatT]]
    bot: Callable[[str, SetupT, SeatT, Random], Bot[ViewT]]  # The text is a level, or RANDOM.
    side: Callable[[ViewT], str]  # It returns the side for which the view's seat now plays.
    summary: Callable[[StateT], GameSummary]
    sides: tuple[str, str]  # Balance is measured as the first side's share of wins.
    must_win: tuple[str, ...]  # A layout is playable only if each of these sides can win on it.
    players: range
    usual_players: int
    endings: Collection[str]  # Each has a catalogue entry under `report-endings`.
    heat_maps: Callable[[LayoutT], tuple[str, ...]] = _visits_only  # One must be "visits".
    # This returns the share of players who get away, if a side can win without all of them.
    got_away: Callable[[Counts], float | None] = _all_or_none
    details: Callable[[LayoutT, Counts, Words], list[str]] = _no_details
    # This gives a printed report the same details: for each title, shares by name.
    shares: Callable[[LayoutT, Counts, Words], Mapping[str, Mapping[str, float]]] = _no_shares
