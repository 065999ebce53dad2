"""What a player and chance can do, and the event that it leaves in the log."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pnp._layouts.grid import Cell, Edge

Seat = int  # from 1
Card = str  # a key of facts.DECK
Path = tuple[Cell, ...]  # the cell that is left, then each cell entered


@dataclass(frozen=True, slots=True)
class Spin:
    """For the move or the flight that follows."""


@dataclass(frozen=True, slots=True)
class Move:
    """Of a character, or of the monster on the path's first cell."""

    path: Path
    planks: tuple[Edge, ...] = ()  # laid on the way
    victim: Seat | None = None  # whom a monster attacks


@dataclass(frozen=True, slots=True)
class Fight:
    """One spin of a fight."""


@dataclass(frozen=True, slots=True)
class Use:
    card: Card


@dataclass(frozen=True, slots=True)
class Give:
    card: Card
    giver: Seat
    taker: Seat


@dataclass(frozen=True, slots=True)
class Break:
    planks: Edge
    card: Card = ""  # spent in place of a spin
    monster: Cell | None = None  # if it is a monster that tries


@dataclass(frozen=True, slots=True)
class Drive:
    pass


@dataclass(frozen=True, slots=True)
class End:
    """Do no more in this turn. At the last bite: be eaten, and keep the kit."""


SPIN, FIGHT, DRIVE, END, FIRST_AID = Spin(), Fight(), Drive(), End(), Use("first-aid")
Action = Spin | Move | Fight | Use | Give | Break | Drive | End


def needs_spin(action: Action) -> bool:
    return isinstance(action, (Spin, Fight)) or (isinstance(action, Break) and not action.card)


class Deal(NamedTuple):
    """Chance's first move."""

    characters: tuple[str, ...]  # by seat
    cards: Mapping[Cell, Card]


class Sector(NamedTuple):
    """Each later move of chance: where the spinner stops."""

    name: str


class Result(NamedTuple):
    """One thing that came of an action."""

    what: str
    seat: Seat  # to whom it happened, or whose monster it was
    cell: Cell
    card: Card = ""


class Event(NamedTuple):
    turn: Seat
    by: Seat
    action: Action
    sector: str  # empty if there was no spin
    results: tuple[Result, ...]
