"""Where the hunters believe the vampire is: a weight for each cell where it can be.

No cell that the rules allow ever loses its last point, so no vampire can empty a belief.
"""

from collections.abc import Iterable
from itertools import chain
from math import exp
from typing import NamedTuple

from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.table import Table, table_after, table_of
from pnp._games.vampire_radar.bots.weights import HunterWeights
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import VAMPIRE, Attack, End, Event, Heal, Move, Shoot
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell, Cells
from pnp._play.memory import remembering

Belief = tuple[tuple[Cell, int], ...]

# A belief's weights add up to about this, so that those along a line of fire fit in a byte.
SURE = 240


def shared_out(weights: Iterable[tuple[Cell, float]], total: float) -> Belief:
    scale = SURE / total
    return tuple([(cell, int(weight * scale + 0.5) or 1) for cell, weight in weights])


def _part(belief: Belief, cells: Cells, inside: bool) -> Belief:
    kept, total = [], 0
    for pair in belief:
        if (pair[0] in cells) is inside:
            kept.append(pair)
            total += pair[1]
    return belief if len(kept) == len(belief) else shared_out(kept, total)


class Knowledge(NamedTuple):
    events: tuple[Event, ...]  # from which the rest follows
    belief: Belief
    lull: int  # the vampire's turns since it last attacked


class Tracker:
    """Follows the public events. The answer depends on them alone, whoever asked before."""

    def __init__(self, hiding: Hiding, weights: HunterWeights) -> None:
        self._hiding, self._weights, self._atlas = hiding, weights, hiding.atlas
        setup = self._atlas.setup
        odds = hiding.at_start(table_after(setup, ()))
        belief: dict[Cell, float] = {}
        self._add(belief, 1, (*setup.lairs,), odds)
        self._latest = self._at_start = Knowledge((), shared_out(belief.items(), 1), 0)
        self.part = remembering(4096, self._part)
        self._after_vampire = remembering(1024, self._find_after_vampire)

    def _part(self, belief: Belief, cells: Cells, inside: bool) -> Belief:
        return _part(belief, cells, inside)

    def follow(self, view: View) -> Knowledge:
        """`view` is a hunter's."""
        events = view.events
        seen, belief, lull = self._latest
        if events[: len(seen)] != seen:
            seen, belief, lull = self._at_start
        for index in range(len(seen), len(events)):
            by, action, radar, hit = events[index]
            if type(action) is Move:
                if radar is not None:
                    belief = self.part(belief, self._atlas.rings[action.to][radar], True)
            elif type(action) is Shoot:
                line = view.setup.lines_of_fire[action.origin][action.side]
                belief = self.part(belief, line, bool(hit))
            elif by == VAMPIRE and type(action) is End:
                is_now = index == len(events) - 1
                table = table_of(view) if is_now else table_after(view.setup, events[:index])
                stops: tuple[Cell, ...] = ()
                lull += 1
                while isinstance(stop := events[index - len(stops) - 1].action, Attack | Heal):
                    stops = (stop.to, *stops)
                    lull *= type(stop) is Heal
                if stops:
                    belief = self._after_raid(belief, stops, table)
                else:
                    round_number = sum(e == events[index] for e in events[: index + 1])
                    belief = self._after_vampire(belief, table, round_number, lull)
        self._latest = known = Knowledge(events, belief, lull)
        return known

    def _after_raid(self, belief: Belief, stops: tuple[Cell, ...], table: Table) -> Belief:
        """It hides near its last stop: how near depends on where it set out from."""
        atlas = self._atlas
        tolls, left, last = atlas.tolls[-1], facts.VAMPIRE_MOVES, stops[0]
        for stop in stops[1:]:
            left -= tolls[last][stop]
            last = stop
        by_moves, total, first = [0] * (left + 1), 0, tolls[stops[0]]
        for cell, weight in belief:
            if cell in first and first[cell] < left:
                by_moves[left - first[cell]] += weight
                total += weight
        after: dict[Cell, float] = {}
        for moves, weight in enumerate(by_moves):
            if weight:
                ends = atlas.ends[moves][last]
                self._add(after, weight, ends, self._hiding.odds(table, ends))
        return shared_out(after.items(), total)

    def _find_after_vampire(
        self, belief: Belief, table: Table, round_number: int, lull: int
    ) -> Belief:
        """It made no raid, which speaks against the cells from which it could have."""
        weights, pawns = self._weights, frozenset(chain(*table[0]))
        sparing, staying = exp(-weights.passed_up / lull), weights.lingers * (lull - 1) / lull
        after: dict[Cell, float] = {}
        for cell, weight in belief:
            ends = self._atlas.ends[-1][cell]
            share = weight * (1 if pawns.isdisjoint(ends) else sparing)
            odds = self._hiding.stalking(table, ends, round_number)
            self._add(after, share * (1 - staying), ends, odds)
            after[cell] += share * staying
        return shared_out(after.items(), sum(after.values()))

    def _add(
        self, belief: dict[Cell, float], weight: float, ends: tuple[Cell, ...], odds: Odds
    ) -> None:
        floor = self._weights.floor
        evenly, scale = weight * floor / len(ends), weight * (1 - floor) / sum(odds)
        for end, chance in zip(ends, odds, strict=True):
            belief[end] = belief.get(end, 0) + evenly + scale * chance
