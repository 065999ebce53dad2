"""Keeping the hunters' belief up to date with the public events."""

from itertools import chain
from math import exp
from operator import mul

from pnp._games.vampire_radar.bots.belief import Belief, narrowed, shared_out, suspects
from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.table import Table, table_after, table_of
from pnp._games.vampire_radar.bots.weights import HunterWeights
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Attack, End, Event, Heal, Move, Shoot
from pnp._games.vampire_radar.rules.state import HAS_FINISHED, HAS_STARTED
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell
from pnp._play.memory import remembering

# The public events, and what follows from them: the belief, the round, and the lull. Each of the
# vampire's turns without an attack adds one to that, and a turn with one halves it.
Knowledge = tuple[tuple[Event, ...], Belief, int, int]

_MOST_STAYING = 0.9  # a camper may yet leave


def made_public(events: tuple[Event, ...]) -> tuple[Event, ...]:
    """The vampire's events as the hunters saw them, as far as the hunters' last."""
    public, turn = [HAS_STARTED], []
    has_moved = False
    for event in events[1:]:
        if event.by == VAMPIRE:
            has_moved = True
            if isinstance(event.action, (Attack, Heal)):
                turn.append(event)
            continue
        if has_moved:
            public += (*turn, HAS_FINISHED)
            turn, has_moved = [], False
        public.append(event)
    return tuple(public)


class Tracker:
    """Follows the public events. The answer depends on them alone, whoever asked before."""

    def __init__(self, hiding: Hiding, plainer: Hiding, weights: HunterWeights) -> None:
        """It expects the odds of `hiding`, and for a share of the belief those of `plainer`."""
        self._hiding, self._plainer = hiding, plainer
        self._weights, self._atlas = weights, hiding.atlas
        setup, belief = self._atlas.setup, [0.0] * len(self._atlas.dots)
        self._add(belief, 1, (*setup.lairs,), hiding.at_start(table_after(setup, ())))
        self._at_start: Knowledge = (), shared_out(belief), 1, 0
        self._latest: Knowledge = self._at_start
        self.waiting = remembering(2048, self._waiting)
        self._after_raid = remembering(4096, self._find_after_raid)

    def follow(self, view: View) -> Knowledge:
        """`view` is a hunter's."""
        events = view.events
        seen, belief, round_number, lull = self._latest
        if events[: (index := len(seen))] != seen:
            (_, belief, round_number, lull), index = self._at_start, 0
        for by, action, radar, hit in events[index:]:
            index += 1
            if type(action) is Move:
                if radar is not None:
                    belief = narrowed(belief, self._atlas.rings[action.to][radar])
            elif type(action) is Shoot:
                belief = narrowed(
                    belief, self._atlas.verdicts(action.origin, action.side)[bool(hit)]
                )
            elif by == VAMPIRE and type(action) is End:
                is_now = index == len(events)
                table = table_of(view) if is_now else table_after(view.setup, events[:index])
                stops: tuple[Cell, ...] = ()
                has_attacked = False
                while isinstance(stop := events[index - len(stops) - 2].action, (Attack, Heal)):
                    stops = (stop.to, *stops)
                    has_attacked |= type(stop) is Attack
                lull = lull // 2 if has_attacked else lull + 1
                if stops:
                    belief = self._after_raid(belief, stops, table)
                else:
                    belief = self._after_waiting(belief, table, round_number, lull)
                round_number += 1
        self._latest = known = events, belief, round_number, lull
        return known

    def _find_after_raid(self, belief: Belief, stops: tuple[Cell, ...], table: Table) -> Belief:
        """It hides near its last stop: how near depends on where it set out from."""
        atlas = self._atlas
        tolls, left, last = atlas.tolls[-1], facts.VAMPIRE_MOVES, stops[0]
        for stop in stops[1:]:
            left -= tolls[last][stop]
            last = stop
        by_moves, first = [0] * (left + 1), tolls[stops[0]]
        for cell, toll in first.items():
            if toll < left:
                by_moves[left - toll] += belief[cell]
        after = [0.0] * len(belief)
        for moves, weight in enumerate(by_moves):
            if weight:
                ends = atlas.ends[moves][last]
                if plainer := weight * self._weights.plainer:
                    self._add(after, plainer, ends, self._plainer.odds(table, last, moves))
                self._add(after, weight - plainer, ends, self._hiding.odds(table, last, moves))
        return shared_out(after)

    def _after_waiting(self, belief: Belief, table: Table, round_number: int, lull: int) -> Belief:
        after = self.waiting(belief, table, round_number, lull)[1]
        if not 0 < self._weights.patience <= lull:
            return after
        pairs = zip(belief, after, strict=True)
        return shared_out([_MOST_STAYING * old + (1 - _MOST_STAYING) * new for old, new in pairs])

    def _waiting(
        self, belief: Belief, table: Table, round_number: int, lull: int
    ) -> tuple[Odds, Belief]:
        """For a turn without a raid: the vampire's odds for every cell, and the belief after it."""
        odds = self._hiding.stalking(table, round_number)
        after = self._spread(belief, [(1, self._hiding, odds)], table, lull)
        if (warier := self._hiding.second_thoughts(table, odds, after)) is odds:
            return odds, after
        share, plainer = self._weights.plainer, self._plainer.stalking(table, round_number)
        kinds = [(1 - share, self._hiding, warier), (share, self._plainer, plainer)]
        return warier, self._spread(belief, kinds, table, lull)

    def _spread(
        self, belief: Belief, kinds: list[tuple[float, Hiding, Odds]], table: Table, lull: int
    ) -> Belief:
        """`kinds` of vampire, each with its share and its odds.

        That it made no raid speaks against the cells from which it could have.
        """
        weights, pawns, reaches = self._weights, frozenset(chain(*table[0])), self._atlas.ends[-1]
        sparing = exp(-weights.passed_up / lull)
        staying = min(1 - (1 - weights.lingers) ** (lull - 1), _MOST_STAYING)
        after = [0.0] * len(reaches)
        for cell, weight in suspects(belief):
            ends = reaches[cell]
            share = weight if pawns.isdisjoint(ends) else weight * sparing
            after[cell] += share * staying
            share *= 1 - staying
            for part, hiding, odds in kinds:
                own = list(map(mul, map(odds.__getitem__, ends), hiding.strides[-1][cell]))
                self._add(after, part * share, ends, own)
        return shared_out(after)

    def _add(self, belief: list[float], weight: float, ends: tuple[Cell, ...], odds: Odds) -> None:
        floor = self._weights.floor
        evenly, scale = weight * floor / len(ends), weight * (1 - floor) / sum(odds)
        for index, end in enumerate(ends):
            belief[end] += evenly + scale * odds[index]
