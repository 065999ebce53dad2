"""Searching for a layout on which the first side wins a given share of skilled games."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from pnp._games.protocol import Game
from pnp._layouts.layout import Layout
from pnp._play.series import Runner, among_equals
from pnp._play.tally import Tally

# Games are counted in units of the game's EFFORT, never in seconds, so a seed fixes the result.
_HEATS = (
    (32, 1),
    (8, 4),
    (3, 10),
    (1, 35),
)  # how many candidates run in each heat, and for how long
_PARENTS = 3
_BUDGET = 280
_FRESH = 40
_GOOD_ENOUGH = 0.01
_REACHED = 0.02  # how far outside the fresh games' interval the target may lie


class Balanced(NamedTuple):
    layout: Layout
    fresh: Tally
    reached: bool


class _Candidate(NamedTuple):
    layout: Layout
    tally: Tally


def most_games(game: Game) -> int:
    """The search stops sooner when it is content."""
    return (_BUDGET + sum(size * units for size, units in _HEATS) + _FRESH) * game.generate.EFFORT


class Search:
    """A race: each heat gives more games to fewer candidates. The best breed the next race."""

    def __init__(
        self, game: Game, target: float, players: int, runner: Runner, rng: Random
    ) -> None:
        self._game, self._target, self._players = game, target, players
        self._runner, self._rng = runner, rng
        self._side = game.playtest.sides[0]
        self._spent = 0

    def _lean(self, candidate: _Candidate) -> float:
        return self._target - candidate.tally.rate(self._side)

    def _worst_miss(self, candidate: _Candidate) -> float:
        return max(abs(end - self._target) for end in candidate.tally.interval(self._side))

    def _could_be_on_target(self, tally: Tally) -> bool:
        low, high = tally.interval(self._side)
        return low - _REACHED <= self._target <= high + _REACHED

    def _play(self, layouts: list[Layout], units: int) -> list[Tally]:
        """Every call draws new seeds, so no game counts twice."""
        playtest, rng = self._game.playtest, self._rng
        matches = [
            among_equals(playtest, each, self._players, rng.getrandbits(64)) for each in layouts
        ]
        self._spent += units * len(layouts)
        return self._runner.run_all(matches, units * self._game.generate.EFFORT)

    def _heat(self, field: list[_Candidate], units: int) -> None:
        for candidate, tally in zip(
            field, self._play([c.layout for c in field], units), strict=True
        ):
            candidate.tally.merge(tally)
        field.sort(key=lambda candidate: abs(self._lean(candidate)))

    def _race(self, layouts: list[Layout]) -> list[_Candidate]:
        field = [_Candidate(layout, Tally()) for layout in dict.fromkeys(layouts)]
        for size, units in _HEATS:
            hopeful = [c for c in field[:size] if self._could_be_on_target(c.tally)]
            if not hopeful:
                break
            self._heat(field := hopeful, units)
        return field[:_PARENTS]

    def _offspring(self, parent: _Candidate) -> Layout:
        layout, lean = parent.layout, self._lean(parent)
        for _ in range(self._rng.randint(1, 1 + int(5 * abs(lean)))):
            layout = self._game.generate.vary(layout, self._rng, lean)
        return layout

    def run(self, acceptable: Callable[[Layout], bool]) -> Balanced:
        best: list[_Candidate] = []
        settled = sum(units for _, units in _HEATS) * self._game.generate.EFFORT
        while not best or self._spent < _BUDGET:
            entrants = [
                self._offspring(self._rng.choice(best))
                if best
                else self._game.generate.draw(self._rng)
                for _ in range(_HEATS[0][0])
            ]
            best += [
                candidate for candidate in self._race(entrants) if acceptable(candidate.layout)
            ]
            best = sorted(best, key=self._worst_miss)[:_PARENTS]
            if best and best[0].tally.games >= settled and abs(self._lean(best[0])) <= _GOOD_ENOUGH:
                break
        fresh = self._play([best[0].layout], _FRESH)[0]
        return Balanced(best[0].layout, fresh, self._could_be_on_target(fresh))
