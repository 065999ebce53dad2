"""Defines the actions of the players, and the events that record them."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from pnp._layouts.grid import Cell
from pnp._play.protocol import Seat

Hunter = int  # The hunters' seats are numbered from 1.
VAMPIRE: Final = "vampire"


@dataclass(frozen=True, slots=True)
class Move:
    """A hunter's pawn goes one cell."""

    origin: Cell
    to: Cell


@dataclass(frozen=True, slots=True)
class Shoot:
    """A hunter's pawn shoots in a straight line."""

    origin: Cell
    side: str  # The direction is n, e, s or w.


@dataclass(frozen=True, slots=True)
class Start:
    """The vampire chooses its first cell."""

    to: Cell | None  # The hunters see None here.


@dataclass(frozen=True, slots=True)
class Glide:
    """The vampire moves one cell, which the hunters never see."""

    to: Cell


@dataclass(frozen=True, slots=True)
class Attack:
    """The vampire takes a hunter's pawn on its own cell or the next, and reveals itself there."""

    to: Cell
    hunter: Hunter


@dataclass(frozen=True, slots=True)
class Heal:
    """The vampire takes a bat token on its own cell or the next, and reveals itself there."""

    to: Cell


@dataclass(frozen=True, slots=True)
class End:
    """The player ends the turn."""


END = End()
Action = Move | Shoot | Start | Glide | Attack | Heal | End


class Event(NamedTuple):
    """An action that was taken, with the vampire's answer to it."""

    by: Seat
    action: Action
    radar: int | None = None  # A pawn that enters a radar learns the vampire's distance.
    hit: bool | None = None  # This is set only for a shot.

    @property
    def turn(self) -> Seat | None:
        return None if isinstance(self.action, Start) else self.by
