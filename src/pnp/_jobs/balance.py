"""Making a layout fair: the search, the check on fresh games, and the changes in words."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._base.words import Message, Words
from pnp._games import GAMES
from pnp._games.tuning import Tweak
from pnp._jobs import validation
from pnp._jobs.balance_search import Search
from pnp._jobs.scales import WinRateEstimator
from pnp._jobs.simulation import player_count, skill
from pnp._layouts.layout import Layout
from pnp._play.protocol import USUAL_LEVEL
from pnp._play.series import Runner, Steps
from pnp._play.tally import Tally

REACHED = 0.05  # how far from the target the fresh games may lie
_BEFORE, _AFTER = 0.5, 1.5  # their number, as a share of the game's full count
USUAL_EFFORT = 10  # likewise, for the whole job on one count of players


class Goal(NamedTuple):
    layout: Layout
    target: float  # the first side's share of wins, from 0 to 1
    counts: tuple[int, ...]  # of players
    level: str
    keep_board: bool
    seed: int | str

    def usual_games(self) -> int:
        """A guess for a progress bar; the search may take fewer or more."""
        tuning = GAMES[self.layout.game].tuning
        return USUAL_EFFORT * tuning.GAMES * len(set(map(tuning.plays_as, self.counts)))


class BalanceResult(NamedTuple):
    goal: Goal
    layout: Layout
    tweaks: tuple[Tweak, ...]
    before: dict[int, Tally]  # by the number of players, on games that the search did not use
    after: dict[int, Tally]

    def rates(self, tallies: dict[int, Tally]) -> dict[int, float]:
        side = GAMES[self.layout.game].playtest.sides[0]
        return {players: tally.rate(side) for players, tally in tallies.items()}

    @property
    def reached(self) -> bool:
        return _on_target(self.goal, self.after)

    def changes(self, lang: str = "en") -> list[str]:
        """A sentence each."""
        words = Words(lang, GAMES[self.layout.game].folder)
        said = [*(tweak.say(words) for tweak in self.tweaks), *self._rule_changes(words)]
        return [sentence[0].upper() + sentence[1:] for sentence in said]

    def _rule_changes(self, words: Words) -> Iterator[str]:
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
    return all(abs(tally.rate(side) - goal.target) <= REACHED for tally in tallies.values())


def goal(
    layout: Layout,
    target: float = 50,
    players: Iterable[int] = (),
    level: str = USUAL_LEVEL,
    keep_board: bool = False,
    seed: int | str = 1,
) -> Goal:
    """`target` is in percent. Without `players`, it is for every count."""
    if not 0 <= target <= 100:
        raise PnpError(Message("simulation.target"))
    game = GAMES[validation.check(layout, play=False).legal().game]
    _ = game.tuning  # A game that cannot be balanced is refused here, before any work.
    counts = sorted({player_count(game, count) for count in players}) or game.playtest.players
    return Goal(layout, target / 100, tuple(counts), skill(level), keep_board, seed)


def run(goal: Goal, runner: Runner, rivals: Sequence[Layout] = ()) -> Steps[BalanceResult]:
    """With `rivals`, it starts from whichever of them and the goal's layout is nearest."""
    rng = Random(f"balance/{goal.seed}")
    scales = WinRateEstimator(goal.layout.game, goal.target, goal.level, runner, rng)
    if rivals:
        field = dict.fromkeys((goal.layout, *rivals), 0.0)
        goal = goal._replace(layout=(yield from scales.race(field, goal.counts)))
    search = Search(goal.layout, goal.counts, scales, rng, goal.keep_board)
    found = yield from search.run()
    after = yield from scales.fresh(found.layout, goal.counts, _AFTER)
    if scales.miss(found.layout, goal.counts) <= REACHED and not _on_target(goal, after):
        # The search was misled by luck. It learns from these games, and goes on.
        scales.learn(found.layout, after)
        found = yield from search.run()
        after = yield from scales.fresh(found.layout, goal.counts, _AFTER)
    before = after
    if found.layout != goal.layout:
        before = yield from scales.fresh(goal.layout, goal.counts, _BEFORE)
    return BalanceResult(goal, found.layout, found.tweaks, before, after)
