"""The hunters' evaluation function, which says what each step and each shot gains."""

from dataclasses import dataclass
from operator import attrgetter

from pnp._games.vampire_radar.bots.belief import TOTAL, Belief
from pnp._games.vampire_radar.bots.hunter_costs import HIT, POINT, BeliefTerms, HunterCosts
from pnp._games.vampire_radar.bots.packed import CellVector, shot_number
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import END, Action, Hunter
from pnp._games.vampire_radar.rules.transitions import Pawns
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cells

# After this many quiet rounds nothing holds a hunter back, and more would overflow the vectors.
_MOST_QUIET_ROUNDS = 15


@dataclass(slots=True)
class Option:
    """An action with its gain, in the scale of `HIT`. Nobody changes an option."""

    gain: float
    action: Action


by_gain = attrgetter("gain")


class Evaluator:
    """Values one hunter's actions in the present turn."""

    def __init__(self, costs: HunterCosts, view: View, seat: Hunter, quiet_rounds: int) -> None:
        weights, hands, life = costs.weights, view.hands, view.life
        self._costs, self._bats = costs, view.bats
        self._other_pawns: CellVector = 0
        bullets_left = len(view.bullets)
        allies = 0  # These are the armed hunters who are still to play in this round.
        for hunter, pawns in view.pawns.items():
            bullets_left += hands[hunter]
            if hunter != seat:
                self._other_pawns += costs.of_pawns(pawns)
                if hunter > seat and hands[hunter]:
                    allies += 1

        self._pressure = 0.0
        if quiet_rounds > 1:
            self._pressure = weights.pressure * (min(quiet_rounds, _MOST_QUIET_ROUNDS) - 1) ** 2
        self._radar_value = (weights.radar + weights.radar_per_ally * allies) * HIT
        self._shot_information = weights.shot_per_ally * allies * (4 * HIT / TOTAL**2)

        # A shot gains `chance * self._hit_value - self._shot_cost`.
        hit_value = 1 + weights.finishing / life
        self._hit_value, self._shot_cost = hit_value * POINT, 0.0
        spare_bullets = bullets_left - life
        if spare_bullets < 0:
            return  # The hunters can no longer win, so a bullet is worth nothing.
        cost = (
            weights.shot_cost
            + weights.scarcity * (life + len(view.bats)) / bullets_left
            + weights.quiet_shot_cost * min(quiet_rounds, 4)
        )
        # Nor is a bullet worth anything if it is kept until the last round.
        time_left = 1 - (view.round / facts.ROUND_LIMIT) ** 3
        if miss_cost := weights.miss_cost + weights.miss_cost_per_bat * len(view.bats):
            # Only a miss uses up a spare bullet, so every shot pays this and a hit gets it back.
            # It is less for a hunter whose bullets may soon leave the game with its last pawn.
            at_risk = hands[seat] / len(view.pawns[seat]) ** 2
            miss_cost *= hit_value / (1 + spare_bullets) / (1 + weights.bullets_at_risk * at_risk)
            cost += miss_cost
            self._hit_value += miss_cost * time_left * HIT / TOTAL
        self._shot_cost = cost * time_left * HIT

    def options(
        self,
        belief: Belief,
        pawns: Pawns,
        hand: int,
        bullets: Cells,
        looks_ahead: bool,
        margin: float,
    ) -> list[Option]:
        """Return the actions that gain at most `margin` less than the best, with the best first.

        With `looks_ahead`, each gain includes an estimate of what it adds to the next activation.
        """
        costs, hit_value, shot_cost = self._costs, self._hit_value, self._shot_cost
        geometry, terms = costs.geometry, costs.of_belief(belief)
        next_shot, radar_value = 0.0, self._radar_value
        if hand and looks_ahead:
            next_shot = costs.weights.next_shot
            radar_value += costs.weights.radar_for_self * HIT
        cell_costs = geometry.packing.unpack(
            self._cell_costs(belief, terms, pawns, hand, bullets, next_shot)
        )
        found: list[tuple[float, Action]] = [(0, END)]
        cutoff = -margin  # This is always the best gain so far, less the margin.
        for pawn in dict.fromkeys(pawns):
            cost_here: float = cell_costs[pawn]
            if hand and (chance := terms.best_chances[pawn]):
                gain = chance * hit_value - shot_cost
                if gain > 0:
                    cost_here += next_shot * gain  # The pawn has this shot without any step.
                gain += self._shot_information * chance * (TOTAL - chance)
                if hand > 1:  # After a hit, it can fire along the same line again.
                    gain += next_shot * chance * (hit_value - shot_cost / TOTAL)
                if gain > cutoff:
                    number = terms.shot_chances.index(chance, shot_number(pawn, 0))
                    found.append((gain, geometry.shots[number]))
                    if gain - margin > cutoff:
                        cutoff = gain - margin
            for to, is_radar, move in geometry.steps[pawn]:
                gain = cost_here - cell_costs[to]
                if is_radar and gain + radar_value > cutoff:
                    gain += radar_value * costs.radar_information(belief, to)
                if gain > cutoff:
                    found.append((gain, move))
                    if gain - margin > cutoff:
                        cutoff = gain - margin
        options = [Option(gain, action) for gain, action in found if gain >= cutoff]
        if len(options) > 1:
            options.sort(key=by_gain, reverse=True)
        return options

    def _cell_costs(
        self,
        belief: Belief,
        terms: BeliefTerms,
        pawns: Pawns,
        hand: int,
        bullets: Cells,
        next_shot: float,
    ) -> CellVector:
        """Return what it costs one of these pawns to stand on each cell."""
        costs, geometry = self._costs, self._costs.geometry
        # A pawn crowds its own cell and the next alike, so that term cancels out of its step.
        total = terms.danger + self._other_pawns + costs.of_pawns(pawns)
        if not hand:
            return total + costs.of_tokens(self._bats, bullets, False, self._pressure)
        total += costs.of_tokens(self._bats, bullets, True, 0)
        if self._pressure:  # Only the nearest pawn closes in, or one chain would take them all.
            step_vector, steps = costs.steps_into_range(belief)
            nearest = min(pawns, key=steps.__getitem__)
            around_it = geometry.packing.masked(step_vector, geometry.within_a_step[nearest])
            total += around_it * int(self._pressure * POINT)
        if next_shot:  # A step earns a share of the gain of the shot that it makes possible.
            break_even = max(int(self._shot_cost / self._hit_value), 0) * geometry.packing.ones
            above_it = geometry.packing.excess(terms.best_chance_vector, break_even)
            total -= above_it * int(next_shot * self._hit_value)
        return total
