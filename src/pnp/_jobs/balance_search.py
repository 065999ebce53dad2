"""Finding the fewest and gentlest changes that bring a layout to a target share of wins."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from pnp._games import GAMES
from pnp._games.tuning import Dial, Tweak
from pnp._jobs.scales import A_GLANCE, A_LOOK, CLOSE, ENTRANTS, Scales
from pnp._layouts.layout import Layout
from pnp._play.series import Steps
from pnp._play.verdict import missing_win

_LEAVE_ALONE = 0.03  # a miss that is not worth a first change, or one more rule
_NEAR_ENOUGH = 0.04  # nor is this worth two rules that pull against each other
_MOST_TWEAKS = 3
_BEST_HOPE = 0.08  # of what one tweak can do
_NEARLY = 1.25  # times the smallest miss
_GENTLE_ENTRANTS = 8
_PRICE = 0.01  # what a unit of a tweak's cost has to gain


class Found(NamedTuple):
    layout: Layout
    tweaks: tuple[Tweak, ...] = ()


class Search:
    def __init__(
        self, layout: Layout, counts: Sequence[int], scales: Scales, rng: Random, keep_board: bool
    ) -> None:
        self._start, self._counts, self._scales, self._rng = layout, counts, scales, rng
        self._game, self._keep_board = GAMES[layout.game], keep_board
        self._allowed = self._faults(layout)

    def run(self) -> Steps[Found]:
        """The board alone; failing that, the rules alone; failing that, both."""
        start = Found(self._start)
        if (yield from self._scales.place(start.layout, self._counts, _LEAVE_ALONE)):
            return start
        tweaked = yield from self._tweak(start)
        if (yield from self._scales.place(tweaked.layout, self._counts)):
            return tweaked
        ruled = start.layout
        for players in self._counts:
            ruled = yield from self._turn_dials(ruled, players)
        if self._scales.miss(ruled, self._counts) <= _LEAVE_ALONE:
            return Found(ruled)
        both = yield from self._tweak(Found(ruled))
        yield from self._scales.weigh([tweaked.layout, both.layout], self._counts, A_LOOK)
        return min(both, tweaked, key=lambda found: self._scales.miss(found.layout, self._counts))

    def _faults(self, layout: Layout) -> Counter[str]:
        return Counter(fault.rule for fault in self._game.checks.faults(layout))

    def _is_sound(self, layout: Layout) -> bool:
        """It may keep the faults that the user has waived, but gains none."""
        faults = self._game.checks.faults(layout)
        forbidden = any(fault.forbids(layout.waive) for fault in faults)
        return not forbidden and self._faults(layout).keys() - layout.waive <= self._allowed.keys()

    def _entrants(self, layout: Layout) -> list[Tweak]:
        tweaks = self._game.tuning.tweaks(layout)
        self._rng.shuffle(tweaks)
        gentle = [t for t in tweaks if not t.cost and self._is_sound(t.layout)][:_GENTLE_ENTRANTS]
        others = (t for t in tweaks if t.cost and self._is_sound(t.layout))
        return gentle + [t for _, t in zip(range(ENTRANTS - len(gentle)), others, strict=False)]

    def _tweak(self, found: Found) -> Steps[Found]:
        scales, counts = self._scales, self._counts
        for left in range(_MOST_TWEAKS, 0, -1):
            if (yield from scales.place(found.layout, counts)) or self._keep_board:
                break
            yield from scales.weigh([found.layout], counts, A_GLANCE)
            if scales.miss(found.layout, counts) > CLOSE + left * _BEST_HOPE:
                break
            if not (entrants := self._entrants(found.layout)):
                break
            winner = yield from scales.race({t.layout: _PRICE * t.cost for t in entrants}, counts)
            best = next(tweak for tweak in entrants if tweak.layout == winner)
            yield from scales.weigh([found.layout], counts, A_LOOK)
            if scales.miss(best.layout, counts) > scales.miss(found.layout, counts) - CLOSE / 2:
                break
            found = Found(best.layout, (*found.tweaks, best))
        return found

    def _turn_dials(self, layout: Layout, players: int) -> Steps[Layout]:
        """Each dial goes as near as it can without passing the target, and leaves the rest to
        the finer ones. If they fall well short, they try alone, and last from beyond the target."""
        if (yield from self._scales.place(layout, [players], _LEAVE_ALONE)):
            return layout
        coarse, *finer = self._game.tuning.dials(layout, self._keep_board)
        tried = [layout]
        short, *beyond = yield from self._bracket(coarse, layout, players, _LEAVE_ALONE)
        for setting in dict.fromkeys([short, layout, *beyond] if beyond else [short]):
            for dial in (*finer, None):
                tried.append(setting)
                if (yield from self._scales.place(setting, [players], _LEAVE_ALONE)):
                    return setting
                if dial:
                    around = yield from self._bracket(dial, setting, players, CLOSE)
                    setting = yield from self._nearest([setting, *around], players)
            if (yield from self._scales.place(setting, [players], _NEAR_ENOUGH)):
                return setting
        return (yield from self._nearest(tried, players))

    def _nearest(self, layouts: list[Layout], players: int) -> Steps[Layout]:
        """The first, and so the least changed, that is nearly as near as any."""
        yield from self._scales.weigh(layouts, [players], A_GLANCE)
        misses = {layout: self._scales.miss(layout, [players]) for layout in layouts}
        return next(each for each in layouts if misses[each] <= _NEARLY * min(misses.values()))

    def _bracket(
        self, dial: Dial, layout: Layout, players: int, near: float
    ) -> Steps[list[Layout]]:
        """The setting that is this `near` the target, or those on either side of it."""
        scales = self._scales
        sign = 1 if scales.lean(layout, players) < 0 else -1
        settings = [layout]
        while (more := dial(layout, players, sign * len(settings))) and self._is_sound(more):
            settings.append(more)
        short, beyond = 0, len(settings)
        while beyond - short > 1:
            # Doubling the steps finds a near target soon, and halving then closes in.
            steps = min(max(1, 2 * short), (short + beyond) // 2)
            close = yield from scales.place(settings[steps], [players], near)
            if not self._is_playable(settings[steps], players):
                del settings[steps:]
                beyond = steps
            elif close:
                return [settings[steps]]
            elif sign * scales.lean(settings[steps], players) < 0:
                short = steps
            else:
                beyond = steps
        if beyond < len(settings):
            return settings[short : beyond + 1]
        # The dial ends first, and its last steps may have gained nothing.
        tried = [each for each in settings if scales.tally(each, players).games]
        return [(yield from self._nearest(tried, players))]

    def _is_playable(self, layout: Layout, players: int) -> bool:
        playtest, wins = self._game.playtest, self._scales.tally(layout, players).wins
        return all(wins[side] for side in playtest.must_win) or not missing_win(playtest, layout)
