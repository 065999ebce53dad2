"""Defines the state of a game without secrets or chance, in which two sides take turns."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import copy
from random import Random
from typing import ClassVar, NamedTuple, NoReturn, Self

from pnp._base.words import Message
from pnp._games.defaults.board import TileLayout
from pnp._layouts.grid import Cell
from pnp._play.protocol import ROUND_LIMIT, Seat


class CellAction(NamedTuple):
    """A verb and the cell that it is done to. A record has `{"do": "move", "to": "B3"}`."""

    do: str
    to: Cell


class Event(NamedTuple):
    by: Seat
    action: CellAction

    @property
    def turn(self) -> Seat:
        return self.by


class Setup(NamedTuple):
    seats: tuple[str, str]  # Each side has one seat, of the same name.
    layout: TileLayout
    players: int


class View(NamedTuple):
    """What a seat sees, which is a copy of the whole state because nothing is secret."""

    seat: Seat
    state: "OpenState"

    @property
    def setup(self) -> Setup:
        return self.state.setup

    @property
    def legal(self) -> Sequence[CellAction]:
        return self.state.legal() if self.seat == self.state.to_act else []

    @property
    def events(self) -> Sequence[Event]:
        return self.state.events


class OpenState(ABC):
    """A game without secrets.

    A subclass says where the pawns start, what a side may do, and what comes of it.

    Copies share their values, so `play` must replace a value and never change it in place.
    """

    pawn_drawings: ClassVar[Mapping[str, str]]  # The keys are the sides, in the order of play.
    verbs: ClassVar[tuple[str, ...]] = ("move",)
    endings: ClassVar[Mapping[str, str]]  # Each way to end names the side that wins.
    round_limit: ClassVar[int] = 100

    def __init__(self, setup: Setup) -> None:
        self.setup, self.layout = setup, setup.layout
        self.to_act: Seat | None = setup.seats[0]
        self.pawns = self.starts(setup.layout)
        self.round, self.ending = 1, ""
        self.events: tuple[Event, ...] = ()

    @classmethod
    @abstractmethod
    def starts(cls, layout: TileLayout) -> Mapping[Seat, Cell]:
        """Returns the cell on which each side's pawn starts."""

    @abstractmethod
    def actions(self, side: Seat) -> list[CellAction]:
        """Returns what a side may do on its turn. There must be at least one action."""

    @abstractmethod
    def play(self, side: Seat, action: CellAction) -> None:
        """Carries out a legal action, and sets `ending` if the game is over."""

    @property
    def turn(self) -> Seat | None:
        return self.to_act

    @property
    def winner(self) -> str | None:
        return self.endings.get(self.ending)

    def legal(self) -> list[CellAction]:
        return [] if self.to_act is None else self.actions(self.to_act)

    def objection(self, action: CellAction) -> Message | None:
        if action in self.legal():
            return None
        cells = self.layout.grid.names(each.to for each in self.legal())
        return Message("default.illegal", cells=cells)

    def draw(self, rng: Random) -> NoReturn:
        raise AssertionError("chance has no move in this game")

    def apply(self, action: CellAction) -> None:
        side, (first, second) = self.to_act, self.setup.seats
        assert side is not None
        self.events += (Event(side, action),)
        self.play(side, action)
        if side == second and not self.ending:
            if self.round == self.round_limit:
                self.ending = ROUND_LIMIT
            else:
                self.round += 1
        self.to_act = None if self.ending else second if side == first else first

    def view(self, seat: Seat) -> View:
        return View(seat, self.copy())

    def copy(self) -> Self:
        return copy(self)
