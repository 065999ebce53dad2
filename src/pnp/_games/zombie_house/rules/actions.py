"""Defines the actions of players and of chance, and the events that record them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pnp._layouts.grid import Cell, Edge

Seat = int  # Seats are numbered from 1.
Card = str  # A card is named by the id of its type.
Path = tuple[Cell, ...]  # A path is the starting cell, followed by each cell entered.


@dataclass(frozen=True, slots=True)
class Spin:
    """The player spins for a move or for a flight from a fight."""


@dataclass(frozen=True, slots=True)
class Move:
    """A character, or the monster on the path's first cell, goes along the path."""

    path: Path
    planks: tuple[Edge, ...] = ()  # These are laid on the way.
    victim: Seat | None = None  # This is the player whom a monster attacks.


@dataclass(frozen=True, slots=True)
class Fight:
    """The player spins once in a fight."""


@dataclass(frozen=True, slots=True)
class Use:
    """The player plays a healing card, or a weapon that needs no spin."""

    card: Card


@dataclass(frozen=True, slots=True)
class Give:
    card: Card
    giver: Seat
    taker: Seat


@dataclass(frozen=True, slots=True)
class Break:
    """A character or a monster tries to break the planks on a door or window."""

    planks: Edge
    card: Card = ""  # This card is spent in place of a spin.
    monster: Cell | None = None  # This is the monster's cell, if a monster tries.


@dataclass(frozen=True, slots=True)
class Drive:
    """The truck drives off with everyone who is on it."""


@dataclass(frozen=True, slots=True)
class End:
    """The player ends the turn. After the last bite, this means choosing not to heal."""


SPIN, FIGHT, DRIVE, END = Spin(), Fight(), Drive(), End()
Action = Spin | Move | Fight | Use | Give | Break | Drive | End


def needs_spin(action: Action) -> bool:
    return isinstance(action, (Spin, Fight)) or (isinstance(action, Break) and not action.card)


class Deal(NamedTuple):
    """Chance's first move gives each seat a character and lays the cards face down."""

    characters: tuple[str, ...]  # They are in the order of the seats.
    cards: Mapping[Cell, Card]


class Sector(NamedTuple):
    """Each later move of chance is the sector on which the spinner stops."""

    name: str


class Result(NamedTuple):
    """One consequence of an action, such as a bite or a card that is turned over."""

    what: str
    seat: Seat  # It happened to this player, or to a monster that this player moved.
    cell: Cell
    card: Card = ""


class Event(NamedTuple):
    """An action that was taken, with its spin and its results."""

    turn: Seat
    by: Seat
    action: Action
    sector: str  # It is empty if there was no spin.
    results: tuple[Result, ...]
