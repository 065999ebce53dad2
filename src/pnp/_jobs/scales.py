"""Weighing layouts against a target share of wins, with as few games as will do."""

from collections.abc import Mapping, Sequence
from random import Random

from pnp._games import GAMES
from pnp._layouts.layout import Layout
from pnp._play.series import GameBatch, Runner, Series, Steps, among_equals
from pnp._play.tally import Tally

CLOSE = 0.02  # to the target, for the search to be content
ENTRANTS = 20  # of a race
# Shares of the count of games that settles a figure.
FIRST_SAMPLE, A_GLANCE, A_LOOK = 0.075, 0.2, 0.5
_SHARES = (FIRST_SAMPLE, A_GLANCE, A_LOOK, 1.0)  # after each of which `place` looks again
_HEATS = ((ENTRANTS, 0.04), (5, A_GLANCE), (2, A_LOOK))


class WinRateEstimator:
    """Effort is counted in games, never in seconds, so a seed fixes the result."""

    def __init__(self, game: str, target: float, level: str, runner: Runner, rng: Random) -> None:
        self._game, self.target, self._level = GAMES[game], target, level
        self._runner, self._rng = runner, rng
        self._side = self._game.playtest.sides[0]
        self._tallies: dict[tuple[Layout, int], Tally] = {}

    def game_of(self, layout: Layout, players: int) -> tuple[Layout, int]:
        """The same for two counts that play alike."""
        return layout.for_players(players), self._game.tuning.plays_as(players)

    def _series(self, layout: Layout, players: int) -> Series:
        """With a new seed, so that no game counts twice."""
        seed = self._rng.getrandbits(64)
        return among_equals(self._game.playtest, layout, players, seed, self._level)

    def tally(self, layout: Layout, players: int) -> Tally:
        return self._tallies.setdefault(self.game_of(layout, players), Tally())

    def lean(self, layout: Layout, players: int) -> float:
        """How much too often the first side has won."""
        return self.tally(layout, players).rate(self._side) - self.target

    def miss(self, layout: Layout, counts: Sequence[int]) -> float:
        return max(abs(self.lean(layout, players)) for players in counts)

    def weigh(self, layouts: Sequence[Layout], counts: Sequence[int], share: float) -> Steps[None]:
        """Bring each up to this share of the full count of games."""
        games = round(share * self._game.tuning.GAMES)
        cases = dict.fromkeys(self.game_of(layout, n) for layout in layouts for n in counts)
        wanted = [GameBatch(self._series(*c), range(self.tally(*c).games, games)) for c in cases]
        for case, tally in zip(cases, (yield from self._runner.stream(wanted)), strict=True):
            self.tally(*case).merge(tally)

    def place(self, layout: Layout, counts: Sequence[int], close: float = CLOSE) -> Steps[bool]:
        """Whether it is close to the target. It stops as soon as the answer is clearly no."""
        for share in _SHARES:
            yield from self.weigh([layout], counts, share)
            intervals = [self.tally(layout, players).interval(self._side) for players in counts]
            if not all(low - close <= self.target <= high + close for low, high in intervals):
                return False
        return self.miss(layout, counts) <= close

    def race(self, handicaps: Mapping[Layout, float], counts: Sequence[int]) -> Steps[Layout]:
        """The layout that is nearest the target. Each heat gives more games to fewer of them."""
        field = list(handicaps)
        for size, share in _HEATS:
            del field[size:]
            yield from self.weigh(field, counts, share)
            field.sort(key=lambda each: max(self.miss(each, counts), CLOSE) + handicaps[each])
        return field[0]

    def fresh(self, layout: Layout, counts: Sequence[int], share: float) -> Steps[dict[int, Tally]]:
        """From games that play no part in any choice."""
        games = range(round(share * self._game.tuning.GAMES))
        cases = list(dict.fromkeys(self.game_of(layout, players) for players in counts))
        tallies = yield from self._runner.stream(
            [GameBatch(self._series(*c), games) for c in cases]
        )
        return {players: tallies[cases.index(self.game_of(layout, players))] for players in counts}

    def learn(self, layout: Layout, fresh: Mapping[int, Tally]) -> None:
        for case, tally in {self.game_of(layout, n): tally for n, tally in fresh.items()}.items():
            self.tally(*case).merge(tally)
