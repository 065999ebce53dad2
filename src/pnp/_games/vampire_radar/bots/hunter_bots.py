"""Bots for the hunters. They are given the public table and public events, never the state."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from random import Random

from pnp._games.vampire_radar.bots.maps import by_steps, pack, unpack
from pnp._games.vampire_radar.bots.masks import END_TURN, SHOOT, Action, Setup, Table, Tracker
from pnp._layouts.grid import cells_of
from pnp._play.memory import remembering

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
_REMEMBERED = 10_000  # positions: skilled games run through the same ones again and again

_Option = tuple[float, int, Action]  # its worth, and the most that a whim adds to it


class SkilledHunters:
    """Takes the shot or the step that gains most, looking one activation ahead."""

    def __init__(self, setup: Setup, tracker: Tracker) -> None:
        self._setup, self._tracker = setup, tracker
        maze, cells = setup.maze, setup.grid.cells
        self._size, self._others = len(cells), tuple(range(1, setup.hunters))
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
        self._safest = remembering(_REMEMBERED // 4, self._find_safest)
        self._options = remembering(_REMEMBERED, self._find_options)
        self._outlook = remembering(2048, self._find_outlook)
        self._best_shot = remembering(4096, self._find_best_shot)
        self._radar_gain = remembering(4096, self._find_radar_gain)
        self._off_bullets = lru_cache(256)(lambda mask: by_steps(maze, mask, range(10)))
        self._by_bats = lru_cache(64)(lambda mask: by_steps(maze, mask, (BY_BAT, BY_BAT, 0)))

    def suspect(self, table: Table, trail: int, hunch: int, sightings: Sequence[int]) -> int:
        """The hunch: those cells of the trail where a careful vampire would end its turn."""
        cover, sight = self._setup.cover, self._setup.sight
        once = twice = worse = 0
        for hunter, hand in enumerate(table.hands):
            if hand:
                fire = lines = 0
                for cell in table.pawns[hunter]:
                    fire |= cover[cell]
                    lines |= sight[cell]
                worse |= twice & fire | (lines if hand > 1 else 0)
                twice |= once & fire | worse
                once |= fire
        return self._safest(once, twice, worse, hunch, *sightings) & trail or trail

    def _find_safest(self, once: int, twice: int, worse: int, hunch: int, *sightings: int) -> int:
        """The first three are the cells that one shot, two and more can reach."""
        setup, tracker = self._setup, self._tracker
        if sightings:
            choices = [setup.near[sightings[-1]], tracker.after_vampire(hunch, *sightings)]
        else:
            choices = [tracker.within_two[cell] for cell in cells_of(hunch)] or [tracker.at_start]
        safest = 0
        for ends in choices:
            safest |= ends & ~once or ends & ~twice or ends & ~worse or ends
        return safest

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
        turn, hands, pawns = table.turn, table.hands, table.pawns
        own, hand, role, everyone = pawns[turn], hands[turn], 0, pawns[0].copy()
        for other in self._others:
            everyone += pawns[other]
            if other > turn and hands[other]:
                role += 1
        everyone.sort()
        # What cannot change the choice is left out, so that more positions are the same.
        options = self._options(
            hunch,
            role,
            hand if len(own) == 1 else hand > 0,
            hand > 0 and table.left > 1,
            table.round if table.round > PATIENCE else PATIENCE,
            table.bats,
            table.bullets,
            bytes(own),
            bytes(everyone),
        )
        if len(options) == 1:
            return options[0][2]
        best, choice = -inf, END_TURN
        for worth, whim, action in options:
            if (worth := worth + whim * rng.random()) > best:
                best, choice = worth, action
        return choice

    def _find_options(
        self,
        hunch: int,
        role: int,
        hand: int,
        can_aim: bool,
        rounds: int,
        bats: int,
        bullets: int,
        pawns: bytes,
        everyone: bytes,
    ) -> list[_Option]:
        """Of passing and each pawn's best shot and best step, those that a whim can favour."""
        setup, urge = self._setup, URGE * (rounds - PATIENCE)
        if rounds > 2 * PATIENCE:
            # Pawns dither between far-apart hiding places, so search one of them at a time.
            skipped = rounds // _SEARCH * (setup.grid.width * 2 + 1) % self._size
            hunch = hunch >> skipped << skipped or hunch
            hunch &= -hunch
        # Every worth below is multiplied by the hunch's length, which keeps the maps whole.
        length = hunch.bit_count()
        danger, off_line, far_off = self._outlook(hunch)
        fear = DANGER[role] - urge + (DANGER_LAST_PAWN * hand if len(pawns) == 1 else 0)
        threat = fear * danger if fear > 0 else 0
        standing, crowding = self._posts[role][hand > 0] + self._by_bats(bats), self._crowding
        for cell in everyone:
            standing += crowding[cell]
        if hand:
            standing += OFF_BULLET_ARMED * self._off_bullets(bullets)
            threat += (OFF_LINE[role] + urge) * off_line + (FAR_OFF_LINE[role] + 2 * urge) * far_off
        else:
            standing += (OFF_BULLET_UNARMED + 2 * urge) * self._off_bullets(bullets)
        costs = unpack(standing * length + threat, self._size)
        shot_cost = (SHOT_COST[role] - urge) * length if SHOT_COST[role] > urge else 0
        sight, whim = setup.sight, WHIM * length
        aimed_at, special = hunch if can_aim else 0, bullets | setup.radars

        options: list[_Option] = [(-whim / 2, 0, END_TURN)]
        for cell in pawns:
            if hand and (seen := sight[cell] & hunch):
                gain, shot = self._best_shot(cell, seen)
                if gain > shot_cost:
                    options.append((gain - shot_cost, 0, shot))
            best, step = -inf, END_TURN
            for move in setup.moves[cell]:
                worth: float = -costs[to := move[2]]
                if special >> to & 1:
                    if bullets >> to & 1:
                        worth += (MORE_BULLETS if hand else FIRST_BULLET)[role] * length
                    elif length > 1:
                        use = RADAR[role] + OWN_RADAR[role] if aimed_at else RADAR[role]
                        worth += use * self._radar_gain(to, hunch)
                if seen := sight[to] & aimed_at:
                    gain = self._best_shot(to, seen)[0] - shot_cost
                    worth += AIM[role] / 100 * gain if gain > 0 else 0
                if worth > best:
                    best, step = worth, move
            options.append((costs[cell] + best, whim, step))
        options.sort(reverse=True)
        while len(options) > 1 and options[-1][0] + whim < options[0][0]:
            options.pop()
        return options
