"""Balances a layout: runs the search, checks its result on fresh games, and words the changes."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._base.words import Message, Words
from pnp._games import GAMES
from pnp._games.tuning import Tweak
from pnp._games.wording import words_for
from pnp._jobs import validation
from pnp._jobs.balance_search import Search
from pnp._jobs.simulation import checked_level, players_on
from pnp._jobs.win_rates import WinRateEstimator
from pnp._layouts.layout import Layout
from pnp._play.protocol import USUAL_LEVEL
from pnp._play.series import Runner, Steps
from pnp._play.tally import Tally
from pnp._play.verdict import usual_target

_REACHED_TOLERANCE = 0.05  # The target counts as reached if the fresh games lie this near to it.
# These are the numbers of fresh games, as fractions of the game's full sample.
_SAMPLE_BEFORE, _SAMPLE_AFTER = 0.5, 1.5
USUAL_EFFORT = 10  # The whole job takes about this many full samples for each number of players.


class Goal(NamedTuple):
    """What a user asks of the balance search."""

    layout: Layout
    target: float  # This is the first side's share of wins, from 0 to 1.
    counts: tuple[int, ...]  # These are the numbers of players to balance for.
    level: str
    keep_board: bool
    seed: int | str

    def usual_games(self) -> int:
        """Returns an estimate for a progress bar. The search may play fewer games or more."""
        tuning = GAMES[self.layout.game].tuning
        return USUAL_EFFORT * tuning.GAMES * len(set(map(tuning.plays_as, self.counts)))


class BalanceResult(NamedTuple):
    goal: Goal
    layout: Layout
    tweaks: tuple[Tweak, ...]
    # Both are by number of players, from games that the search did not use.
    before: dict[int, Tally]
    after: dict[int, Tally]

    def rates(self, tallies: dict[int, Tally]) -> dict[int, float]:
        side = GAMES[self.layout.game].playtest.sides[0]
        return {players: tally.rate(side) for players, tally in tallies.items()}

    @property
    def reached(self) -> bool:
        return _on_target(self.goal, self.after)

    def changes(self, lang: str = "en") -> list[str]:
        """Returns one sentence for each change."""
        words = words_for(self.layout, lang)
        said = [*(tweak.say(words) for tweak in self.tweaks), *self._rule_changes(words)]
        return [sentence[0].upper() + sentence[1:] for sentence in said]

    def _rule_changes(self, words: Words) -> Iterator[str]:
        """Yields each changed rule, with its player counts unless it holds for all."""
        tuning, counts = GAMES[self.layout.game].tuning, dict[str, list[str]]()
        for players in self.goal.counts:
            for change in tuning.rule_changes(self.goal.layout, self.layout, players, words):
                counts.setdefault(change, []).append(words.number(players))
        for change, (*first, last) in counts.items():
            if len(first) + 1 == len(self.layout.player_counts):
                yield change
            else:
                which = words("balance.or", first=words.series(first), last=last) if first else last
                yield words("balance.with", players=which, change=change)


def _on_target(goal: Goal, tallies: dict[int, Tally]) -> bool:
    side = GAMES[goal.layout.game].playtest.sides[0]
    return all(
        abs(tally.rate(side) - goal.target) <= _REACHED_TOLERANCE for tally in tallies.values()
    )


def goal(
    layout: Layout,
    target: float | None = None,
    players: Iterable[int] = (),
    level: str = USUAL_LEVEL,
    keep_board: bool = False,
    seed: int | str = 1,
) -> Goal:
    """Checks a request. `target` is in percent, and no `players` means every number of players.

    Without a target, it aims for the middle of the layout's fair band.
    """
    level = checked_level(level)
    if target is None:
        target = usual_target(layout, level)
    if not 0 <= target <= 100:
        raise PnpError(Message("simulation.target"))
    game = GAMES[validation.check(layout, play=False).legal().game]
    _ = game.tuning  # A game that cannot be balanced is refused here, before any work.
    counts = sorted({players_on(layout, count) for count in players}) or layout.player_counts
    return Goal(layout, target / 100, tuple(counts), level, keep_board, seed)


def run(goal: Goal, runner: Runner, alternatives: Sequence[Layout] = ()) -> Steps[BalanceResult]:
    """Balances the goal's layout, or one of the `alternatives` if that is nearer the target."""
    rng = Random(f"balance/{goal.seed}")
    estimator = WinRateEstimator(goal.layout.game, goal.target, goal.level, runner, rng)
    if alternatives:
        penalties = dict.fromkeys((goal.layout, *alternatives), 0.0)
        nearest = yield from estimator.successive_halving(penalties, goal.counts)
        goal = goal._replace(layout=nearest)
    search = Search(goal.layout, goal.counts, estimator, rng, goal.keep_board)
    found = yield from search.run()
    after = yield from estimator.fresh_tallies(found.layout, goal.counts, _SAMPLE_AFTER)
    seemed_reached = estimator.error(found.layout, goal.counts) <= _REACHED_TOLERANCE
    if seemed_reached and not _on_target(goal, after):
        # Sampling error misled the search. It adds these games to its estimates, and goes on.
        estimator.add_tallies(found.layout, after)
        found = yield from search.run()
        after = yield from estimator.fresh_tallies(found.layout, goal.counts, _SAMPLE_AFTER)
    before = after
    if found.layout != goal.layout:
        before = yield from estimator.fresh_tallies(goal.layout, goal.counts, _SAMPLE_BEFORE)
    return BalanceResult(goal, found.layout, found.tweaks, before, after)
