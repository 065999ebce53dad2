"""Defines what a seat knows, and which actions are legal for it."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp._games.vampire_radar.rules.actions import END, Action, Attack, Event, Heal, Hunter
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import Cell, Cells
from pnp._play.protocol import Seat


class Secret(NamedTuple):
    """What only the vampire knows."""

    cell: Cell
    moves_left: int


class View(NamedTuple):
    setup: Setup
    seat: Seat
    to_act: Seat | None
    round: int
    activations: int  # The hunter whose turn it is has this many actions left.
    pawns: Mapping[Hunter, tuple[Cell, ...]]  # Each hunter's cells are in ascending order.
    hands: Mapping[Hunter, int]  # Each hunter holds this many bullets.
    bullets: Cells  # These cells have a bullet token.
    bats: Cells
    life: int  # The vampire holds this many bats.
    events: tuple[Event, ...]
    secret: Secret | None  # It is None for a hunter, and until the vampire has started.

    @property
    def legal(self) -> list[Action]:
        seat, setup = self.seat, self.setup
        if seat != self.to_act:
            return []
        if type(seat) is not int:
            return self._vampire_actions(self.secret.cell) if self.secret else list(setup.starts)
        choices = setup.moves_and_shots if self.hands[seat] else setup.moves
        actions: list[Action] = [END]
        for cell in set(self.pawns[seat]):
            actions += choices[cell]
        return actions

    def _vampire_actions(self, cell: Cell) -> list[Action]:
        reach = self.setup.reach[cell]
        actions: list[Action] = [END, *self.setup.glides[cell]]
        for hunter, pawns in self.pawns.items():
            if not reach.isdisjoint(pawns):
                actions += [Attack(pawn, hunter) for pawn in reach.intersection(pawns)]
        if not reach.isdisjoint(self.bats):
            actions += map(Heal, reach & self.bats)
        return actions
