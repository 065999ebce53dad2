"""The expert monsters. They weigh every move of every monster, in bites to be expected."""

from pnp._games.zombie_house.bots import odds
from pnp._games.zombie_house.bots.monsters import Monsters, posts
from pnp._games.zombie_house.bots.terrain import barred_maze, mask, open_rings, steps_to
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import Card, Move
from pnp._games.zombie_house.rules.position import Character, Position
from pnp._layouts.grid import Cell

_MEAL = 2.0  # for eating a character
_RISK = 0.3  # of attacking someone who can kill
_NEAR = 0.5  # the share of an attack's worth that goes to standing ready for it
_GUARD = 0.6  # for standing where the survivors must come
_SURE_GUARD = 3  # times that, if none of them can kill it
_EARLY_GUARD = 0.3  # times that, on the truck while the search goes on
_FADE = 0.8  # what is left of each of these a step further away
_PATIENCE = facts.ROUND_LIMIT // 2  # rounds after which guarding has failed


def _attack_worth(table: Position, victim: Character, monster: Card) -> float:
    chance = odds.bite_chance(table, victim, monster)
    harm = chance / (1 - chance) + _MEAL * odds.peril(table, victim, monster)
    carried = len(odds.ESCAPE.intersection(victim.hand)) > 0
    return harm * (1 + carried) - _RISK * odds.can_kill(victim, monster)


class _Outlook:
    """What each kind of monster is worth on each cell."""

    def __init__(self, table: Position) -> None:
        living, kinds, maze = table.living, set(table.monsters.values()), barred_maze(table)
        self._to_prey = {seat: maze.rings(1 << each.cell) for seat, each in living.items()}
        self.attacks = {
            kind: {seat: _attack_worth(table, each, kind) for seat, each in living.items()}
            for kind in kinds
        }
        post = posts(table)
        self._to_post = open_rings(table.setup.maze, post or mask(table.setup.truck))
        guard = _GUARD * (1 if post else _EARLY_GUARD) * (table.round < _PATIENCE)
        mortal = {kind for kind in kinds for each in living.values() if odds.can_kill(each, kind)}
        self._guard = {kind: guard * (1 if kind in mortal else _SURE_GUARD) for kind in kinds}

    def chasing(self, kind: Card, cell: Cell) -> float:
        return _NEAR * max(
            self.attacks[kind][seat]
            * _FADE ** max(0, steps_to(rings, cell) - facts.SPEED[kind] - 1)
            for seat, rings in self._to_prey.items()
        )

    def guarding(self, kind: Card, cell: Cell) -> float:
        return self._guard[kind] * _FADE ** steps_to(self._to_post, cell)


class Pack(Monsters):
    def _prowl(self, table: Position, idle: list[Cell]) -> Move | None:
        outlook = _Outlook(table)
        guards = {cell: outlook.guarding(kind, cell) for cell, kind in table.monsters.items()}
        best, choice = 0.0, None
        for cell in idle:
            kind = table.monsters[cell]
            # Only the best guard counts.
            others = max((worth for other, worth in guards.items() if other != cell), default=0)
            before = outlook.chasing(kind, cell) + max(others, guards[cell])
            for move in {(m.path[-1], m.victim): m for m in table.monster_moves(cell)}.values():
                end = move.path[-1]
                after = outlook.chasing(kind, end) + max(others, outlook.guarding(kind, end))
                gain = after - before + (outlook.attacks[kind][move.victim] if move.victim else 0)
                if gain > best:
                    best, choice = gain, move
        return choice
