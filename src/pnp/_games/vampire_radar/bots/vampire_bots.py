"""Bots for the vampire. They know their own cell, and what the hunters can have worked out."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from random import Random

from pnp._games.vampire_radar.bots.maps import by_steps, pack, unpack
from pnp._games.vampire_radar.bots.masks import (
    ATTACK,
    END_TURN,
    GLIDE,
    HEAL,
    Action,
    Setup,
    Table,
    Tracker,
)
from pnp._layouts.grid import cells_of, mask_of
from pnp._play.memory import remembering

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
PATIENCE = 24  # rounds before it stalks pawns that do not come to it

_MOST_CHAINS = 60
_REMEMBERED = 4096  # positions: skilled games run through the same ones again and again

# A plain tuple, which is made and unpacked faster than a named one.
_Chain = tuple[
    list[Action],  # attacks and heals, with the move between them if one is needed
    int,  # the cell where they leave the vampire
    int,  # kills
    float,  # what last pawns and healing are worth
    float,  # how much a risk weighs, given the bats that are left
    int,  # how many cells the hunters then have to search; 0 without a plan
    list[tuple[int, int]],  # cost and cell of the ends that a whim can favour, cheapest first
]


class SkilledVampire:
    """Searches the chains of attacks and heals, and ends where the fewest shots can reach."""

    def __init__(self, setup: Setup, tracker: Tracker) -> None:
        self._setup, self._tracker = setup, tracker
        maze, self._size = setup.maze, len(setup.grid.cells)
        self._no_prey = pack([OFF_PREY] * self._size)
        # Maps of bits, so that `|` joins the fire of one hunter's pawns.
        self._one_shot = [by_steps(maze, cover, (1, 0)) for cover in setup.cover]
        self._two_shots = [by_steps(maze, sight, (1, 0)) for sight in setup.sight]
        self._prey = [by_steps(maze, 1 << cell, (1, 1, 1, 0)) for cell in setup.grid.cells]
        self._ends = [list(map(cells_of, masks)) for masks in (tracker.within_two, setup.near)]
        self._chains = remembering(_REMEMBERED, self._find_chains)
        self._threat = remembering(_REMEMBERED, self._find_threat)
        self._off_bats = lru_cache(256)(lambda bats: OFF_BAT * by_steps(maze, bats, (0, *range(6))))

    def _risks(self, pawns: list[bytes], hands: bytes, base: int) -> Sequence[int]:
        prey = 0
        for hunter, cells in enumerate(pawns):
            fire, near = self._threat(2 if hands[hunter] > 2 else hands[hunter], cells)
            base += fire
            prey |= near
        return unpack(base + self._no_prey - prey, self._size)

    def _find_threat(self, shots: int, cells: bytes) -> tuple[int, int]:
        """Maps of what one hunter's fire costs, and of where its pawns are within reach."""
        one = two = prey = 0
        for cell in cells:
            one |= self._one_shot[cell]
            two |= self._two_shots[cell]
            prey |= self._prey[cell]
        return SHOT * one * (shots > 0) + SECOND_SHOT * two * (shots > 1), OFF_PREY * prey

    def turn(self, table: Table, cell: int, trail: int, rng: Random) -> Iterable[Action]:
        chains = self._chains(
            cell, table.bats, table.life, bytes(table.hands), *map(bytes, table.pawns)
        )
        whims, kill = rng.randbytes(self._size), KILL + URGE * table.round
        if table.round > PATIENCE:
            whims = self._stalking(table, whims)
        unseen = self._tracker.after_vampire(trail).bit_count()
        best = -inf
        for plan, last, kills, bonus, frailty, exposure, ends in chains:
            gain, weight = kill * kills + bonus, frailty / (HIDDEN + 10 * (exposure or unseen))
            least, hideout = ends[0]
            if gain - least * weight <= best:
                continue
            least += whims[hideout] & WHIM
            for cost, end in ends:
                if cost >= least:
                    break
                if (cost := cost + (whims[end] & WHIM)) < least:
                    least, hideout = cost, end
            worth = gain - least * weight
            if worth > best:
                best, choice = worth, (plan, last, hideout)
        plan, last, hideout = choice
        if hideout == last:
            return [*plan, END_TURN]
        return [*plan, *self._approach(last, hideout), (GLIDE, hideout, 0), END_TURN]

    def _stalking(self, table: Table, whims: bytes) -> bytes:
        """Whims that favour, among the safe cells, those nearest a pawn."""
        pawns = mask_of(cell for cells in table.pawns for cell in cells)
        steps = unpack(by_steps(self._setup.maze, pawns, range(WHIM)), self._size)
        return bytes(far + (whim & 1) for far, whim in zip(steps, whims, strict=True))

    def _find_chains(
        self, cell: int, bats: int, life: int, hands: bytes, *everyone: bytes
    ) -> list[_Chain]:
        """Shortest first; or only the one that takes every pawn, if there is one."""
        setup, within_two = self._setup, self._tracker.within_two
        base = self._off_bats(bats) if life < setup.max_life else 0
        chains: list[_Chain] = []
        no_plan: list[Action] = []
        waiting = [(no_plan, cell, 0, list(everyone), bats, life, 0, 0)]
        for plan, cell, moved, pawns, bats, life, kills, bonus in waiting:  # it grows as it is read
            if not any(pawns):
                return [(plan, cell, kills, bonus, 0, 0, [(0, cell)])]
            risks, ends = self._risks(pawns, hands, base), self._ends[moved][cell]
            costs = sorted([(risks[end], end) for end in ends])
            del costs[bisect(costs, (costs[0][0] + WHIM, self._size)) :]
            frailty, exposure = HIDDEN * (1 + FRAIL / 100 / life), len(ends) if plan else 0
            chains.append((plan, cell, kills, bonus, frailty, exposure, costs))
            if len(waiting) > _MOST_CHAINS:
                continue
            reach = setup.near[cell] if moved else within_two[cell]
            for hunter, cells in enumerate(pawns):
                for pawn in cells:
                    if reach >> pawn & 1:
                        left, at = pawns.copy(), cells.index(pawn)
                        left[hunter] = rest = cells[:at] + cells[at + 1 :]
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
