"""Bots for the hunters. They are given the public table and the trail, never the state."""

from functools import lru_cache
from random import Random

from pnp._games.vampire_radar.engine import END_TURN, SHOOT, Action, Setup, Table
from pnp._games.vampire_radar.maps import by_steps, pack, unpack
from pnp._games.vampire_radar.trail import Tracker

# What things are worth to a hunter, tuned by self-play. Three values are for a hunter with
# none, one or two armed friends still to play this round: the first scouts, the last shoots.
HIT = 1000
SHOT_COST = (400, 400, 400)
LAST_SHOTS = 100  # added to the cost as the spare bullets run out
AIM = (85, 80, 60)  # percent of a shot's worth that goes to the step which lines it up
FIRST_BULLET = (200, 200, 100)
MORE_BULLETS = (60, 60, 20)
RADAR = (20, 250, 400)  # a reading that rules out all of the trail
OWN_RADAR = (150, 80, 50)  # more, if this hunter can still shoot after it
# What it costs to stand somewhere.
OFF_BULLET_UNARMED = 60  # a step from the nearest
OFF_BULLET_ARMED = 10
OFF_RADAR = (15, 30, 70)  # a step from the cells beside a radar
ON_RADAR = (40, 50, 80)
OFF_LINE = (30, 30, 10)  # one step from a line of fire on the vampire
FAR_OFF_LINE = (80, 80, 20)  # each further step
UNCOVERED = (8, 8, 3)  # each cell that a step and a shot cannot reach
OVERLAP = (4, 4, 2)  # each cell that another of the hunter's pawns covers too
DANGER = (60, 60, 60)  # where the vampire can attack
DANGER_LAST_PAWN = 30  # more, for each bullet that would leave with the hunter
CHAIN = 120  # next to another pawn, so that one attack takes both
CROWD = 40  # two steps from another pawn
BY_BAT = 30  # next to a bat token, which lengthens a chain
PATIENCE = 15  # rounds before it grows bolder
URGE = 20  # a round from then on: waiting wins no game
RESTLESS = 10  # the cost of forgoing an activation
WHIM = 12

_CHUNK = 6  # cells of the trail that are looked up at once
_ROLES = range(3)


class RandomHunters:
    def __init__(self, setup: Setup, tracker: Tracker) -> None:
        pass

    def act(self, table: Table, trail: int, rng: Random) -> Action:
        actions = table.hunter_actions()
        return actions[int(rng.random() * len(actions))]


