"""Estimates how far layouts are from a target win rate, with as few games as possible."""

from collections.abc import Mapping, Sequence
from random import Random

from pnp._games import GAMES
from pnp._layouts.layout import Layout
from pnp._play.series import GameBatch, Runner, Series, Steps, among_equals
from pnp._play.tally import Tally

TOLERANCE = 0.02  # The search is content with a win rate this near to the target.
CANDIDATES = 20  # Successive halving starts with at most this many layouts.
# These are fractions of a full sample, which is the game's `tuning.GAMES`.
SMALL_SAMPLE, MEDIUM_SAMPLE, LARGE_SAMPLE = 0.075, 0.2, 0.5
_TEST_STAGES = (
    SMALL_SAMPLE,
    MEDIUM_SAMPLE,
    LARGE_SAMPLE,
    1.0,
)  # `is_near_target` tests after each of these.
# Each round of successive halving keeps this many layouts, and plays this much of a sample.
_HALVING_ROUNDS = ((CANDIDATES, 0.04), (5, MEDIUM_SAMPLE), (2, LARGE_SAMPLE))


class WinRateEstimator:
    """Plays games on demand, and keeps a tally for each layout and number of players.

    Effort is counted in games and never in seconds, so a seed fixes the result.
    """

    def __init__(self, game: str, target: float, level: str, runner: Runner, rng: Random) -> None:
        self._game, self.target, self._level = GAMES[game], target, level
        self._runner, self._rng = runner, rng
        self._side = self._game.playtest.sides[0]
        self._tallies: dict[tuple[Layout, int], Tally] = {}

    def _key(self, layout: Layout, players: int) -> tuple[Layout, int]:
        """Returns a tally's key. Player counts that play alike have the same key."""
        return layout.for_players(players), self._game.tuning.plays_as(players)

    def _series(self, layout: Layout, players: int) -> Series:
        """Returns a series with a new seed, so that no game is counted twice."""
        seed = self._rng.getrandbits(64)
        return among_equals(self._game.playtest, layout, players, seed, self._level)

    def tally(self, layout: Layout, players: int) -> Tally:
        return self._tallies.setdefault(self._key(layout, players), Tally())

    def signed_error(self, layout: Layout, players: int) -> float:
        """Returns the first side's win rate minus the target."""
        return self.tally(layout, players).rate(self._side) - self.target

    def error(self, layout: Layout, counts: Sequence[int]) -> float:
        """Returns the largest distance from the target among these numbers of players."""
        return max(abs(self.signed_error(layout, players)) for players in counts)

    def sample(
        self, layouts: Sequence[Layout], counts: Sequence[int], fraction: float
    ) -> Steps[None]:
        """Plays games until each layout has this fraction of a full sample."""
        games = round(fraction * self._game.tuning.GAMES)
        cases = dict.fromkeys(self._key(layout, n) for layout in layouts for n in counts)
        wanted = [GameBatch(self._series(*c), range(self.tally(*c).games, games)) for c in cases]
        for case, tally in zip(cases, (yield from self._runner.stream(wanted)), strict=True):
            self.tally(*case).merge(tally)

    def is_near_target(
        self, layout: Layout, counts: Sequence[int], tolerance: float = TOLERANCE
    ) -> Steps[bool]:
        """Returns whether the layout is within `tolerance` of the target.

        This is a sequential test: the sample grows in stages, and the test stops as soon as a
        confidence interval rules the target out.
        """
        for fraction in _TEST_STAGES:
            yield from self.sample([layout], counts, fraction)
            intervals = [self.tally(layout, players).interval(self._side) for players in counts]
            if not all(
                low - tolerance <= self.target <= high + tolerance for low, high in intervals
            ):
                return False
        return self.error(layout, counts) <= tolerance

    def successive_halving(
        self, penalties: Mapping[Layout, float], counts: Sequence[int]
    ) -> Steps[Layout]:
        """Returns the layout nearest the target, found by successive halving.

        Each round drops the worse layouts and plays more games on the rest. A layout's penalty is
        added to its distance from the target.
        """
        candidates = list(penalties)
        for size, fraction in _HALVING_ROUNDS:
            del candidates[size:]
            yield from self.sample(candidates, counts, fraction)
            candidates.sort(
                key=lambda each: max(self.error(each, counts), TOLERANCE) + penalties[each]
            )
        return candidates[0]

    def fresh_tallies(
        self, layout: Layout, counts: Sequence[int], fraction: float
    ) -> Steps[dict[int, Tally]]:
        """Returns tallies of new games. No choice rests on them, so they are unbiased."""
        games = range(round(fraction * self._game.tuning.GAMES))
        cases = list(dict.fromkeys(self._key(layout, players) for players in counts))
        tallies = yield from self._runner.stream(
            [GameBatch(self._series(*c), games) for c in cases]
        )
        return {players: tallies[cases.index(self._key(layout, players))] for players in counts}

    def add_tallies(self, layout: Layout, fresh: Mapping[int, Tally]) -> None:
        """Adds the games from `fresh_tallies` to the layout's estimates."""
        for case, tally in {self._key(layout, n): tally for n, tally in fresh.items()}.items():
            self.tally(*case).merge(tally)
