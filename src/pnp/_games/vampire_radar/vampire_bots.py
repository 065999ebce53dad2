"""Bots for the vampire. They know their own cell, and what the hunters can have worked out."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

from pnp._games.vampire_radar.engine import ATTACK, END_TURN, GLIDE, HEAL, Action, Setup, Table
from pnp._games.vampire_radar.maps import by_steps, pack, unpack
from pnp._games.vampire_radar.trail import Tracker
from pnp._layouts.grid import cells_of
from pnp._playtest.memory import remembering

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
WHIM = 31  # the most that chance adds to a cost; a mask of bits

_MOST_CHAINS = 60
_REMEMBERED = 2048  # positions: skilled games run through the same ones again and again

_Pawns = Sequence[Sequence[int]]


class _Chain(NamedTuple):
    plan: list[Action]  # attacks and heals, with the move between them if one is needed
    cell: int  # where the plan leaves the vampire
    kills: int
    bonus: float  # for last pawns and for healing
    frailty: float
    exposure: int  # how many cells the hunters would then have to search; 0 without a plan
    ends: list[tuple[int, int]]  # the cost and the cell of each end that a whim can favour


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
        self._chains = remembering(_REMEMBERED, self._find_chains)
        self._off_bats = lru_cache(256)(lambda bats: OFF_BAT * by_steps(maze, bats, (0, *range(6))))

    def _risks(self, pawns: _Pawns, hands: Sequence[int], base: int) -> Sequence[int]:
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

    def lair(self, table: Table, rng: Random) -> int:
        risks, whims = self._risks(table.pawns, table.hands, 0), rng.randbytes(self._size)
        return min([(risks[cell] + (whims[cell] & WHIM), cell) for cell in self._setup.lairs])[1]

    def turn(self, table: Table, cell: int, trail: int, rng: Random) -> Iterable[Action]:
        chains = self._chains(
            cell, table.bats, table.life, tuple(table.hands), *map(tuple, table.pawns)
        )
        whims, kill = rng.randbytes(self._size), KILL + URGE * table.round
        unseen = self._tracker.after_vampire(trail).bit_count()
        best = -inf
        for plan, last, kills, bonus, frailty, exposure, ends in chains:
            if (gain := kill * kills + bonus) <= best:
                continue
            least = inf
            for cost, end in ends:
                if (cost := cost + (whims[end] & WHIM)) < least:
                    least, hideout = cost, end
            worth = gain - least * (HIDDEN / (HIDDEN + 10 * (exposure or unseen))) * frailty
            if worth > best:
                best, choice = worth, (plan, last, hideout)
        plan, last, hideout = choice
        if hideout == last:
            return [*plan, END_TURN]
        return [*plan, *self._approach(last, hideout), (GLIDE, hideout, 0), END_TURN]

    def _find_chains(
        self, cell: int, bats: int, life: int, hands: Sequence[int], *everyone: Sequence[int]
    ) -> list[_Chain]:
        """Shortest first; or only the one that takes every pawn, if there is one."""
        setup, within_two = self._setup, self._tracker.within_two
        base = self._off_bats(bats) if life < setup.max_life else 0
        chains: list[_Chain] = []
        waiting = [(list[Action](), cell, 0, list(everyone), bats, life, 0, 0)]
        for plan, cell, moved, pawns, bats, life, kills, bonus in waiting:  # it grows as it is read
            if not any(pawns):
                return [_Chain(plan, cell, kills, bonus, 0, 0, [(0, cell)])]
            risks, ends = self._risks(pawns, hands, base), self._ends[moved][cell]
            bearable = min(map(risks.__getitem__, ends)) + WHIM
            likely = [(risks[end], end) for end in ends if risks[end] <= bearable]
            frailty, exposure = 1 + FRAIL / 100 / life, len(ends) if plan else 0
            chains.append(_Chain(plan, cell, kills, bonus, frailty, exposure, likely))
            if len(waiting) > _MOST_CHAINS:
                continue
            reach = setup.near[cell] if moved else within_two[cell]
            for hunter, cells in enumerate(pawns):
                for pawn in cells:
                    if reach >> pawn & 1:
                        left, rest = list(pawns), list(cells)
                        rest.remove(pawn)
                        left[hunter] = rest
                        prize = bonus if rest else bonus + LAST_PAWN * (1 + hands[hunter])
                        way = self._approach(cell, pawn)
                        longer, steps = [*plan, *way, (ATTACK, pawn, hunter)], moved + len(way)
                        waiting.append((longer, pawn, steps, left, bats, life, kills + 1, prize))
            for bat in cells_of(reach & bats) if life < setup.max_life else ():
                way = self._approach(cell, bat)
                longer, steps = [*plan, *way, (HEAL, bat, 0)], moved + len(way)
                fewer, prize = bats ^ 1 << bat, bonus + HEALING
                waiting.append((longer, bat, steps, pawns, fewer, life + 1, kills, prize))
        return chains

    def _approach(self, cell: int, goal: int) -> list[Action]:
        """The move, if one is needed, that brings the goal within one step."""
        near = self._setup.near
        if near[cell] >> goal & 1:
            return []
        return [(GLIDE, (near[cell] & near[goal]).bit_length() - 1, 0)]
