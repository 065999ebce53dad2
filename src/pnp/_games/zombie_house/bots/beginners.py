"""Players on their first evening. They know what to do, but overlook things and slip."""

from pnp._games.zombie_house.bots.monsters import Monsters, towards
from pnp._games.zombie_house.bots.survivors import Survivor
from pnp._games.zombie_house.bots.terrain import open_rings
from pnp._games.zombie_house.rules.actions import Give, Move
from pnp._games.zombie_house.rules.position import Position
from pnp._layouts.grid import Cell, mask_of

_SLIP = 0.2  # the chance of a move that goes anywhere
_FORGETFUL = 0.5  # the chance of not thinking of a gift
_IN_MIND = 3  # monsters that it thinks of in a turn


class NewSurvivor(Survivor):
    def _gift(self, table: Position) -> Give | None:
        return None if self._rng.random() < _FORGETFUL else super()._gift(table)

    def _rests(self, table: Position) -> bool:
        return False

    def _safest(self, table: Position, cells: int, pursuers: int) -> int:
        return cells

    def _move(self, table: Position) -> Move:
        return self._rng.choice(table.moves) if self._rng.random() < _SLIP else super()._move(table)


class NewMonsters(Monsters):
    def _prowl(self, table: Position, idle: list[Cell]) -> Move | None:
        """It goes for the characters with a monster that catches its eye, and guards nothing."""
        noticed = self._rng.sample(idle, min(_IN_MIND, len(idle)))
        to_prey = open_rings(table.setup.maze, mask_of(table.pawns()))
        moves = [move for cell in noticed if (move := towards(table, cell, to_prey))]
        attacks = [move for move in moves if move.victim]
        return self._rng.choice(attacks or moves) if moves else None
