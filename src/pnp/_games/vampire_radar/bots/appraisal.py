"""What one activation gains a hunter, given a belief."""

from typing import NamedTuple

from pnp._games.vampire_radar.bots.belief import SURE, Belief
from pnp._games.vampire_radar.bots.maps import LEVEL, Atlas, Map
from pnp._games.vampire_radar.bots.weights import HunterWeights
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import END, Action
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell, Cells
from pnp._play.memory import remembering

Option = tuple[float, Action]  # with what it gains, in hits

# Maps hold whole numbers. A hit is _UNIT in them: a weight in _FINE parts, times a belief's
# weights, times a factor in _COARSE parts.
_FINE, _COARSE = 1024, 8
_UNIT = _FINE * SURE * _COARSE


class Survey(NamedTuple):
    """A belief, seen from each cell."""

    peril: Map
    off_line: Map
    chances: bytes  # of a hit, out of SURE, at `4 * origin + side`


class Scales:
    """The hunters' weights, laid over one castle."""

    def __init__(self, atlas: Atlas, weights: HunterWeights) -> None:
        self.atlas, self.weights = atlas, weights
        bitten, reached, far = (
            round(_FINE * weight) for weight in (weights.bitten, weights.reached, weights.far)
        )
        touching, close = round(_UNIT * weights.touching), round(_UNIT * weights.close)
        self._perils, self._crowds = [], []
        for beside, reach, away in zip(atlas.beside, atlas.reach, atlas.away, strict=True):
            self._perils.append((bitten - reached) * beside + reached * reach + far * away)
            self._crowds.append((touching - close) * beside + close * reach)
        setup = atlas.setup
        self.off_radar = atlas.steps_to(frozenset().union(*(setup.exits[r] for r in setup.radars)))
        self._walls = LEVEL * atlas.everywhere + round(_UNIT * weights.off_radar) * self.off_radar
        self._walls -= round(_UNIT * weights.blinkered) * atlas.sizes(atlas.cover)
        self.survey = remembering(4096, self._survey)
        self.split = remembering(4096, self._split)
        self.crowd = remembering(4096, self._crowd)
        self.ground = remembering(64, self._ground)

    def _survey(self, belief: Belief) -> Survey:
        perils, off_lines, shots_at = self._perils, self.atlas.off_line, self.atlas.shots_at
        peril = off_line = chances = 0
        for cell, weight in belief:
            peril += weight * perils[cell]
            off_line += weight * off_lines[cell]
            chances += weight * shots_at[cell]
        return Survey(peril, off_line, self.atlas.read_bytes(chances))

    def _split(self, belief: Belief, radar: Cell) -> float:
        """The chance that the radar tells two cells of the belief apart."""
        readings, rings = self.atlas.readings[radar], dict[int, int]()
        for cell, weight in belief:
            rings[readings[cell]] = rings.get(readings[cell], 0) + weight
        return 1 - sum([ring * ring for ring in rings.values()]) / sum(rings.values()) ** 2

    def _crowd(self, pawns: tuple[Cell, ...]) -> Map:
        return sum(map(self._crowds.__getitem__, pawns))

    def _ground(self, bats: Cells) -> Map:
        by_bats = sum(map(self.atlas.beside.__getitem__, bats))
        return self._walls + round(_UNIT * self.weights.by_bat) * by_bats


class Appraisal:
    """Holds what stays the same through one hunter's turn."""

    def __init__(self, scales: Scales, view: View, lull: int) -> None:
        self._scales, weights, seat, hands = scales, scales.weights, view.seat, view.hands
        ground, friends, bullets = scales.ground(view.bats), 0, len(view.bullets)
        is_later = False
        for hunter, pawns in view.pawns.items():
            bullets += hands[hunter]
            if hunter == seat:
                is_later, is_alone = True, len(pawns) == 1
            elif pawns:
                ground += scales.crowd(pawns)
                friends += is_later and hands[hunter] > 0
        self._ground, self._urge = ground, weights.urge * lull
        self._fear = round(_COARSE * (1 + weights.last_pawn * is_alone))
        self._clue = weights.clue + weights.tip * friends + self._urge
        self._hit = (1 + weights.finish / view.life) / SURE
        # A bullet that is kept to the last round is worth nothing.
        time_left = 1 - view.round / facts.ROUND_LIMIT
        self._shot = (weights.shot + weights.scarce * view.life / bullets) * time_left

    def options(
        self, belief: Belief, pawns: tuple[Cell, ...], hand: int, bullets: Cells, guess: bool
    ) -> list[Option]:
        """With `guess`, each includes a guess at what it adds to the next activation."""
        scales = self._scales
        atlas, weights = scales.atlas, scales.weights
        setup, hit, clue = atlas.setup, self._hit, self._clue
        peril, off_line, chances = scales.survey(belief)
        total = self._ground + scales.crowd(pawns) + peril * self._fear
        if hand:
            total += off_line * int((weights.off_line + self._urge) * (_FINE * _COARSE))
            total += atlas.steps_to(bullets) * int(weights.off_bullet * _UNIT)
            pickup = weights.pickup
        else:
            goal = atlas.steps_to(bullets) if bullets else scales.off_radar
            total += goal * int((weights.off_bullet_unarmed + self._urge) * _UNIT)
            pickup = weights.pickup + weights.rearm
        costs = atlas.read(total)
        price = self._shot - weights.plenty * (hand if hand < 4 else 4)
        if guess and hand:
            clue += weights.own_clue
        options: list[Option] = [(0.0, END)]
        radars, last = setup.radars, None
        for origin in pawns:
            if origin == last:
                continue
            here, last = costs[origin], origin
            for move in setup.moves[origin]:
                to = move.to
                gain = (here - costs[to]) / _UNIT
                if to in bullets:
                    gain += pickup
                elif to in radars and len(belief) > 1:
                    gain += clue * scales.split(belief, to) + self._reading_assist(belief, to)
                if guess and (hand or to in bullets):
                    aim = max(chances[4 * to : 4 * to + 4]) * hit - price
                    if aim > 0:
                        gain += weights.aim * aim
                options.append((gain, move))
            if hand and (chance := max(four := chances[4 * origin : 4 * origin + 4])):
                side, share = four.index(chance), chance / SURE
                gain = chance * hit - price
                if guess and hand > 1:
                    gain += weights.aim * share * (SURE * hit - price)
                if chance < SURE:
                    gain += clue * 2 * share * (1 - share)
                    gain += self._shot_assist(belief, 4 * origin + side, share)
                options.append((gain, setup.shots[origin][side]))
        return options

    def _reading_assist(self, belief: Belief, radar: Cell) -> float:
        """What a reading adds to the friends' shots, for a hunter who works that out."""
        return 0

    def _shot_assist(self, belief: Belief, shot: int, chance: float) -> float:
        return 0
