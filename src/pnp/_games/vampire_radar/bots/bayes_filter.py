"""A Bayes filter that keeps the hunters' belief up to date with the public events.

Radar readings and shots are the observations. Each of the vampire's turns is a prediction step,
and the vampire's own odds of hiding are its motion model.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise
from math import exp

from pnp._games.vampire_radar.bots.belief import (
    Belief,
    Observation,
    conditioned,
    normalized,
    possible_cells,
)
from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.public_state import (
    PublicState,
    public_state,
    states_at_round_ends,
)
from pnp._games.vampire_radar.bots.weights import HunterWeights
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Attack, End, Event, Heal, Move, Shoot
from pnp._games.vampire_radar.rules.state import State
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell

_MOST_STAYING = 0.9  # Even a vampire that has camped for a long time may leave.


@dataclass(slots=True)
class Estimate:
    """What the hunters conclude from the public events. Nobody changes an estimate."""

    belief: Belief
    round: int
    # Each of the vampire's turns without an attack adds one to this, and a turn with one halves it.
    quiet_rounds: int

    def given(self, seen: Observation) -> "Estimate":
        """Return the estimate after an observation."""
        return Estimate(conditioned(self.belief, seen), self.round, self.quiet_rounds)


class MotionModel:
    """Predicts the belief after one of the vampire's turns."""

    def __init__(self, hiding: Hiding, skilled_hiding: Hiding, weights: HunterWeights) -> None:
        """The model expects `hiding`, except for the share of the belief that `weights` names."""
        self._hiding, self._skilled_hiding, self._weights = hiding, skilled_hiding, weights
        self._geometry = hiding.geometry

    def at_start(self) -> Belief:
        """Return the belief before the first round."""
        setup = self._geometry.setup
        belief = [0.0] * len(setup.grid.squares)
        self._add(belief, 1, setup.start_cells, self._hiding.at_start(public_state(State(setup))))
        return normalized(belief)

    def after_chain(self, belief: Belief, stops: tuple[Cell, ...], state: PublicState) -> Belief:
        """Return the belief after the vampire has attacked or healed on these cells.

        It hides near its last stop. How near depends on the moves that it needed to get there.
        """
        destinations, first, last = self._geometry.destinations, stops[0], stops[-1]
        in_a_turn, moves = destinations[facts.VAMPIRE_MOVES], facts.VAMPIRE_MOVES
        for origin, stop in pairwise(stops):
            moves -= in_a_turn[origin].moves_to_attack[stop]
        by_moves_left = [0] * (moves + 1)
        for origin, needed in in_a_turn[first].moves_to_attack.items():
            if needed < moves:
                by_moves_left[moves - needed] += belief[origin]
        after = [0.0] * len(belief)
        for left, weight in enumerate(by_moves_left):
            if not weight:
                continue
            cells = destinations[left][last].cells
            if skilled := weight * self._weights.skilled_share:
                odds = self._skilled_hiding.after_chain(state, last, left)
                self._add(after, skilled, cells, odds)
            self._add(after, weight - skilled, cells, self._hiding.after_chain(state, last, left))
        return normalized(after)

    def after_quiet_turn(
        self, belief: Belief, state: PublicState, round_number: int, quiet_rounds: int
    ) -> tuple[Odds, Belief]:
        """Return the vampire's odds of every cell in a turn without a chain, and the new belief."""
        hiding, skilled, share = self._hiding, self._skilled_hiding, self._weights.skilled_share
        odds = hiding.after_quiet_turn(state, round_number)
        after = self._diffused(belief, [(1, hiding, odds)], state, quiet_rounds)
        adjusted = hiding.adjusted_to_belief(state, odds, after)
        if adjusted is odds:
            return odds, after
        skilled_odds = skilled.after_quiet_turn(state, round_number)
        mixture = [(1 - share, hiding, adjusted), (share, skilled, skilled_odds)]
        return adjusted, self._diffused(belief, mixture, state, quiet_rounds)

    def _diffused(
        self,
        belief: Belief,
        mixture: list[tuple[float, Hiding, Odds]],
        state: PublicState,
        quiet_rounds: int,
    ) -> Belief:
        """Move each cell's weight to its destinations, for a mixture of kinds of vampire.

        The vampire made no attack, which is evidence against the cells from which it could have.
        """
        weights, pawns = self._weights, frozenset(chain(*state.pawns))
        destinations = self._geometry.destinations[facts.VAMPIRE_MOVES]
        sparing_a_pawn = exp(-weights.missed_attack / quiet_rounds)
        staying = min(1 - (1 - weights.staying_share) ** (quiet_rounds - 1), _MOST_STAYING)
        after = [0.0] * len(belief)
        for cell, prior in possible_cells(belief):
            cells = destinations[cell].cells
            weight = prior if pawns.isdisjoint(cells) else prior * sparing_a_pawn
            after[cell] += weight * staying
            moving = weight * (1 - staying)
            for share, hiding, every_cell in mixture:
                odds = hiding.odds_from_cell(every_cell, cell, facts.VAMPIRE_MOVES)
                self._add(after, share * moving, cells, odds)
        return normalized(after)

    def _add(self, belief: list[float], weight: float, cells: Sequence[Cell], odds: Odds) -> None:
        """Share a weight out among these cells: mostly by their odds, and partly evenly."""
        uniform = self._weights.uniform_share
        evenly, scale = weight * uniform / len(cells), weight * (1 - uniform) / sum(odds)
        for index, cell in enumerate(cells):
            belief[cell] += evenly + scale * odds[index]


