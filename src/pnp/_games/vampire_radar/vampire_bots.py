"""Bots for the vampire. They know their own cell, and what the hunters can have worked out."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random

from pnp._games.vampire_radar.engine import ATTACK, END_TURN, GLIDE, HEAL, Action, Setup, Table
from pnp._games.vampire_radar.maps import by_steps, pack, unpack
from pnp._games.vampire_radar.trail import Tracker
from pnp._layouts.grid import cells_of

# What things are worth to the vampire, tuned by self-play.
KILL = 112
URGE = 5  # more for each round: hiding wins no game
LAST_PAWN = 150  # more for a hunter's last pawn, and again for each bullet that leaves with it
HEALING = 76
# What it costs to end the turn somewhere.
SHOT = 201  # a hunter can shoot there, after a step if need be
SECOND_SHOT = 389  # and a second time
OFF_BAT = 21  # a step from the nearest, when hurt
OFF_PREY = 20  # no pawn is within reach for the next turn
HIDDEN = 166  # tenths: the length of trail at which these costs are halved
FRAIL = 1031  # percent by which they grow, divided by the bats that are left

_MOST_CHAINS = 60


class RandomVampire:
    def __init__(self, setup: Setup, tracker: Tracker) -> None:
        self._setup = setup

    def lair(self, table: Table, rng: Random) -> int:
        return rng.choice(self._setup.lairs)

    def turn(self, table: Table, cell: int, trail: int, rng: Random) -> Iterator[Action]:
        while True:
            actions = table.vampire_actions(cell)
            yield (action := actions[int(rng.random() * len(actions))])
            cell = action[1]


class SkilledVampire:
    """Searches the chains of attacks and heals, and ends where the fewest shots can reach."""

    def __init__(self, setup: Setup, tracker: Tracker) -> None:
        self._setup, self._tracker = setup, tracker
        maze, self._size = setup.maze, len(setup.grid.cells)
        self._ones = pack([1] * self._size)
        # Maps of bits, so that `|` joins the fire of one hunter's pawns.
        self._one_shot = [by_steps(maze, cover, (1, 0)) for cover in setup.cover]
        self._two_shots = [by_steps(maze, sight, (1, 0)) for sight in setup.sight]
        self._prey = [by_steps(maze, 1 << cell, (1, 1, 1, 0)) for cell in setup.grid.cells]
        self._ends = [list(map(cells_of, masks)) for masks in (tracker.within_two, setup.near)]
        self._off_bats = lru_cache(256)(lambda bats: OFF_BAT * by_steps(maze, bats, (0, *range(6))))

    def _risks(self, pawns: list[list[int]], hands: list[int], base: int) -> Sequence[int]:
        first = second = prey = 0
        one_shot, two_shots, near_prey = self._one_shot, self._two_shots, self._prey
        for cells, hand in zip(pawns, hands):  # noqa: B905 (the keyword triples its cost)
            one = two = 0
            for cell in cells:
                one |= one_shot[cell]
                two |= two_shots[cell]
                prey |= near_prey[cell]
            if hand:
                first += one
                if hand > 1:
                    second += two
        risks = base + SHOT * first + SECOND_SHOT * second + OFF_PREY * (self._ones - prey)
        return unpack(risks, self._size)

    def _whims(self, rng: Random) -> int:
        return rng.getrandbits(32 * self._size) & 31 * self._ones

    def lair(self, table: Table, rng: Random) -> int:
        risks = self._risks(table.pawns, table.hands, self._whims(rng))
        return min(self._setup.lairs, key=risks.__getitem__)

    def turn(self, table: Table, cell: int, trail: int, rng: Random) -> Iterable[Action]:
        setup, within_two = self._setup, self._tracker.within_two
        near, hands, max_life = setup.near, table.hands, setup.max_life
        base = self._whims(rng)
        if table.life < max_life:
            base += self._off_bats(table.bats)
        kill = KILL + URGE * table.round
        unseen = setup.maze.spread(setup.maze.spread(trail)).bit_count()
        no_plan: list[Action] = []
        chains = [(cell, 0, table.pawns, table.bats, table.life, 0.0, no_plan)]
        best, choice = float("-inf"), (no_plan, cell, 0, cell)
        # The list grows as it is read, shortest chains first.
        for cell, moved, pawns, bats, life, gain, plan in chains:
            risks, ends = self._risks(pawns, hands, base), self._ends[moved][cell]
            end = min(ends, key=risks.__getitem__)
            known = HIDDEN / (HIDDEN + 10 * (len(ends) if plan else unseen))
            worth = gain - risks[end] * known * (1 + FRAIL / 100 / life)
            if not any(pawns):
                return plan
            if worth > best:
                best, choice = worth, (plan, cell, moved, end)
            if len(chains) > _MOST_CHAINS:
                continue
            reach = near[cell] if moved else within_two[cell]
            for hunter, cells in enumerate(pawns):
                for pawn in cells:
                    if reach >> pawn & 1:
                        left = list(pawns)
                        left[hunter] = rest = list(cells)
                        rest.remove(pawn)
                        prize = kill if rest else kill + LAST_PAWN * (1 + hands[hunter])
                        way = self._approach(cell, pawn)
                        longer = [*plan, *way, (ATTACK, pawn, hunter)]
                        chains.append(
                            (pawn, moved + len(way), left, bats, life, gain + prize, longer)
                        )
            if life < max_life and reach & bats:
                for bat in cells_of(reach & bats):
                    way = self._approach(cell, bat)
                    longer = [*plan, *way, (HEAL, bat, 0)]
                    fewer = bats ^ 1 << bat
                    chains.append(
                        (bat, moved + len(way), pawns, fewer, life + 1, gain + HEALING, longer)
                    )
        plan, cell, moved, end = choice
        retreat = [*self._approach(cell, end), (GLIDE, end, 0)] if end != cell else []
        return [*plan, *retreat, END_TURN]

    def _approach(self, cell: int, goal: int) -> list[Action]:
        """The move, if one is needed, that brings the goal within one step."""
        near = self._setup.near
        if near[cell] >> goal & 1:
            return []
        return [(GLIDE, (near[cell] & near[goal]).bit_length() - 1, 0)]
