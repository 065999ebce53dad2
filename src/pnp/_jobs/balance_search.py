"""Searches for the fewest and gentlest changes that bring a layout to a target win rate.

There are two kinds of change. A tweak changes the board: tweaks are added greedily, and each is
chosen by successive halving. A parameter is a number in the rules, such as the bullets: the
parameters are set one after another, each by exponential search and then bisection.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from pnp._games import GAMES
from pnp._games.tuning import RuleParameter, Tweak
from pnp._jobs.win_rates import (
    CANDIDATES,
    LARGE_SAMPLE,
    MEDIUM_SAMPLE,
    SMALL_SAMPLE,
    TOLERANCE,
    WinRateEstimator,
)
from pnp._layouts.layout import Layout
from pnp._play.series import Steps, as_steps
from pnp._play.verdict import can_win

# A layout this near to the target is not worth a first change, or one more rule.
_NO_CHANGE_TOLERANCE = 0.03
_OPPOSING_RULES_TOLERANCE = (
    0.04  # A layout this near is not worth two rules that pull against each other.
)
_MOST_TWEAKS = 3
_PASSES = 3
_LARGEST_TWEAK_EFFECT = 0.08  # One tweak moves the win rate by at most about this much.
_TIE_FACTOR = 1.25  # An error of up to this many times the smallest counts as a tie.
_GENTLE_CANDIDATES = 8
_COST_PENALTY = 0.01  # A tweak has to gain this much for each unit of its cost.
_PLATEAU = 0.02  # A side that wins no more than this shows no sign of which change helps it.


class Found(NamedTuple):
    """A layout that the search proposes, with the tweaks that led to it."""

    layout: Layout
    tweaks: tuple[Tweak, ...] = ()


class Search:
    def __init__(
        self,
        layout: Layout,
        counts: Sequence[int],
        estimator: WinRateEstimator,
        rng: Random,
        keep_board: bool,
    ) -> None:
        self._start, self._counts, self._estimator, self._rng = layout, counts, estimator, rng
        self._game, self._keep_board = GAMES[layout.game], keep_board
        self._original_faults = self._faults(layout)

    def run(self) -> Steps[Found]:
        """Tries changing only the board, then only the rules, and then both."""
        start = Found(self._start)
        if (
            yield from self._estimator.is_near_target(
                start.layout, self._counts, _NO_CHANGE_TOLERANCE
            )
        ):
            return start
        tweaked = yield from self._tweak_board(start)
        if (yield from self._estimator.is_near_target(tweaked.layout, self._counts)):
            return tweaked
        with_rules = start.layout
        for players in self._counts:
            with_rules = yield from self._adjust_rules(with_rules, players)
        if self._estimator.error(with_rules, self._counts) <= _NO_CHANGE_TOLERANCE:
            return Found(with_rules)
        both = yield from self._tweak_board(Found(with_rules))
        yield from self._estimator.sample([tweaked.layout, both.layout], self._counts, LARGE_SAMPLE)
        return min(
            both, tweaked, key=lambda found: self._estimator.error(found.layout, self._counts)
        )

    def _faults(self, layout: Layout) -> Counter[str]:
        return Counter(fault.rule for fault in self._game.checks.faults(layout))

    def _is_legal(self, layout: Layout) -> bool:
        """Returns whether a layout has no new fault. It may keep those that the user waived."""
        faults = self._game.checks.faults(layout)
        forbidden = any(fault.forbids(layout.waive) for fault in faults)
        return (
            not forbidden
            and self._faults(layout).keys() - layout.waive <= self._original_faults.keys()
        )

    def _candidate_tweaks(self, layout: Layout) -> list[Tweak]:
        """Returns a random choice of legal tweaks, with some places kept for the gentlest."""
        tweaks = self._game.tuning.tweaks(layout)
        self._rng.shuffle(tweaks)
        gentle = [t for t in tweaks if not t.cost and self._is_legal(t.layout)][:_GENTLE_CANDIDATES]
        others = (t for t in tweaks if t.cost and self._is_legal(t.layout))
        return gentle + [t for _, t in zip(range(CANDIDATES - len(gentle)), others, strict=False)]

    def _tweak_board(self, found: Found) -> Steps[Found]:
        """Adds the best tweak, again and again, while that brings the target clearly nearer."""
        estimator, counts = self._estimator, self._counts
        for left in range(_MOST_TWEAKS, 0, -1):
            if (yield from estimator.is_near_target(found.layout, counts)) or self._keep_board:
                break
            yield from estimator.sample([found.layout], counts, MEDIUM_SAMPLE)
            if estimator.error(found.layout, counts) > TOLERANCE + left * _LARGEST_TWEAK_EFFECT:
                break
            if not (candidates := self._candidate_tweaks(found.layout)):
                break
            winner = yield from estimator.successive_halving(
                {t.layout: _COST_PENALTY * t.cost for t in candidates}, counts
            )
            best = next(tweak for tweak in candidates if tweak.layout == winner)
            yield from estimator.sample([found.layout], counts, LARGE_SAMPLE)
            if (
                estimator.error(best.layout, counts)
                > estimator.error(found.layout, counts) - TOLERANCE / 2
            ):
                break
            found = Found(best.layout, (*found.tweaks, best))
        return found

    def _adjust_rules(self, layout: Layout, players: int) -> Steps[Layout]:
        """Returns the layout with its rules changed for one number of players."""
        estimator = self._estimator
        if (yield from estimator.is_near_target(layout, [players], _NO_CHANGE_TOLERANCE)):
            return layout
        parameters = self._game.tuning.parameters(layout, self._keep_board)
        if not self._is_on_plateau(layout, players, self._direction(layout, players)):
            return (yield from self._adjust_each(layout, players, parameters))
        if not (start := (yield from self._leave_plateau(layout, players, parameters))):
            return layout
        # Leaving a plateau takes large steps, so it may take several passes to close in.
        layout, parameters = start
        for _ in range(_PASSES):
            before, layout = layout, (yield from self._adjust_each(layout, players, parameters))
            if layout == before or estimator.error(layout, [players]) <= _OPPOSING_RULES_TOLERANCE:
                break
        return layout

    def _adjust_each(
        self, layout: Layout, players: int, parameters: Sequence[RuleParameter]
    ) -> Steps[Layout]:
        """Sets the parameters in order, from the coarsest to the finest.

        The coarsest goes as near as it can without passing the target, and leaves the rest to the
        finer ones. If they fall well short, they are tried without it, and lastly with it set just
        beyond the target.
        """
        coarse, *finer = parameters
        tried = [layout]
        short, *beyond = yield from self._bracket(coarse, layout, players, _NO_CHANGE_TOLERANCE)
        for setting in dict.fromkeys([short, layout, *beyond] if beyond else [short]):
            for parameter in (*finer, None):
                tried.append(setting)
                if (
                    yield from self._estimator.is_near_target(
                        setting, [players], _NO_CHANGE_TOLERANCE
                    )
                ):
                    return setting
                if parameter:
                    around = yield from self._bracket(parameter, setting, players, TOLERANCE)
                    setting = yield from self._nearest([setting, *around], players)
            if (
                yield from self._estimator.is_near_target(
                    setting, [players], _OPPOSING_RULES_TOLERANCE
                )
            ):
                return setting
        return (yield from self._nearest(tried, players))

    def _direction(self, layout: Layout, players: int) -> int:
        """Returns 1 if the first side needs help, and -1 if the second does."""
        return 1 if self._estimator.signed_error(layout, players) < 0 else -1

    def _is_on_plateau(self, layout: Layout, players: int, sign: int) -> bool:
        """Returns whether the first side almost never wins (`sign` 1), or almost always (-1)."""
        rate = self._estimator.signed_error(layout, players) + self._estimator.target
        return (rate if sign > 0 else 1 - rate) <= _PLATEAU

    def _leave_plateau(
        self, layout: Layout, players: int, parameters: Sequence[RuleParameter]
    ) -> Steps[tuple[Layout, list[RuleParameter]] | None]:
        """Finds what moves a win rate of 0% or 100%.

        It returns a layout to go on from, and the order in which to set the parameters. The
        likeliest cause is a rule that the user has set, so those are tried first. If no parameter
        helps alone, more and more of them are changed together.
        """
        sign = self._direction(layout, players)

        def new_rules(parameter: RuleParameter) -> int:
            adjusted = parameter(layout, players, sign) or layout
            return len(adjusted.given_rules().keys() - layout.given_rules().keys())

        # The parameters that keep the board are always allowed.
        every = sorted(
            dict.fromkeys([*parameters, *self._game.tuning.parameters(layout, True)]), key=new_rules
        )
        for parameter in every:
            if moved := (yield from self._first_off_plateau(parameter, layout, players)):
                return moved, list(dict.fromkeys([parameter, *parameters]))
        for count in range(2, len(every) + 1):
            together = partial(self._adjust_together, every[:count])
            if moved := (yield from self._first_off_plateau(together, layout, players)):
                return moved, list(dict.fromkeys([*every[:count], *parameters]))
        return None

    def _adjust_together(
        self, parameters: Sequence[RuleParameter], layout: Layout, players: int, steps: int
    ) -> Layout | None:
        """Changes each parameter by these steps, or as far as it goes.

        It returns None if none of them can go the whole way.
        """
        sign, any_went_fully = (1 if steps > 0 else -1), False
        for parameter in parameters:
            for taken in range(abs(steps), 0, -1):
                if (adjusted := parameter(layout, players, sign * taken)) and self._is_legal(
                    adjusted
                ):
                    layout = adjusted
                    any_went_fully |= taken == abs(steps)
                    break
        return layout if any_went_fully else None

    def _first_off_plateau(
        self, parameter: RuleParameter, layout: Layout, players: int
    ) -> Steps[Layout | None]:
        """Doubles the steps, and returns the first setting that is off the plateau."""
        sign = self._direction(layout, players)
        settings, steps = self._settings(parameter, layout, players, sign), 0
        while steps < len(settings) - 1:
            steps = min(max(1, 2 * steps), len(settings) - 1)
            yield from self._estimator.sample([settings[steps]], [players], SMALL_SAMPLE)
            if not self._is_on_plateau(settings[steps], players, sign):
                return settings[steps]
        return None

    def _settings(
        self, parameter: RuleParameter, layout: Layout, players: int, sign: int
    ) -> list[Layout]:
        """Returns the layout, followed by each setting of the parameter in one direction."""
        settings = [layout]
        while (more := parameter(layout, players, sign * len(settings))) and self._is_legal(more):
            settings.append(more)
        return settings

    def _nearest(self, layouts: list[Layout], players: int) -> Steps[Layout]:
        """Returns the first (least changed) layout that is almost as near as the best."""
        yield from self._estimator.sample(layouts, [players], MEDIUM_SAMPLE)
        errors = {layout: self._estimator.error(layout, [players]) for layout in layouts}
        return next(each for each in layouts if errors[each] <= _TIE_FACTOR * min(errors.values()))

    def _bracket(
        self, parameter: RuleParameter, layout: Layout, players: int, tolerance: float
    ) -> Steps[list[Layout]]:
        """Returns a setting within `tolerance` of the target, or the two on either side of it."""
        estimator, sign = self._estimator, self._direction(layout, players)
        settings = self._settings(parameter, layout, players, sign)
        short, beyond = 0, len(settings)
        while beyond - short > 1:
            # Doubling the steps finds a near target soon, and halving then closes in.
            steps = min(max(1, 2 * short), (short + beyond) // 2)
            is_near = yield from estimator.is_near_target(settings[steps], [players], tolerance)
            if (yield from self._goes_too_far(settings[steps], players, sign)):
                del settings[steps:]
                beyond = steps
            elif is_near:
                return [settings[steps]]
            elif sign * estimator.signed_error(settings[steps], players) < 0:
                short = steps
            else:
                beyond = steps
        if beyond < len(settings):
            return settings[short : beyond + 1]
        # The parameter's range ends before the target, and its last steps may have gained nothing.
        tried = [each for each in settings if estimator.tally(each, players).games]
        return [(yield from self._nearest(tried, players))]

    def _goes_too_far(self, layout: Layout, players: int, sign: int) -> Steps[bool]:
        """Returns whether the side that the change works against can no longer win at all."""
        playtest = self._game.playtest
        side = playtest.sides[sign > 0]
        if side not in playtest.must_win or self._estimator.tally(layout, players).wins[side]:
            return False
        return not (yield from as_steps(can_win(playtest, layout, players, side)))