class BayesFilter:
    """Follows the public events. An estimate depends on them alone, whoever has asked before."""

    def __init__(self, hiding: Hiding, skilled_hiding: Hiding, weights: HunterWeights) -> None:
        model = MotionModel(hiding, skilled_hiding, weights)
        self.after_quiet_turn = lru_cache(2048)(model.after_quiet_turn)
        self._after_chain = lru_cache(4096)(model.after_chain)
        self._geometry, self._camper_rounds = hiding.geometry, weights.camper_rounds
        self._first = Estimate(model.at_start(), round=1, quiet_rounds=0)
        # The filter remembers its last answer, since the next view usually adds only one event.
        self._last = self._first
        self._last_events: tuple[Event, ...] = ()

    def estimate(self, view: View) -> Estimate:
        """Return the estimate after the events of a hunter's view."""
        events, geometry = view.events, self._geometry
        estimate, count = self._last, len(self._last_events)
        if events[:count] != self._last_events:
            estimate, count = self._first, 0
        earlier_states: dict[int, PublicState] = {}
        for by, action, radar, hit in events[count:]:
            count += 1
            if type(action) is Move:
                if radar is not None:
                    estimate = estimate.given(geometry.radar_observations[action.to][radar])
            elif type(action) is Shoot:
                seen = geometry.shot_observation(action.origin, action.side, hit)
                estimate = estimate.given(seen)
            elif by == VAMPIRE and type(action) is End:
                if count == len(events):
                    state = public_state(view)
                else:
                    earlier_states = earlier_states or states_at_round_ends(view)
                    state = earlier_states[count]
                estimate = self._predicted(estimate, events, count, state)
        self._last, self._last_events = estimate, events
        return estimate

    def _predicted(
        self, before: Estimate, events: Sequence[Event], count: int, state: PublicState
    ) -> Estimate:
        """Return the estimate after the vampire's turn that ends with event number `count`."""
        stops: tuple[Cell, ...] = ()
        has_attacked, index = False, count - 2
        while isinstance(action := events[index].action, (Attack, Heal)):
            stops = (action.to, *stops)
            has_attacked = has_attacked or type(action) is Attack
            index -= 1
        quiet_rounds = before.quiet_rounds // 2 if has_attacked else before.quiet_rounds + 1
        if stops:
            belief = self._after_chain(before.belief, stops, state)
        else:
            _, belief = self.after_quiet_turn(before.belief, state, before.round, quiet_rounds)
            if 0 < self._camper_rounds <= quiet_rounds:
                belief = _assuming_a_camper(before.belief, belief)
        return Estimate(belief, before.round + 1, quiet_rounds)


def _assuming_a_camper(before: Belief, after: Belief) -> Belief:
    """Keep most of the old belief, for a vampire that has probably stopped moving."""
    pairs = zip(before, after, strict=True)
    return normalized([_MOST_STAYING * old + (1 - _MOST_STAYING) * new for old, new in pairs])
