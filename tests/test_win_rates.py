"""Successive halving, against layouts whose true win rates are known."""

from collections import Counter
from random import Random

import pytest

from pnp._base.pausing import finish
from pnp._jobs.win_rates import WinRateEstimator
from pnp._play.series import Played, Runner
from pnp._play.tally import Tally
from support.samples import CASTLE, read


class KnownRates(Runner):
    """The hunters win at one rate in a layout's first 400 games, and at another after them."""

    def __init__(self, rates):
        super().__init__()
        self._rates = rates

    def play(self, batches):
        for series, numbers in batches:
            rate = self._rates[series.layout.name][numbers.start >= 400]
            won = int(rate * numbers.stop) - int(rate * numbers.start)
            yield Played(Tally(len(numbers), wins=Counter(hunters=won)), b"")


def winner(rates, penalties=None):
    estimator = WinRateEstimator("vampire-radar", 0.5, "skilled", KnownRates(rates), Random(1))
    candidates = {
        read(CASTLE.replace("Test Castle", name)): (penalties or {}).get(name, 0) for name in rates
    }
    return finish(estimator.successive_halving(candidates, [4])).name


@pytest.mark.parametrize("seed", range(3))
def test_the_layout_nearest_the_target_wins(seed):
    rates = [0.1, 0.3, 0.42, 0.53, 0.62, 0.7, 0.8, 0.95]
    Random(seed).shuffle(rates)
    assert winner({f"at {rate}": (rate, rate) for rate in rates}) == "at 0.53"


def test_the_last_round_decides_between_the_finalists():
    assert winner({"lucky": (0.5, 0.8), "steady": (0.55, 0.55), "poor": (0.9, 0.9)}) == "steady"


def test_a_gentler_change_wins_if_it_is_nearly_as_good():
    assert winner({"harsh": (0.53, 0.53), "gentle": (0.55, 0.55)}, {"harsh": 0.05}) == "gentle"
