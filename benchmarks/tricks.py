"""Opponents for the league: what a person tries on the second evening, and one who reads minds.

A trick is a bot of the level under test with one habit changed, so that it loses nothing else.
"""

from collections.abc import Callable
from math import exp
from random import Random

from pnp._games.vampire_radar.bots.hiding import Odds
from pnp._games.vampire_radar.bots.levels import EXPERT, School, school_of
from pnp._games.vampire_radar.bots.raids import BAT, Raid
from pnp._games.vampire_radar.bots.table import table_of
from pnp._games.vampire_radar.bots.vampire import Vampire
from pnp._games.vampire_radar.bots.weights import Weights, fitted
from pnp._games.vampire_radar.rules.actions import END, VAMPIRE, Action, Glide
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._games.vampire_radar.rules.view import View
from sparring import Camper

# From a level and a set-up, what makes a bot from a seat and a random stream.
Player = Callable[[str, Setup], Callable]


def _hunters(**changes: Callable[[float], float]) -> Player:
    def make(level: str, setup: Setup) -> Callable:
        own, vampire = fitted()[level]
        own = own._replace(**{name: new(getattr(own, name)) for name, new in changes.items()})
        return School(level, setup, Weights(own, vampire)).bot

    return make


def _sure_of_the_safest(level: str, setup: Setup) -> Callable:
    """Hunters who expect a vampire that is four times as choosy."""
    own, vampire = fitted()[level]
    costs = ("shot", "second_shot", "tipped_off", "struck", "decoy", "lethal")
    choosy = vampire._replace(**{name: 4 * getattr(vampire, name) for name in costs})
    return School(level, setup, Weights(own._replace(floor=0), choosy)).bot


def _vampire(
    hide: Callable[[Odds], Odds] | None = None, prefer: Callable[[Raid], object] | None = None
) -> Player:
    def make(level: str, setup: Setup) -> Callable:
        school = School(level, setup, fitted()[level])
        if hide:
            school.schemer.weigh = hide
        if prefer:
            school.schemer.pick = lambda raids, *_: max(raids, key=lambda r: (prefer(r), r[0]))
        return school.bot

    return make


def _ranked(place: int) -> Callable[[Odds], Odds]:
    """Only the cells with the best odds (0), the second best (1) or the worst (-1)."""

    def hide(odds: Odds) -> Odds:
        ranks = sorted(set(odds), reverse=True)
        return [chance == ranks[min(place, len(ranks) - 1)] for chance in odds]

    return hide


HUNTER_TRICKS: dict[str, Player] = {
    "fire at will": _hunters(shot=lambda w: w - 0.25),
    "sure shots only": _hunters(shot=lambda w: w + 0.4),
    "radar first": _hunters(clue=lambda w: w + 0.5, off_radar=lambda w: 2 * w),
    "bullets first": _hunters(pickup=lambda w: w + 0.4, off_bullet=lambda w: w + 0.05),
    "stick together": _hunters(touching=lambda w: 0, close=lambda w: -0.05),
    "keep away": _hunters(bitten=lambda w: w + 0.3, reached=lambda w: w + 0.3),
    "charge": _hunters(far=lambda w: 0.05),
    "guard the bats": _hunters(by_bat=lambda w: -0.05),
    "every cell alike": _hunters(floor=lambda w: 1),
    "expect the safest cell": _sure_of_the_safest,
}
VAMPIRE_TRICKS: dict[str, Player] = {
    "safest cell": _vampire(hide=_ranked(0)),
    "second-safest cell": _vampire(hide=_ranked(1)),
    "riskiest cell": _vampire(hide=_ranked(-1)),
    "end anywhere": _vampire(hide=lambda odds: [1] * len(odds)),
    "all-out attack": _vampire(prefer=lambda raid: sum(who != BAT for _, who in raid[1])),
    "hit and run": _vampire(prefer=lambda raid: (raid[2], bool(raid[1]))),
    "two pawns or none": _vampire(prefer=lambda raid: len(raid[1]) != 1),
    "camp in a dead end": lambda level, setup: lambda _, rng: Camper(setup, rng),
}


class MindReader(Vampire):
    """Before it hides, it plays out the next round against copies of the expert hunters.

    The copies have random streams of their own. `trust` is the cost of each hit that they score.
    """

    TRIES = 2

    def __init__(self, school: School, trust: float, rng: Random) -> None:
        super().__init__(school.schemer, rng)
        self._trust, self._rng = trust, rng

    def _plan_turn(self, view: View) -> list[Action]:
        state, schemer = State(view.setup), self._schemer
        for event in view.events:
            state.apply(event.action)
        if view.secret is None:
            plans = [[start] for start in view.setup.starts]
            odds = schemer.hiding.at_start(table_of(view))
        else:
            raid, cell, moves, sums = schemer.scheme(schemer.position(view, view.secret))
            routes = [schemer.atlas.routes[cell][end] for end in schemer.atlas.ends[moves][cell]]
            plans = [[*raid, *map(Glide, r), *[END] * (len(r) < moves)] for r in routes]
            odds = [after - before for before, after in zip((0, *sums), sums, strict=False)]
        hits = [sum(self._hits(state, plan) for _ in range(self.TRIES)) for plan in plans]
        odds = [o * exp(-self._trust * h / self.TRIES) for o, h in zip(odds, hits, strict=True)]
        return self._rng.choices(plans, odds)[0][::-1]

    def _hits(self, state: State, plan: list[Action]) -> int:
        state, copies = state.copy(), school_of(EXPERT, state.setup)
        for action in plan:
            if state.to_act == VAMPIRE:
                state.apply(action)
        life, bots = state.life, {seat: copies.bot(seat, self._rng) for seat in state.setup.hunters}
        while state.to_act not in (VAMPIRE, None):
            state.apply(bots[state.to_act].choose(state.view(state.to_act)))
        return life - state.life
