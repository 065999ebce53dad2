"""The vampire: it picks a raid, and draws where to hide after it."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from math import log
from operator import mul
from random import Random
from typing import NamedTuple

from pnp._games.vampire_radar.bots.belief import Belief
from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.notebook import Notebook
from pnp._games.vampire_radar.bots.raids import BAT, Raid, Raider, after_raid
from pnp._games.vampire_radar.bots.table import Table, table_of
from pnp._games.vampire_radar.bots.tracking import Tracker, made_public
from pnp._games.vampire_radar.rules.actions import END, Action, Attack, Glide, Heal
from pnp._games.vampire_radar.rules.view import Secret, View
from pnp._layouts.grid import Cell

# A raid's actions; the cell and the moves that they leave; and the odds of each hiding place
# from there, added up.
Scheme = tuple[tuple[Action, ...], Cell, int, tuple[float, ...]]

# Making an action takes longer than finding it again.
_glide, _attack, _heal = cache(Glide), cache(Attack), cache(Heal)


class Position(NamedTuple):
    table: Table
    cell: Cell
    moves: int
    round: int
    belief: Belief = b""  # the hunters', for a vampire that follows it
    lull: int = 0


class Schemer:
    """What a vampire would do in a position, up to the draw of its hiding place."""

    effort = 6  # raids

    def __init__(self, raider: Raider) -> None:
        self.raider, self.hiding, self.atlas = raider, raider.hiding, raider.hiding.atlas
        self.known: Notebook[Scheme] = Notebook(8000)

    def position(self, view: View, secret: Secret) -> Position:
        return Position(table_of(view), *secret, view.round)

    def scheme(self, position: Position) -> Scheme:
        raid = self.pick(self.raider.search(*position[:4], self.effort), position)
        (_, stops, moves), cell = raid, position.cell
        actions: list[Action] = []
        for stop, seat in stops:
            actions += map(_glide, self.atlas.routes[cell][stop][:-1])
            actions.append(_heal(stop) if seat == BAT else _attack(stop, seat))
            cell = stop
        odds = self.weigh(self.odds(raid, position))
        return tuple(actions), cell, moves, tuple(accumulate(odds))

    def pick(self, raids: list[Raid], position: Position) -> Raid:
        return max(raids)

    def odds(self, raid: Raid, position: Position) -> Odds:
        """For the cells where it can end its turn after this raid."""
        _, stops, moves = raid
        if stops:
            table = after_raid(position.table, stops, self.atlas.setup.max_life)
            return self.hiding.odds(table, stops[-1][0], moves)
        odds = map(self.waiting(position).__getitem__, self.atlas.ends[moves][position.cell])
        return list(map(mul, odds, self.hiding.strides[moves][position.cell]))

    def waiting(self, position: Position) -> Odds:
        return self.hiding.stalking(position.table, position.round)

    def weigh(self, odds: Odds) -> Odds:
        """The odds that it really draws by."""
        return odds


class WarySchemer(Schemer):
    """Searches further, follows what the hunters know, and looks again at the best raids."""

    effort = 100
    second_looks = 3

    def __init__(self, raider: Raider, wary: Hiding, tracker: Tracker) -> None:
        super().__init__(raider)
        self.hiding, self._plain, self._tracker = wary, Schemer(raider), tracker

    def position(self, view: View, secret: Secret) -> Position:
        _, belief, _, lull = self._tracker.follow(view._replace(events=made_public(view.events)))
        return Position(table_of(view), *secret, view.round, belief, lull)

    def pick(self, raids: list[Raid], position: Position) -> Raid:
        def worth(raid: Raid) -> float:
            plain, wary = self._plain.odds(raid, position), self.odds(raid, position)
            return raid[0] + self.hiding.weights.foresight * log(sum(wary) / sum(plain))

        best = sorted(raids, reverse=True)[: self.second_looks]
        return max(best, key=worth) if len(best) > 1 else best[0]

    def waiting(self, position: Position) -> Odds:
        table, _, _, round_number, belief, lull = position
        return self._tracker.waiting(belief, table, round_number, lull + 1)[0]


class Vampire:
    def __init__(self, schemer: Schemer, rng: Random) -> None:
        self._schemer, self._random = schemer, rng.random
        self._plan: list[Action] = []  # the next action last
        self._advised: Action = END
        self._events_due = 0

    def choose(self, view: View) -> Action:
        events, plan = view.events, self._plan
        if not (plan and len(events) == self._events_due and events[-1].action == self._advised):
            plan = self._plan = self._plan_turn(view)
        self._advised, self._events_due = plan.pop(), len(events) + 1
        return self._advised

    def _plan_turn(self, view: View) -> list[Action]:
        schemer = self._schemer
        if view.secret is None:
            sums = list(accumulate(schemer.weigh(schemer.hiding.at_start(table_of(view)))))
            return [view.setup.starts[self._draw(sums)]]
        position = schemer.position(view, view.secret)
        scheme = schemer.known.get(position) or schemer.known.note(
            position, schemer.scheme(position)
        )
        raid, cell, moves, odds = scheme
        route = schemer.atlas.routes[cell][schemer.atlas.ends[moves][cell][self._draw(odds)]]
        plan = [*raid, *map(_glide, route)]
        if len(route) < moves:
            plan.append(END)
        plan.reverse()
        return plan

    def _draw(self, sums: Sequence[float]) -> int:
        return bisect(sums, self._random() * sums[-1], 0, len(sums) - 1)
