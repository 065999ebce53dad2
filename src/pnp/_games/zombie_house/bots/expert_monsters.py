"""Implements the expert bot for the monsters.

It searches one move ahead with an evaluation function.

It scores every move of every monster and takes the best. A score is in hearts taken.
"""

from pnp._games.zombie_house.bots import odds
from pnp._games.zombie_house.bots.monsters import SkilledMonsters, cells_to_guard
from pnp._games.zombie_house.bots.pathfinding import (
    cached_mask,
    maze_with_planks,
    rings_around,
    steps_to,
)
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card, Move
from pnp._games.zombie_house.rules.position import Character, Position
from pnp._layouts.grid import Cell

_EATING_REWARD = 2.0  # This is the reward for eating a character.
_RISK_COST = 0.3  # This is the cost of attacking a character who can kill the monster.
_CHASE_SHARE = 0.5  # Standing ready for an attack earns this share of the attack's score.
_GUARD_REWARD = 0.6  # This is the reward for standing where the survivors must come.
_UNKILLABLE_FACTOR = 3  # It is multiplied by this if no survivor can kill the guard.
_EARLY_FACTOR = 0.3  # It is multiplied by this on the truck while the search for cards goes on.
_DISCOUNT = 0.8  # Each step of distance multiplies a score by this.
_GUARD_UNTIL_ROUND = (
    facts.ROUND_LIMIT // 2
)  # From this round on, guarding has failed and earns nothing.


def _attack_score(position: Position, victim: Character, monster: Card) -> float:
    """Returns the score of an attack. Harm to the carrier of an escape item counts double."""
    cards, chance = position.setup.cards, odds.bite_chance(position, victim, monster)
    harm = cards.types[monster].bite * chance / (1 - chance)
    harm += _EATING_REWARD * odds.eaten_chance(position, victim, monster)
    carried = not cards.escape_items.isdisjoint(victim.hand)
    return harm * (1 + carried) - _RISK_COST * odds.can_kill(cards, victim, monster)


class _Evaluation:
    """Scores each kind of monster on each cell, for one position."""

    def __init__(self, position: Position) -> None:
        living, kinds, maze = (
            position.living,
            set(position.monsters.values()),
            maze_with_planks(position),
        )
        self._cards = cards = position.setup.cards
        self._prey_rings = {seat: maze.rings(1 << each.cell) for seat, each in living.items()}
        self.attacks = {
            kind: {seat: _attack_score(position, each, kind) for seat, each in living.items()}
            for kind in kinds
        }
        to_guard = cells_to_guard(position)
        self._guard_rings = rings_around(
            position.setup.maze, to_guard or cached_mask(position.setup.truck)
        )
        guard = (
            _GUARD_REWARD
            * (1 if to_guard else _EARLY_FACTOR)
            * (position.round < _GUARD_UNTIL_ROUND)
        )
        killable = {
            kind for kind in kinds for each in living.values() if odds.can_kill(cards, each, kind)
        }
        self._guard = {
            kind: guard * (1 if kind in killable else _UNKILLABLE_FACTOR) for kind in kinds
        }

    def chasing(self, kind: Card, cell: Cell) -> float:
        """Returns the score for being near a character that is worth attacking."""
        speed = self._cards.types[kind].steps
        return _CHASE_SHARE * max(
            self.attacks[kind][seat] * _DISCOUNT ** max(0, steps_to(rings, cell) - speed - 1)
            for seat, rings in self._prey_rings.items()
        )

    def guarding(self, kind: Card, cell: Cell) -> float:
        """Returns the score for being near a place that the survivors must reach."""
        return self._guard[kind] * _DISCOUNT ** steps_to(self._guard_rings, cell)


class ExpertMonsters(SkilledMonsters):
    def _move(self, position: Position, idle: list[Cell]) -> Move | None:
        """Returns the move that raises the score most, or None if no move raises it."""
        evaluation = _Evaluation(position)
        guards = {cell: evaluation.guarding(kind, cell) for cell, kind in position.monsters.items()}
        best, choice = 0.0, None
        for cell in idle:
            kind = position.monsters[cell]
            # Only the best guard counts.
            others = max((score for other, score in guards.items() if other != cell), default=0)
            before = evaluation.chasing(kind, cell) + max(others, guards[cell])
            for move in {(m.path[-1], m.victim): m for m in position.monster_moves(cell)}.values():
                end = move.path[-1]
                after = evaluation.chasing(kind, end) + max(others, evaluation.guarding(kind, end))
                gain = (
                    after - before + (evaluation.attacks[kind][move.victim] if move.victim else 0)
                )
                if gain > best:
                    best, choice = gain, move
        return choice
