"""The vampire: it picks a raid, a chain of attacks and heals, and draws where to hide after it."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import log
from operator import itemgetter
from random import Random
from typing import NamedTuple

from pnp._games.vampire_radar.bots.hiding import Hiding, Odds
from pnp._games.vampire_radar.bots.maps import Route
from pnp._games.vampire_radar.bots.table import Table, table_of
from pnp._games.vampire_radar.bots.weights import VampireWeights
from pnp._games.vampire_radar.rules.actions import END, Action, Attack, Glide, Heal, Start
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell

# What it takes, the table that it leaves, where it ends, the moves left, and its stops:
# a cell, and the hunter who loses a pawn there or 0 for a bat token.
Raid = tuple[float, Table, Cell, int, tuple[tuple[Cell, int], ...]]

_booty = itemgetter(0)


class Search(NamedTuple):
    """How hard a vampire thinks."""

    followed: int  # raids of each length that it tries to lengthen
    compared: int  # the richest raids, whose hiding places it looks at
    stepping_stones: bool  # whether it thinks of taking a bat token that it has no room for


class Vampire:
    def __init__(self, hiding: Hiding, search: Search, rng: Random) -> None:
        self._hiding, self._search, self._rng = hiding, search, rng
        self._atlas = hiding.atlas
        self._weights: VampireWeights = hiding.weights
        self._plan: list[Action] = []  # the next action last
        self._advised: Action = END
        self._events_due = 0

    def choose(self, view: View) -> Action:
        if view.secret is None:
            return Start(self._draw(view.setup.lairs, self._hiding.at_start(table_of(view))))
        events = view.events
        if not (
            self._plan and len(events) == self._events_due and events[-1].action == self._advised
        ):
            self._plan = self._plan_turn(table_of(view), *view.secret, view.round)[::-1]
        self._advised, self._events_due = self._plan.pop(), len(events) + 1
        return self._advised

    def _plan_turn(self, table: Table, cell: Cell, moves: int, round_number: int) -> list[Action]:
        raid = self._pick_raid((0.0, table, cell, moves, ()), round_number)
        routes, plan = self._atlas.routes, list[Action]()
        for stop, hunter in raid[4]:
            plan += map(Glide, routes[cell][stop][:-1])
            plan.append(Attack(stop, hunter) if hunter else Heal(stop))
            cell = stop
        if any(raid[1][0]):
            route: Route = routes[cell][self._pick_end(raid, round_number)]
            plan += map(Glide, route)
            if len(route) < raid[3]:
                plan.append(END)
        return plan

    def _pick_raid(self, no_raid: Raid, round_number: int) -> Raid:
        raids = self._raids(no_raid)
        if not raids:
            return no_raid
        weights, odds, ends = self._weights, self._hiding.odds, self._atlas.ends
        waiting = (weights.unseen - weights.urge * round_number, *no_raid[1:])
        best, choice = -1e9, no_raid
        for raid in (*raids[: self._search.compared], waiting):
            booty, table, cell, moves, _ = raid
            if not any(table[0]):
                return raid
            safety = log(sum(odds(table, ends[moves][cell])))
            if (worth := booty + safety * (1 + weights.caution / table[3])) > best:
                best, choice = worth, raid
        return choice

    def _pick_end(self, raid: Raid, round_number: int) -> Cell:
        _, table, cell, moves, stops = raid
        ends = self._atlas.ends[moves][cell]
        if stops:
            return self._draw(ends, self._hiding.odds(table, ends))
        return self._draw(ends, self._hiding.stalking(table, ends, round_number))

    def _draw(self, cells: Sequence[Cell], odds: Odds) -> Cell:
        sums = list(accumulate(odds))
        return cells[bisect(sums, self._rng.random() * sums[-1], hi=len(cells) - 1)]

    def _raids(self, no_raid: Raid) -> list[Raid]:
        """The richest first; or only one that takes every pawn."""
        raids: list[Raid] = []
        longest = [no_raid]
        while longest:
            found: dict[tuple[Table, Cell, int], Raid] = {}
            for raid in longest:
                if not any(raid[1][0]):
                    return [raid]
                for longer in self._one_more(raid):
                    found[longer[1:4]] = longer
            longest = sorted(found.values(), key=_booty, reverse=True)[: self._search.followed]
            raids += longest
        raids.sort(key=_booty, reverse=True)
        return raids

    def _one_more(self, raid: Raid) -> list[Raid]:
        booty, (pawns, hands, bats, life), cell, moves, stops = raid
        weights, longer = self._weights, []
        # The last step to a pawn or a token is free, and the last move would end the turn.
        within = self._atlas.tolls[moves][cell]
        for index, cells in enumerate(pawns):
            for pawn in cells:
                if pawn in within:
                    at, toll = cells.index(pawn), within[pawn]
                    rest, held = cells[:at] + cells[at + 1 :], hands
                    gain = weights.kill - weights.spare_move * toll
                    if not rest:
                        gain += weights.last_pawn + weights.disarm * hands[index]
                        held = (*hands[:index], 0, *hands[index + 1 :])
                    table = (*pawns[:index], rest, *pawns[index + 1 :]), held, bats, life
                    stop = pawn, index + 1
                    longer.append((booty + gain, table, pawn, moves - toll, (*stops, stop)))
        is_hurt = life < self._atlas.setup.max_life
        if is_hurt or self._search.stepping_stones:
            for bat, toll in within.items():
                if bat in bats:
                    gain = weights.heal if is_hurt else -weights.wasted_bat
                    gain -= weights.spare_move * toll
                    table = pawns, hands, bats - {bat}, life + is_hurt
                    longer.append((booty + gain, table, bat, moves - toll, (*stops, (bat, 0))))
        return longer
