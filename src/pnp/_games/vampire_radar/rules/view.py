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
        if self.seat != self.to_act:
            return []
        if isinstance(self.seat, int):
            return self._hunter_actions(self.seat)
        return self._vampire_actions(self.secret.cell) if self.secret else list(self.setup.starts)

    def _hunter_actions(self, hunter: Hunter) -> list[Action]:
        setup, armed = self.setup, self.hands[hunter]
        actions: list[Action] = [END]
        for cell in set(self.pawns[hunter]):
            actions += setup.moves[cell]
            if armed:
                actions += setup.shots[cell]
        return actions

    def _vampire_actions(self, cell: Cell) -> list[Action]:
        reach = self.setup.reach[cell]
        actions: list[Action] = [END, *self.setup.glides[cell]]
        for hunter, pawns in self.pawns.items():
            for pawn in reach.intersection(pawns):
                actions.append(Attack(pawn, hunter))
        actions += map(Heal, reach & self.bats)
        return actions
