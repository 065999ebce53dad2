"""The league's tricks, which are the habits that a person might try on the second evening.

A trick is a bot of the level under test with one habit changed, so that it loses nothing else.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from opponents import Camper
from pnp._games.vampire_radar.bots.chains import NOBODY, Chain
from pnp._games.vampire_radar.bots.geometry import Geometry
from pnp._games.vampire_radar.bots.hiding import Odds
from pnp._games.vampire_radar.bots.levels import BotFactory
from pnp._games.vampire_radar.bots.vampire import Position, TurnPlan
from pnp._games.vampire_radar.bots.weights import Weights, fitted
from pnp._games.vampire_radar.rules.actions import Attack
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._layouts.grid import Cell
from self_play import BotMaker

Trick = Callable[[str, Setup], BotMaker]  # It takes a level and a set-up.


def _hunter_weights(**changes: Callable[[float], float]) -> Trick:
    """Return hunters with some weights changed, each by a function of its old value."""

    def make(level: str, setup: Setup) -> BotMaker:
        weights = fitted()[level]
        new = {name: change(getattr(weights.hunters, name)) for name, change in changes.items()}
        hunters = replace(weights.hunters, **new)
        return BotFactory(level, setup, Weights(hunters, weights.vampire)).bot

    return make


def _expecting_the_safest_cell(level: str, setup: Setup) -> BotMaker:
    """Return hunters who expect a vampire that fears their shots four times as much."""
    weights = fitted()[level]
    costs = ["in_range", "first_shot", "second_shot", "later_shot"]
    costs += ["expected_hit", "expected_miss", "expected_death"]
    vampire = replace(weights.vampire, **{c: 4 * getattr(weights.vampire, c) for c in costs})
    return BotFactory(level, setup, Weights(replace(weights.hunters, uniform_share=0), vampire)).bot


def _vampire_weights(**changes: float) -> Trick:
    """Return a vampire with some weights replaced."""

    def make(level: str, setup: Setup) -> BotMaker:
        weights = fitted()[level]
        vampire = replace(weights.vampire, **changes)
        return BotFactory(level, setup, Weights(weights.hunters, vampire)).bot

    return make


def _chains_by(preference: Callable[[Chain], object]) -> Trick:
    """Return a vampire that picks its chain by this key first, and by the chain's value second."""

    def make(level: str, setup: Setup) -> BotMaker:
        factory = BotFactory(level, setup, fitted()[level])
        factory.vampire_policy.pick = lambda chains, _: max(
            chains, key=lambda each: (preference(each), each.value)
        )
        return factory.bot

    return make


def _odds_by(change: Callable[[Odds], Odds]) -> Trick:
    """Return a vampire that changes its odds of hiding with this function."""

    def make(level: str, setup: Setup) -> BotMaker:
        factory = BotFactory(level, setup, fitted()[level])
        factory.vampire_policy.final_odds = change
        return factory.bot

    return make


def _only_rank(rank: int) -> Callable[[Odds], Odds]:
    """Keep only the cells with the best odds (0), the second best (1) or the worst (-1)."""

    def change(odds: Odds) -> Odds:
        ranked = sorted(set(odds), reverse=True)
        return [each == ranked[min(rank, len(ranked) - 1)] for each in odds]

    return change


class _Place(NamedTuple):
    """A cell on which the vampire could hide."""

    geometry: Geometry
    cell: Cell
    origin: Cell  # The vampire's chain ends here.
    pawns: list[Cell]  # These pawns are left after the chain.

    def distance_to(self, others: Iterable[Cell]) -> int:
        grid = self.geometry.setup.grid
        return min((grid.distance(self.cell, other) for other in others), default=0)

    def route_length(self) -> int:
        return len(self.geometry.routes[self.origin][self.cell])

    def is_out_of_sight(self, others: Iterable[Cell]) -> bool:
        return self.geometry.in_sight[self.cell].isdisjoint(others)