class SkilledHunters:
    """Takes the shot or the step that gains most, looking one activation ahead."""

    def __init__(self, setup: Setup, tracker: Tracker) -> None:
        self._setup, self._tracker = setup, tracker
        maze, cells, cover = setup.maze, setup.grid.cells, setup.cover
        self._size = len(cells)
        self._crowding = [by_steps(maze, 1 << cell, (CHAIN, CHAIN, CROWD, 0)) for cell in cells]
        overlaps = [[(own & other).bit_count() for other in cover] for own in cover]
        self._overlap = [pack(row) for row in overlaps]
        # A pawn does not overlap with itself, so each move gets that part back.
        self._steps = [
            [(move[2], move, row[cell] - row[move[2]]) for move in setup.moves[cell]]
            for cell, row in enumerate(overlaps)
        ]
        self._danger = _sum_tables([by_steps(maze, 1 << cell, (1, 1, 1, 0)) for cell in cells])
        self._off_line = _sum_tables([by_steps(maze, sight, (0, 1)) for sight in setup.sight])
        self._far_off = _sum_tables([by_steps(maze, mask, range(8)) for mask in cover])
        self._outlook = lru_cache(2048)(self._find_outlook)
        self._best_shot = lru_cache(4096)(self._find_best_shot)
        self._radar_gain = lru_cache(4096)(self._find_radar_gain)
        self._posts = [[self._find_posts(role, armed) for armed in (0, 1)] for role in _ROLES]
        self._off_bullets = lru_cache(256)(lambda mask: by_steps(maze, mask, range(10)))
        self._by_bats = lru_cache(64)(lambda mask: by_steps(maze, mask, (BY_BAT, BY_BAT, 0)))

    def _find_posts(self, role: int, armed: int) -> int:
        setup = self._setup
        off_radar = [ON_RADAR[role], *(OFF_RADAR[role] * steps for steps in range(8))]
        uncovered = pack(self._size - mask.bit_count() for mask in setup.cover)
        return by_steps(setup.maze, setup.radars, off_radar) + armed * UNCOVERED[role] * uncovered

    def _find_outlook(self, trail: int) -> tuple[int, int, int]:
        """Maps summed over the trail: in the vampire's reach, off its lines, and far off them."""
        danger = off_line = far_off = chunk = 0
        while trail:
            if cells := trail & (1 << _CHUNK) - 1:
                danger += self._danger[chunk][cells]
                off_line += self._off_line[chunk][cells]
                far_off += self._far_off[chunk][cells]
            trail >>= _CHUNK
            chunk += 1
        return danger, off_line, far_off

    def _find_best_shot(self, cell: int, in_sight: int) -> tuple[int, Action]:
        """How many cells of the trail the best shot covers, and the shot."""
        covered = [(ray & in_sight).bit_count() for ray in self._setup.rays[cell]]
        return max(covered), (SHOOT, cell, covered.index(max(covered)))

    def _find_radar_gain(self, radar: int, trail: int) -> float:
        """How many cells of the trail a reading is expected to rule out."""
        left = sum([(ring & trail).bit_count() ** 2 for ring in self._tracker.rings[radar]])
        return trail.bit_count() - left / trail.bit_count()

    def act(self, table: Table, trail: int, rng: Random) -> Action:
        setup, hands, turn, bullets = self._setup, table.hands, table.turn, table.bullets
        hand, pawns, later = hands[turn], table.pawns[turn], hands[turn + 1 :]
        role = len(later) - later.count(0)
        urge = URGE * (table.round - PATIENCE) if table.round > PATIENCE else 0
        # Every worth below is multiplied by the trail's length, which keeps the maps whole.
        length = trail.bit_count()
        danger, off_line, far_off = self._outlook(trail)
        fear = DANGER[role] - urge + (DANGER_LAST_PAWN * hand if len(pawns) == 1 else 0)
        threat = fear * danger if fear > 0 else 0
        standing, crowding = self._posts[role][hand > 0] + self._by_bats(table.bats), self._crowding
        for cells in table.pawns:
            for cell in cells:
                standing += crowding[cell]
        if hand:
            overlap = OVERLAP[role]
            standing += OFF_BULLET_ARMED * self._off_bullets(bullets)
            standing += overlap * sum([self._overlap[cell] for cell in pawns])
            threat += OFF_LINE[role] * off_line + (FAR_OFF_LINE[role] + 4 * urge) * far_off
            spare = sum(hands) + bullets.bit_count() - table.life
            cost = SHOT_COST[role] + LAST_SHOTS / (spare + 1 if spare > 0 else 1)
            cost = (cost - urge if cost > urge else 0) * length
        else:
            overlap = 0
            standing += (OFF_BULLET_UNARMED + 4 * urge) * self._off_bullets(bullets)
        costs = unpack(standing * length + threat, self._size)
        sight, radars, overlap = setup.sight, setup.radars, overlap * length
        aiming, special = hand and table.left > 1, bullets | radars

        best, choice = -float(RESTLESS + urge) * length, END_TURN
        for cell in pawns:
            if hand and (seen := sight[cell] & trail):
                covered, shot = self._best_shot(cell, seen)
                if (worth := HIT * covered - cost) > best and worth > 0:
                    best, choice = worth, shot
            here = costs[cell] + WHIM * length * rng.random()
            for to, move, own_overlap in self._steps[cell]:
                worth = here - costs[to] - overlap * own_overlap
                if special >> to & 1:
                    if radars >> to & 1:
                        use = RADAR[role] + OWN_RADAR[role] if aiming else RADAR[role]
                        worth += use * self._radar_gain(to, trail)
                    else:
                        worth += (MORE_BULLETS if hand else FIRST_BULLET)[role] * length
                if aiming and HIT * (seen := sight[to] & trail).bit_count() > cost:
                    shot_worth = HIT * self._best_shot(to, seen)[0] - cost
                    if shot_worth > 0:
                        worth += AIM[role] / 100 * shot_worth
                if worth > best:
                    best, choice = worth, move
        return choice


def _sum_tables(maps: list[int]) -> list[list[int]]:
    """For each chunk of cells, the sum of the maps of every subset, indexed by its mask."""
    tables = []
    for first in range(0, len(maps), _CHUNK):
        sums = [0]
        for each in maps[first : first + _CHUNK]:
            sums += [total + each for total in sums]
        tables.append(sums)
    return tables
