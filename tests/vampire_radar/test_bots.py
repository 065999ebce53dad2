from collections import Counter
from random import Random

import pytest

from pnp._games.vampire_radar.board import generate
from pnp._games.vampire_radar.playtest import PLAYTEST
from pnp._play.series import Series

BOARDS = [generate.draw(Random(f"bots/{n}")) for n in range(4)]


def wins(hunters, vampire, games):
    found = Counter()
    for board in BOARDS:
        series = Series(PLAYTEST, board, 4, {"hunters": hunters, "vampire": vampire}, 1)
        found.update(match.state.winner for match in series.play(range(games)))
    return {winner: count / found.total() for winner, count in found.items()}


@pytest.mark.parametrize("level", ["skilled", "expert"])
def test_bots_beat_random_ones(level):
    assert wins(level, "random", 20)["hunters"] >= 0.95
    assert wins("random", level, 20)["vampire"] >= 0.99
