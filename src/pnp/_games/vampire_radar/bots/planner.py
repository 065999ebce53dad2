"""The expert hunter: it plans both activations together, for each answer that the first may get."""

from operator import itemgetter

from pnp._games.vampire_radar.bots.appraisal import Appraisal, Option, Scales
from pnp._games.vampire_radar.bots.belief import SURE, Belief, Tracker
from pnp._games.vampire_radar.bots.hunter import Hunter
from pnp._games.vampire_radar.rules.actions import Move, Shoot
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell, Cells

_gain = itemgetter(0)

Answers = list[tuple[float, Belief]]  # each with its chance


def _readings(tracker: Tracker, belief: Belief, radar: Cell) -> Answers:
    readings, rings = tracker._atlas.readings[radar], tracker._atlas.rings[radar]
    weights: dict[int, int] = {}
    for cell, weight in belief:
        weights[readings[cell]] = weights.get(readings[cell], 0) + weight
    total = sum(weights.values())
    return [(w / total, tracker.part(belief, rings[r], True)) for r, w in weights.items()]


def _hit_or_miss(tracker: Tracker, belief: Belief, line: Cells) -> Answers:
    inside = total = 0
    for cell, weight in belief:
        total += weight
        if cell in line:
            inside += weight
    if inside == total:
        return [(1, belief)]
    chance = inside / total
    return [
        (chance, tracker.part(belief, line, True)),
        (1 - chance, tracker.part(belief, line, False)),
    ]


class TeamAppraisal(Appraisal):
    """Values an answer by the shots that it gives the friends who play later in the round."""

    def __init__(self, tracker: Tracker, scales: Scales, view: View, lull: int) -> None:
        super().__init__(scales, view, lull)
        self._tracker = tracker
        assert isinstance(view.seat, int)
        self._friends = [
            (scales.atlas.shots_of(view.pawns[hunter]), hand)
            for hunter, hand in view.hands.items()
            if hand and hunter > view.seat
        ]
        self._volleys: dict[Belief, float] = {}
        self._assists: dict[tuple[Belief, int], float] = {}

    def _reading_assist(self, belief: Belief, radar: Cell) -> float:
        if not self._friends:
            return 0
        if (assist := self._assists.get((belief, ~radar))) is None:
            answers = _readings(self._tracker, belief, radar)
            assist = self._assists[belief, ~radar] = self._assist(belief, answers)
        return assist

    def _shot_assist(self, belief: Belief, shot: int, chance: float) -> float:
        if not self._friends or chance < 0.15:
            return 0
        if (assist := self._assists.get((belief, shot))) is None:
            answers = _hit_or_miss(self._tracker, belief, self._scales.atlas.lines[shot])
            assist = self._assists[belief, shot] = self._assist(belief, answers)
        return assist

    def _assist(self, belief: Belief, answers: Answers) -> float:
        after = sum([chance * self._volley(narrower) for chance, narrower in answers])
        return self._scales.weights.assist * (after - self._volley(belief))

    def _volley(self, belief: Belief) -> float:
        """What the friends' best shots are worth."""
        if (worth := self._volleys.get(belief)) is None:
            chances, worth = self._scales.survey(belief).chances, 0
            hit, price = self._hit, self._shot
            for shots, hand in self._friends:
                best = max(shots.any(chances)) * hit - price
                if hand > 1:
                    chance = max(shots.standing(chances))
                    best = max(best, chance * hit - price + chance / SURE * (SURE * hit - price))
                if best > 0:
                    worth += best
            self._volleys[belief] = worth
        return worth


class Planner(Hunter):
    def _appraise(self, view: View, lull: int) -> Appraisal:
        return TeamAppraisal(self._tracker, self._scales, view, lull)

    def _options(self, view: View, belief: Belief) -> list[Option]:
        seat, setup, options = view.seat, view.setup, self._appraisal.options
        assert isinstance(seat, int)
        pawns, hand, bullets = view.pawns[seat], view.hands[seat], view.bullets
        firsts = options(belief, pawns, hand, bullets, False)
        if view.activations == 1:
            return firsts
        plans = []
        for gain, action in firsts:
            after, held, left, answers = pawns, hand, bullets, [(1.0, belief)]
            if isinstance(action, Move):
                at = pawns.index(action.origin)
                after = tuple(sorted((*pawns[:at], action.to, *pawns[at + 1 :])))
                if action.to in bullets:
                    held, left = hand + 1, bullets - {action.to}
                elif action.to in setup.radars:
                    answers = _readings(self._tracker, belief, action.to)
            elif isinstance(action, Shoot):
                line = setup.lines_of_fire[action.origin][action.side]
                held, answers = hand - 1, _hit_or_miss(self._tracker, belief, line)
            else:
                answers = []
            for chance, narrower in answers:
                gain += chance * max(options(narrower, after, held, left, False), key=_gain)[0]
            plans.append((gain, action))
        return plans
