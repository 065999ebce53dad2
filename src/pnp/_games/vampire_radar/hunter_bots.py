"""Bots for the hunters. They are given the public table and public events, never the state."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from pnp._games.vampire_radar.engine import END_TURN, SHOOT, Action, Setup, Table
from pnp._games.vampire_radar.maps import by_steps, pack, unpack
from pnp._games.vampire_radar.trail import Tracker
from pnp._layouts.grid import cells_of

# What things are worth to a hunter. Three values are for a hunter with
# none, one or two armed friends still to play this round.
HIT = 1000
SHOT_COST = (300, 300, 350)
AIM = (70, 70, 60)  # percent of a shot's worth that goes to the step which lines it up
FIRST_BULLET = (300, 300, 200)
MORE_BULLETS = (40, 40, 20)
RADAR = (40, 200, 400)  # a reading that rules out all of the hunch
OWN_RADAR = (200, 150, 50)  # more, if this hunter can still shoot after it
# What it costs to stand somewhere.
OFF_BULLET_UNARMED = 90  # a step from the nearest
OFF_BULLET_ARMED = 10
OFF_RADAR = (10, 30, 70)  # a step from the cells beside a radar
ON_RADAR = (40, 50, 80)
OFF_LINE = (50, 50, 20)  # one step from a line of fire on the vampire
FAR_OFF_LINE = (120, 80, 40)  # each further step
UNCOVERED = (8, 8, 5)  # each cell that a step and a shot cannot reach
DANGER = (50, 60, 60)  # where the vampire can attack
DANGER_LAST_PAWN = 40  # more, for each bullet that would leave with the hunter
CHAIN = 120  # next to another pawn, so that one attack takes both
CROWD = 40  # two steps from another pawn
BY_BAT = 30  # next to a bat token, which lengthens a chain
PATIENCE = 12  # rounds before it grows bolder
URGE = 12  # a round from then on: waiting wins no game
WHIM = 20

_ROLES = range(3)
_SEARCH = 6  # rounds


class RandomHunters:
    def __init__(self, setup: Setup, tracker: Tracker) -> None:
        pass

    def suspect(self, table: Table, trail: int, hunch: int, sightings: Sequence[int]) -> int:
        return trail

    def act(self, table: Table, hunch: int, rng: Random) -> Action:
        actions = table.hunter_actions()
        return actions[int(rng.random() * len(actions))]


class SkilledHunters:
    """Takes the shot or the step that gains most, looking one activation ahead."""

    def __init__(self, setup: Setup, tracker: Tracker) -> None:
        self._setup, self._tracker = setup, tracker
        maze, cells = setup.maze, setup.grid.cells
        self._size = len(cells)
        self._crowding = [by_steps(maze, 1 << cell, (CHAIN, CHAIN, CROWD, 0)) for cell in cells]
        # For each cell of the vampire: in its reach, off its lines, and how far off them.
        self._bearings = [
            (
                by_steps(maze, 1 << cell, (1, 1, 1, 0)),
                by_steps(maze, setup.sight[cell], (0, 1)),
                by_steps(maze, setup.sight[cell], (0, *range(12))),
            )
            for cell in cells
        ]
        self._posts = [[self._find_posts(role, armed) for armed in (0, 1)] for role in _ROLES]
        self._outlook = lru_cache(2048)(self._find_outlook)
        self._best_shot = lru_cache(4096)(self._find_best_shot)
        self._radar_gain = lru_cache(4096)(self._find_radar_gain)
        self._off_bullets = lru_cache(256)(lambda mask: by_steps(maze, mask, range(10)))
        self._by_bats = lru_cache(64)(lambda mask: by_steps(maze, mask, (BY_BAT, BY_BAT, 0)))

    def suspect(self, table: Table, trail: int, hunch: int, sightings: Sequence[int]) -> int:
        """The hunch: those cells of the trail where a careful vampire would end its turn."""
        setup, tracker = self._setup, self._tracker
        cover, sight = setup.cover, setup.sight
        once = twice = worse = 0
        for cells, hand in zip(table.pawns, table.hands):  # noqa: B905 (the keyword is slow)
            if hand:
                fire = lines = 0
                for cell in cells:
                    fire |= cover[cell]
                    lines |= sight[cell]
                worse |= twice & fire | (lines if hand > 1 else 0)
                twice |= once & fire | worse
                once |= fire
        if sightings:
            choices = [setup.near[sightings[-1]], tracker.after_vampire(hunch, sightings)]
        else:
            choices = [tracker.within_two[cell] for cell in cells_of(hunch)] or [trail]
        safest = 0
        for ends in choices:
            safest |= ends & ~once or ends & ~twice or ends & ~worse or ends
        return safest & trail or trail

    def _find_posts(self, role: int, armed: int) -> int:
        setup = self._setup
        off_radar = [ON_RADAR[role], *(OFF_RADAR[role] * steps for steps in range(8))]
        uncovered = pack(self._size - mask.bit_count() for mask in setup.cover)
        return by_steps(setup.maze, setup.radars, off_radar) + armed * UNCOVERED[role] * uncovered

    def _find_outlook(self, hunch: int) -> tuple[int, ...]:
        return tuple(map(sum, zip(*(self._bearings[c] for c in cells_of(hunch)), strict=True)))

    def _find_best_shot(self, cell: int, in_sight: int) -> tuple[int, Action]:
        """The best shot at these cells, and HIT for each that it covers."""
        covered = [(ray & in_sight).bit_count() for ray in self._setup.rays[cell]]
        return HIT * max(covered), (SHOOT, cell, covered.index(max(covered)))

    def _find_radar_gain(self, radar: int, hunch: int) -> float:
        """How many cells of the hunch a reading is expected to rule out."""
        left = sum([(ring & hunch).bit_count() ** 2 for ring in self._tracker.rings[radar]])
        return hunch.bit_count() - left / hunch.bit_count()

    def act(self, table: Table, hunch: int, rng: Random) -> Action:
        setup, hands, turn, bullets = self._setup, table.hands, table.turn, table.bullets
        hand, pawns, later = hands[turn], table.pawns[turn], hands[turn + 1 :]
        role = len(later) - later.count(0)
        urge = URGE * (table.round - PATIENCE) if table.round > PATIENCE else 0
        if table.round > 2 * PATIENCE:
            # Pawns dither between far-apart hiding places, so search one of them at a time.
            skipped = table.round // _SEARCH * (setup.grid.width * 2 + 1) % self._size
            hunch = hunch >> skipped << skipped or hunch
            hunch &= -hunch
        # Every worth below is multiplied by the hunch's length, which keeps the maps whole.
        length = hunch.bit_count()
        danger, off_line, far_off = self._outlook(hunch)
        fear = DANGER[role] - urge + (DANGER_LAST_PAWN * hand if len(pawns) == 1 else 0)
        threat = fear * danger if fear > 0 else 0
        standing, crowding = self._posts[role][hand > 0] + self._by_bats(table.bats), self._crowding
        for cells in table.pawns:
            for cell in cells:
                standing += crowding[cell]
        if hand:
            standing += OFF_BULLET_ARMED * self._off_bullets(bullets)
            threat += (OFF_LINE[role] + urge) * off_line + (FAR_OFF_LINE[role] + 2 * urge) * far_off
        else:
            standing += (OFF_BULLET_UNARMED + 2 * urge) * self._off_bullets(bullets)
        costs = unpack(standing * length + threat, self._size)
        shot_cost = (SHOT_COST[role] - urge) * length if SHOT_COST[role] > urge else 0
        sight, radars, whim = setup.sight, setup.radars, WHIM * length
        aimed_at, special = hunch if hand and table.left > 1 else 0, bullets | radars

        best, choice = -whim / 2, END_TURN
        for cell in pawns:
            if hand and (seen := sight[cell] & hunch):
                gain, shot = self._best_shot(cell, seen)
                if gain > shot_cost and gain - shot_cost > best:
                    best, choice = gain - shot_cost, shot
            here = costs[cell] + whim * rng.random()
            for move in setup.moves[cell]:
                worth = here - costs[to := move[2]]
                if special >> to & 1:
                    if bullets >> to & 1:
                        worth += (MORE_BULLETS if hand else FIRST_BULLET)[role] * length
                    else:
                        use = RADAR[role] + OWN_RADAR[role] if aimed_at else RADAR[role]
                        worth += use * (self._radar_gain(to, hunch) if length > 1 else 0)
                if seen := sight[to] & aimed_at:
                    gain = self._best_shot(to, seen)[0] - shot_cost
                    worth += AIM[role] / 100 * gain if gain > 0 else 0
                if worth > best:
                    best, choice = worth, move
        return choice
