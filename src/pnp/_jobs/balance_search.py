"""Finding the fewest and gentlest changes that bring a layout to a target share of wins."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from pnp._games import GAMES
from pnp._games.tuning import Dial, Tweak
from pnp._jobs.scales import A_GLANCE, A_LOOK, CLOSE, ENTRANTS, FIRST_SAMPLE, WinRateEstimator
from pnp._layouts.layout import Layout
from pnp._play.series import Steps, as_steps
from pnp._play.verdict import can_win

_LEAVE_ALONE = 0.03  # a miss that is not worth a first change, or one more rule
_NEAR_ENOUGH = 0.04  # nor is this worth two rules that pull against each other
_MOST_TWEAKS = 3
_PASSES = 3
_BEST_HOPE = 0.08  # of what one tweak can do
_NEARLY = 1.25  # times the smallest miss
_GENTLE_ENTRANTS = 8
_PRICE = 0.01  # what a unit of a tweak's cost has to gain
_PLATEAU = 0.02  # a side that wins no more than this shows no sign of which change helps it


class Found(NamedTuple):
    layout: Layout
    tweaks: tuple[Tweak, ...] = ()


class Search:
    def __init__(
        self,
        layout: Layout,
        counts: Sequence[int],
        scales: WinRateEstimator,
        rng: Random,
        keep_board: bool,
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
        """Change the rules for one count of players."""
        scales = self._scales
        if (yield from scales.place(layout, [players], _LEAVE_ALONE)):
            return layout
        dials = self._game.tuning.dials(layout, self._keep_board)
        if not self._is_on_plateau(layout, players, self._direction(layout, players)):
            return (yield from self._turn_each(layout, players, dials))
        if not (start := (yield from self._leave_plateau(layout, players, dials))):
            return layout
        # Leaving a plateau takes large steps, so it may take several passes to close in.
        layout, dials = start
        for _ in range(_PASSES):
            before, layout = layout, (yield from self._turn_each(layout, players, dials))
            if layout == before or scales.miss(layout, [players]) <= _NEAR_ENOUGH:
                break
        return layout

    def _turn_each(self, layout: Layout, players: int, dials: Sequence[Dial]) -> Steps[Layout]:
        """Each dial goes as near as it can without passing the target, and leaves the rest to
        the finer ones. If they fall well short, they try alone, and last from beyond the target."""
        coarse, *finer = dials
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

    def _direction(self, layout: Layout, players: int) -> int:
        """Return 1 if the first side needs help, and -1 if the second does."""
        return 1 if self._scales.lean(layout, players) < 0 else -1

    def _is_on_plateau(self, layout: Layout, players: int, sign: int) -> bool:
        """Return whether the first side wins almost never (`sign` 1) or almost always (-1)."""
        rate = self._scales.lean(layout, players) + self._scales.target
        return (rate if sign > 0 else 1 - rate) <= _PLATEAU

    def _leave_plateau(
        self, layout: Layout, players: int, dials: Sequence[Dial]
    ) -> Steps[tuple[Layout, list[Dial]] | None]:
        """Find what moves a win rate of 0% or 100%, and return a start and an order of dials.

        The likeliest cause is a rule that the user has set, so the dials of those rules are tried
        first. If no dial helps alone, more and more of them are turned together.
        """
        sign = self._direction(layout, players)

        def new_rules(dial: Dial) -> int:
            turned = dial(layout, players, sign) or layout
            return len(turned.given_rules().keys() - layout.given_rules().keys())

        # The dials that keep the board are always allowed.
        every = sorted(
            dict.fromkeys([*dials, *self._game.tuning.dials(layout, True)]), key=new_rules
        )
        for dial in every:
            if moved := (yield from self._first_off_plateau(dial, layout, players)):
                return moved, list(dict.fromkeys([dial, *dials]))
        for count in range(2, len(every) + 1):
            together = partial(self._turn_together, every[:count])
            if moved := (yield from self._first_off_plateau(together, layout, players)):
                return moved, list(dict.fromkeys([*every[:count], *dials]))
        return None

    def _turn_together(
        self, dials: Sequence[Dial], layout: Layout, players: int, steps: int
    ) -> Layout | None:
        """Turn each dial by these steps, or to its end. Return None once all have ended."""
        sign, has_turned_fully = (1 if steps > 0 else -1), False
        for dial in dials:
            for taken in range(abs(steps), 0, -1):
                if (turned := dial(layout, players, sign * taken)) and self._is_sound(turned):
                    layout = turned
                    has_turned_fully |= taken == abs(steps)
                    break
        return layout if has_turned_fully else None

    def _first_off_plateau(self, dial: Dial, layout: Layout, players: int) -> Steps[Layout | None]:
        """Double the dial's steps up to its end, and return the first setting off the plateau."""
        sign = self._direction(layout, players)
        settings, steps = self._settings(dial, layout, players, sign), 0
        while steps < len(settings) - 1:
            steps = min(max(1, 2 * steps), len(settings) - 1)
            yield from self._scales.weigh([settings[steps]], [players], FIRST_SAMPLE)
            if not self._is_on_plateau(settings[steps], players, sign):
                return settings[steps]
        return None

    def _settings(self, dial: Dial, layout: Layout, players: int, sign: int) -> list[Layout]:
        """Return the layout, and then each setting of the dial in one direction."""
        settings = [layout]
        while (more := dial(layout, players, sign * len(settings))) and self._is_sound(more):
            settings.append(more)
        return settings

    def _nearest(self, layouts: list[Layout], players: int) -> Steps[Layout]:
        """The first, and so the least changed, that is nearly as near as any."""
        yield from self._scales.weigh(layouts, [players], A_GLANCE)
        misses = {layout: self._scales.miss(layout, [players]) for layout in layouts}
        return next(each for each in layouts if misses[each] <= _NEARLY * min(misses.values()))

    def _bracket(
        self, dial: Dial, layout: Layout, players: int, near: float
    ) -> Steps[list[Layout]]:
        """The setting that is this `near` the target, or those on either side of it."""
        scales, sign = self._scales, self._direction(layout, players)
        settings = self._settings(dial, layout, players, sign)
        short, beyond = 0, len(settings)
        while beyond - short > 1:
            # Doubling the steps finds a near target soon, and halving then closes in.
            steps = min(max(1, 2 * short), (short + beyond) // 2)
            close = yield from scales.place(settings[steps], [players], near)
            if (yield from self._goes_too_far(settings[steps], players, sign)):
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

    def _goes_too_far(self, layout: Layout, players: int, sign: int) -> Steps[bool]:
        """Return whether the side that the dial works against can no longer win at all."""
        playtest = self._game.playtest
        side = playtest.sides[sign > 0]
        if side not in playtest.must_win or self._scales.tally(layout, players).wins[side]:
            return False
        return not (yield from as_steps(can_win(playtest, layout, players, side)))
