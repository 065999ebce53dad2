"""Implements the beginner bots.

They follow the skilled bots' plans, but overlook things and make mistakes.
"""

from pnp._games.zombie_house.bots.monsters import SkilledMonsters, move_towards
from pnp._games.zombie_house.bots.pathfinding import rings_around
from pnp._games.zombie_house.bots.survivors import SkilledSurvivor
from pnp._games.zombie_house.rules.actions import Give, Move
from pnp._games.zombie_house.rules.position import Position
from pnp._layouts.grid import Cell, mask_of

_RANDOM_MOVE_CHANCE = 0.2  # This is the chance of making a random move.
_FORGET_GIFT_CHANCE = 0.5  # This is the chance of not considering a gift.
_MONSTERS_CONSIDERED = 3  # Only this many monsters are considered in a turn.


class BeginnerSurvivor(SkilledSurvivor):
    """Forgets gifts, sometimes moves at random, and never rests or avoids pursuers."""

    def _gift(self, position: Position) -> Give | None:
        return None if self._rng.random() < _FORGET_GIFT_CHANCE else super()._gift(position)

    def _should_rest(self, position: Position) -> bool:
        return False

    def _safest(self, position: Position, cells: int, pursuers: int) -> int:
        return cells

    def _move(self, position: Position) -> Move:
        return (
            self._rng.choice(position.moves)
            if self._rng.random() < _RANDOM_MOVE_CHANCE
            else super()._move(position)
        )


class BeginnerMonsters(SkilledMonsters):
    def _move(self, position: Position, idle: list[Cell]) -> Move | None:
        """Attacks or chases with one of a few monsters picked at random, and never guards."""
        noticed = self._rng.sample(idle, min(_MONSTERS_CONSIDERED, len(idle)))
        to_prey = rings_around(position.setup.maze, mask_of(position.pawns()))
        moves = [move for cell in noticed if (move := move_towards(position, cell, to_prey))]
        attacks = [move for move in moves if move.victim]
        return self._rng.choice(attacks or moves) if moves else None