def _hiding_by(score: Callable[[_Place], float]) -> Trick:
    """Return a vampire that draws evenly among the hiding places with the highest score."""

    def make(level: str, setup: Setup) -> BotMaker:
        factory = BotFactory(level, setup, fitted()[level])
        geometry, usual_plan = factory.geometry, factory.vampire_policy.new_plan

        def new_plan(position: Position) -> TurnPlan:
            plan, pawns = usual_plan(position), list(chain(*position.state.pawns))
            for action in plan.actions:
                if isinstance(action, Attack):
                    pawns.remove(action.to)
            cells = geometry.destinations[plan.moves_left][plan.cell].cells
            scores = [score(_Place(geometry, cell, plan.cell, pawns)) for cell in cells]
            return plan._replace(odds=[each == max(scores) for each in scores])

        factory.vampire_policy.new_plan = new_plan
        return factory.bot

    return make


HUNTER_TRICKS: dict[str, Trick] = {
    "fire at will": _hunter_weights(shot_cost=lambda w: w - 0.25),
    "sure shots only": _hunter_weights(shot_cost=lambda w: w + 0.4),
    "radar first": _hunter_weights(radar=lambda w: w + 0.5, from_radar=lambda w: 2 * w),
    "bullets first": _hunter_weights(pickup=lambda w: w + 0.4, from_bullet=lambda w: w + 0.05),
    "stick together": _hunter_weights(pawn_beside=lambda w: 0, pawn_near=lambda w: -0.05),
    "keep away": _hunter_weights(
        beside_vampire=lambda w: w + 0.3, in_vampire_reach=lambda w: w + 0.3
    ),
    "charge": _hunter_weights(from_vampire=lambda w: 0.05),
    "guard the bats": _hunter_weights(bat_beside=lambda w: -0.05),
    "every cell alike": _hunter_weights(uniform_share=lambda w: 1),
    "expect the safest cell": _expecting_the_safest_cell,
}
VAMPIRE_TRICKS: dict[str, Trick] = {
    "safest cell": _odds_by(_only_rank(0)),
    "second-safest cell": _odds_by(_only_rank(1)),
    "riskiest cell": _odds_by(_only_rank(-1)),
    "end anywhere": _odds_by(lambda odds: [1] * len(odds)),
    "all-out attack": _chains_by(lambda each: sum(stop.victim != NOBODY for stop in each.stops)),
    "hit and run": _chains_by(lambda each: (each.moves_left, bool(each.stops))),
    "two pawns or none": _chains_by(lambda each: len(each.stops) != 1),
    "camp in a dead end": lambda level, setup: lambda _, rng: Camper(setup, rng),
    "out of sight": _hiding_by(lambda p: p.is_out_of_sight(p.pawns)),
    "out of range": _hiding_by(lambda p: p.geometry.in_range_from[p.cell].isdisjoint(p.pawns)),
    "far from the pawns": _hiding_by(lambda p: p.distance_to(p.pawns)),
    "under their noses": _hiding_by(lambda p: -p.distance_to(p.pawns)),
    "stay put": _hiding_by(lambda p: p.cell == p.origin),
    "always run": _hiding_by(lambda p: p.route_length()),
    "hug the walls": _hiding_by(lambda p: -len(p.geometry.in_sight[p.cell])),
    "far from the radars": _hiding_by(lambda p: p.distance_to(p.geometry.setup.radars)),
    "never attack": _vampire_weights(kill=-99, from_pawn_per_round=0),
    "lie low, then strike": _vampire_weights(quiet_turn=10, quiet_turn_per_round=0.7),
    "bats first": _vampire_weights(heal=12, from_bat=3),
    "one hunter at a time": _vampire_weights(last_pawn=8, lost_bullet=4),
    # The tricks below are held out: no feature and no fit has been changed on their account.
    "beside a pawn": _hiding_by(lambda p: p.distance_to(p.pawns) == 1),
    "two from a pawn": _hiding_by(lambda p: p.distance_to(p.pawns) == 2),
    "round the corner": _hiding_by(
        lambda p: 2 * p.is_out_of_sight([p.origin]) + p.is_out_of_sight(p.pawns)
    ),
    "keep to the middle": _hiding_by(lambda p: p.cell in p.geometry.setup.start_cells),
    "on a radar": _hiding_by(lambda p: -p.distance_to(p.geometry.setup.radars)),
    "one step only": _hiding_by(lambda p: p.route_length() == 1),
    "amid the most pawns": _hiding_by(
        lambda p: sum(pawn in p.geometry.routes[p.cell] for pawn in p.pawns)
    ),
    "never heal": _vampire_weights(heal=-99, from_bat=0),
}
