"""What one seat knows, and the actions that this leaves it."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp._games.vampire_radar.rules.actions import END, Action, Attack, Event, Heal, Hunter
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import Cell, Cells
from pnp._play.protocol import Seat


class Secret(NamedTuple):
    """What stands behind the vampire's screen."""

    cell: Cell
    moves_left: int


class View(NamedTuple):
    setup: Setup
    seat: Seat
    to_act: Seat | None
    round: int
    activations: int  # left to the hunter whose turn it is
    pawns: Mapping[Hunter, tuple[Cell, ...]]  # sorted
    hands: Mapping[Hunter, int]  # bullets
    bullets: Cells  # the tokens on the board
    bats: Cells
    life: int  # the vampire's bats
    events: tuple[Event, ...]
    secret: Secret | None  # None for a hunter, and until the vampire has started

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
