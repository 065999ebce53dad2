"""Opponents for the league: what a person tries on the second evening, and one who reads minds.

A trick is a bot of the level under test with one habit changed, so that it loses nothing else.
"""

from collections.abc import Callable, Iterable
from itertools import accumulate, chain
from math import exp
from random import Random

from pnp._games.vampire_radar.bots.atlas import Atlas
from pnp._games.vampire_radar.bots.hiding import Odds
from pnp._games.vampire_radar.bots.levels import EXPERT, School, school_of
from pnp._games.vampire_radar.bots.raids import BAT, Raid
from pnp._games.vampire_radar.bots.table import table_of
from pnp._games.vampire_radar.bots.vampire import Position, Scheme, Vampire
from pnp._games.vampire_radar.bots.weights import Weights, fitted
from pnp._games.vampire_radar.rules.actions import END, VAMPIRE, Action, Attack, Glide
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell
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
    costs = ("in_range", "shot", "second_shot", "tipped_off", "struck", "decoy", "lethal")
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


def _hiding(like: Callable[[Atlas, Cell, Cell, list[Cell]], float]) -> Player:
    """Among the cells that it likes best, given where its raid ends and the pawns that are left."""

    def make(level: str, setup: Setup) -> Callable:
        school = School(level, setup, fitted()[level])
        atlas, usual = school.hiding.atlas, school.schemer.scheme

        def scheme(position: Position) -> Scheme:
            raid, cell, moves, _ = usual(position)
            pawns = list(chain(*position.table[0]))
            for action in raid:
                if isinstance(action, Attack):
                    pawns.remove(action.to)
            liked = [like(atlas, end, cell, pawns) for end in atlas.ends[moves][cell]]
            return raid, cell, moves, tuple(accumulate(each == max(liked) for each in liked))

        school.schemer.scheme = scheme
        return school.bot

    return make


def _nearest(atlas: Atlas, cell: Cell, others: Iterable[Cell]) -> int:
    return min((atlas.setup.grid.distance(cell, other) for other in others), default=0)


def _round_the_corner(atlas: Atlas, end: Cell, cell: Cell, pawns: list[Cell]) -> int:
    return 2 * (end not in atlas.in_sight[cell]) + atlas.in_sight[end].isdisjoint(pawns)


def _minded(**changes: float) -> Player:
    """A vampire that values its raids otherwise."""

    def make(level: str, setup: Setup) -> Callable:
        hunters, own = fitted()[level]
        return School(level, setup, Weights(hunters, own._replace(**changes))).bot

    return make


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
    "out of sight": _hiding(lambda atlas, end, _, pawns: atlas.in_sight[end].isdisjoint(pawns)),
    "out of range": _hiding(lambda atlas, end, _, pawns: atlas.in_cover[end].isdisjoint(pawns)),
    "far from the pawns": _hiding(lambda atlas, end, _, pawns: _nearest(atlas, end, pawns)),
    "under their noses": _hiding(lambda atlas, end, _, pawns: -_nearest(atlas, end, pawns)),
    "stay put": _hiding(lambda _, end, cell, __: end == cell),
    "always run": _hiding(lambda atlas, end, cell, _: len(atlas.routes[cell][end])),
    "hug the walls": _hiding(lambda atlas, end, *_: -len(atlas.in_sight[end])),
    "far from the radars": _hiding(lambda atlas, end, *_: _nearest(atlas, end, atlas.setup.radars)),
    "never attack": _minded(kill=-99, stalk=0),
    "lie low, then strike": _minded(unseen=10, urge=0.7),
    "bats first": _minded(heal=12, off_bat=3),
    "one hunter at a time": _minded(last_pawn=8, disarm=4),
    # The bots were fitted before those below were written.
    "beside a pawn": _hiding(lambda atlas, end, _, pawns: _nearest(atlas, end, pawns) == 1),
    "two from a pawn": _hiding(lambda atlas, end, _, pawns: _nearest(atlas, end, pawns) == 2),
    "round the corner": _hiding(_round_the_corner),
    "keep to the middle": _hiding(lambda atlas, end, *_: end in atlas.setup.lairs),
    "on a radar": _hiding(lambda atlas, end, *_: -_nearest(atlas, end, atlas.setup.radars)),
    "one step only": _hiding(lambda atlas, end, cell, _: len(atlas.routes[cell][end]) == 1),
    "amid the most pawns": _hiding(
        lambda atlas, end, _, pawns: sum(pawn in atlas.routes[end] for pawn in pawns)
    ),
    "never heal": _minded(heal=-99, off_bat=0),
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
