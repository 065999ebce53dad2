"""What a player can do, and the event that it leaves in the log."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from pnp._layouts.grid import Cell
from pnp._play.protocol import Seat

Hunter = int  # a seat, from 1
VAMPIRE: Final = "vampire"


@dataclass(frozen=True, slots=True)
class Move:
    """A hunter's pawn goes one cell."""

    origin: Cell
    to: Cell


@dataclass(frozen=True, slots=True)
class Shoot:
    origin: Cell
    side: str  # n, e, s or w


@dataclass(frozen=True, slots=True)
class Start:
    """The vampire chooses its first cell."""

    to: Cell | None  # None as the hunters see it


@dataclass(frozen=True, slots=True)
class Glide:
    """The vampire's move, which the hunters never see."""

    to: Cell


@dataclass(frozen=True, slots=True)
class Attack:
    to: Cell
    hunter: Hunter


@dataclass(frozen=True, slots=True)
class Heal:
    to: Cell


@dataclass(frozen=True, slots=True)
class End:
    """Do no more in this turn."""


END = End()
Action = Move | Shoot | Start | Glide | Attack | Heal | End


class Event(NamedTuple):
    by: Seat
    action: Action
    radar: int | None = None  # the distance, on entering a radar
    hit: bool | None = None  # of a shot

    @property
    def turn(self) -> Seat | None:
        return None if isinstance(self.action, Start) else self.by
