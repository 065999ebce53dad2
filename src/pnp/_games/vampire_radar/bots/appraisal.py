"""What cells, shots and answers are worth to a hunter, given a belief."""

from collections.abc import Sequence
from operator import itemgetter, mul

from pnp._games.vampire_radar.bots.atlas import Atlas
from pnp._games.vampire_radar.bots.belief import SURE, Belief, suspects
from pnp._games.vampire_radar.bots.maps import Map
from pnp._games.vampire_radar.bots.weights import HunterWeights
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import END, Action
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell, Cells
from pnp._play.memory import remembering

Option = tuple[float, Action]  # with what it gains
# A belief as seen from each cell: the peril there, and the best shot's chance out of SURE, as a
# map and as bytes; then every shot's chance, by its number.
Survey = tuple[Map, Map, bytes, bytes]

_gain = itemgetter(0)

# Maps hold whole numbers, and gains are counted like them: a hit is HIT, and a weight for one
# point of belief is in _PARTS.
_PARTS = 4096
HIT = _PARTS * SURE

_LONGEST_LULL = 15  # rounds; by then nothing holds a hunter back, and maps must not overflow


class Scales:
    """The hunters' weights, laid over one castle."""

    def __init__(self, atlas: Atlas, weights: HunterWeights) -> None:
        self.atlas, self.weights = atlas, weights
        bitten, reached, far = (
            round(_PARTS * weight) for weight in (weights.bitten, weights.reached, weights.far)
        )
        touching, close = round(HIT * weights.touching), round(HIT * weights.close)
        self._perils, self._crowds = [], []
        for beside, reach, away in zip(atlas.beside, atlas.reach, atlas.away, strict=True):
            self._perils.append((bitten - reached) * beside + reached * reach + far * away)
            self._crowds.append((touching - close) * beside + close * reach)
        self._readings = atlas.setup.grid.width + atlas.setup.grid.height
        self._off_radar = atlas.steps_from(atlas.of(atlas.by_radars))
        self._walls = atlas.level + round(HIT * weights.off_radar) * self._off_radar
        self._walls -= round(HIT * weights.view) * atlas.view
        self._low_bytes = 255 * atlas.everywhere
        self.survey = remembering(1024, self._survey)
        self.off_line = remembering(256, self._off_line)
        self.split = remembering(1024, self._split)
        self.ground = remembering(512, self._ground)
        self.crowd = remembering(4096, self._crowd)

    def _crowd(self, pawns: tuple[Cell, ...]) -> Map:
        return sum(map(self._crowds.__getitem__, pawns))

    def _survey(self, belief: Belief) -> Survey:
        atlas, size, low = self.atlas, self.atlas.size, self._low_bytes
        perils, shots_at, peril, chances = self._perils, atlas.shots_at, 0, 0
        for cell, weight in suspects(belief):
            peril += weight * perils[cell]
            chances += weight * shots_at[cell]
        best = chances & low
        for shift in (8, 16, 24):
            best += atlas.excess(chances >> shift & low, best)
        return peril, best, best.to_bytes(size, "little")[::4], chances.to_bytes(size, "little")

    def _off_line(self, belief: Belief) -> tuple[Map, Sequence[int]]:
        """The steps to a shot at the belief, as a map and as numbers."""
        off_line = self.atlas.off_line
        steps = sum([weight * off_line[cell] for cell, weight in suspects(belief)])
        return steps, self.atlas.read(steps)

    def _split(self, belief: Belief, radar: Cell) -> float:
        """The chance that the radar tells two cells of the belief apart."""
        readings, rings = self.atlas.readings[radar], [0] * self._readings
        for cell, weight in suspects(belief):
            rings[readings[cell]] += weight
        return 1 - sum(map(mul, rings, rings)) / sum(rings) ** 2

    def _ground(self, bats: Cells, bullets: Cells, is_armed: bool, urge: float) -> Map:
        """The costs that no pawn and no belief goes into."""
        atlas, weights = self.atlas, self.weights
        by_bats = sum(map(atlas.beside.__getitem__, bats))
        total = self._walls + round(HIT * weights.by_bat) * by_bats
        if is_armed:
            total += round(HIT * weights.off_bullet) * atlas.steps_to(bullets)
        else:
            goal = atlas.steps_to(bullets) if bullets else self._off_radar
            total += round(HIT * (weights.off_bullet_unarmed + urge)) * goal
        pickup = weights.pickup if is_armed else weights.pickup + weights.rearm
        return total - round(HIT * pickup) * atlas.of(bullets)


