"""Checks that each step of the printed handicap ladders goes the right way, at every level.

Name a game to measure only that one.
"""

import sys
from collections.abc import Iterator
from itertools import pairwise

from measure import CASTLE, HOUSE, benchmark
from pnp._games import GAMES
from pnp._games.vampire_radar.board import handicap
from pnp._games.zombie_house.rules import facts
from pnp._hosts.workers import Workers
from pnp._jobs import bundled_layouts
from pnp._layouts.layout import Layout
from pnp._play.protocol import LEVELS
from pnp._play.series import among_equals

GAMES_A_STEP, PLAYERS = 2000, 4


def castle_ladder(layout: Layout, side: str) -> Iterator[Layout]:
    return (handicap.handicapped(layout, PLAYERS, step) for step in handicap.ladder(layout, side))


def house_ladder(layout: Layout, side: str) -> Iterator[Layout]:
    for what, change in facts.HANDICAPS[side]:
        rule = what if what == "hearts" else f"deck/{what}"
        yield (layout := layout.with_rule(rule, layout.rule(rule, PLAYERS) + change))


def main() -> None:
    with benchmark() as targets, Workers(2) as runner:
        for name, ladder in ((CASTLE, castle_ladder), (HOUSE, house_ladder)):
            layout = bundled_layouts.load_bundled(name)
            if sys.argv[1:] and layout.game not in sys.argv:
                continue
            playtest = GAMES[layout.game].playtest
            first, second = playtest.sides
            rungs = [*reversed([*ladder(layout, second)]), layout, *ladder(layout, first)]
            for level in LEVELS:
                series = [among_equals(playtest, rung, PLAYERS, 2024, level) for rung in rungs]
                wins = [100 * tally.rate(first) for tally in runner.run_all(series, GAMES_A_STEP)]
                what = f"{name}, {level}: {' '.join(f'{share:.1f}' for share in wins)}; least step"
                targets.at_least(what, min(b - a for a, b in pairwise(wins)), 0.1, " points")


if __name__ == "__main__":
    main()