class Appraisal:
    """One hunter's options in one turn."""

    def __init__(self, scales: Scales, view: View, lull: int) -> None:
        weights, seat, hands = scales.weights, view.seat, view.hands
        others = friends = 0
        is_later, bullets = False, len(view.bullets)
        for hunter, pawns in view.pawns.items():
            bullets += hands[hunter]
            if hunter == seat:
                is_later = True
                continue
            if is_later and hands[hunter]:
                friends += 1
            others += scales.crowd(pawns)
        self._scales, self._others, self._bats = scales, others, view.bats
        self._urge = weights.urge * (min(lull, _LONGEST_LULL) - 1) ** 2 if lull > 1 else 0
        self._clue = (weights.clue + weights.tip * friends) * HIT
        self._probe = weights.probe * friends * (4 * HIT / SURE**2)
        self._hit = (1 + weights.finish / view.life) * (HIT / SURE)  # for each point of belief
        # A bullet is worth nothing if it is kept to the last round, or if too few are left.
        need, time_left = view.life + len(view.bats), 1 - (view.round / facts.ROUND_LIMIT) ** 3
        price = weights.shot + weights.scarce * need / bullets + weights.thrift * min(lull, 4)
        self._price = price * time_left * HIT
        if bullets < view.life:
            self._price = 0

    def options(
        self,
        belief: Belief,
        pawns: tuple[Cell, ...],
        hand: int,
        bullets: Cells,
        looks_ahead: bool,
        margin: float,
    ) -> list[Option]:
        """The activations that gain at most `margin` less than the best one, best first.

        If it `looks_ahead`, each gain includes a guess at what it adds to the next activation.
        """
        scales, clue, hit = self._scales, self._clue, self._hit
        atlas, weights = scales.atlas, scales.weights
        peril, best_shots, best_chances, chances = scales.survey(belief)
        # A pawn's own crowding is the same on its cell and the next, so a step leaves it out.
        total = self._others + peril + scales.crowd(pawns)
        aim = price = 0.0
        if hand:
            total += scales.ground(self._bats, bullets, True, 0)
            if self._urge:  # only the nearest pawn presses on, or one raid would take them all
                off_line, steps = scales.off_line(belief)
                scout = min(pawns, key=steps.__getitem__)
                total += atlas.only(off_line, atlas.beside[scout]) * int(self._urge * _PARTS)
            price = self._price
            if looks_ahead:  # a step gets a share of the shot that it lines up
                aim, clue = weights.aim, clue + weights.own_clue * HIT
                enough = int(price / hit) * atlas.everywhere if price > 0 else 0
                total -= atlas.excess(best_shots, enough) * int(aim * hit)
        else:
            total += scales.ground(self._bats, bullets, False, self._urge)
        costs = atlas.read(total)
        options: list[Option] = [(0, END)]
        least, last = -margin, None
        for pawn in pawns:
            if pawn == last:
                continue
            last = pawn
            here: float = costs[pawn]
            if hand and (chance := best_chances[pawn]):
                if (gain := chance * hit - price) > 0:
                    here += aim * gain  # to stay lines no shot up
                gain += self._probe * chance * (SURE - chance)
                if hand > 1:
                    gain += aim * chance * (hit - price / SURE)
                if gain > least:
                    options.append((gain, atlas.shots[chances.index(chance, 4 * pawn)]))
                    if gain - margin > least:
                        least = gain - margin
            for to, is_radar, move in atlas.steps[pawn]:
                gain = here - costs[to]
                if is_radar and gain + clue > least:
                    gain += clue * scales.split(belief, to)
                if gain > least:
                    options.append((gain, move))
                    if gain - margin > least:
                        least = gain - margin
        options.sort(key=_gain, reverse=True)
        while options[-1][0] < least:
            options.pop()
        return options
