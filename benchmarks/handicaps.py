"""Measures the handicap ladders. Name a game to measure only that one.

Each step must go the right way at every level. Then mismatched bots play series of games and take
each step that the app would offer, until the weaker side wins about half of them.
"""

import sys
from itertools import pairwise

from measure import CASTLE, HOUSE, benchmark
from pnp._games import GAMES
from pnp._hosts.workers import Workers
from pnp._jobs import bundled_layouts
from pnp._jobs.handicapping import handicap_at, handicapped, next_rung
from pnp._layouts.layout import Layout
from pnp._play.protocol import LEVELS
from pnp._play.series import Bots, Series, among_equals

GAMES_A_STEP, PLAYERS = 2000, 4
SERIES, GAMES_A_SERIES, FIRST_COUNTED = 40, 16, 7


def on_rung(layout: Layout, rung: int) -> Layout:
    return handicapped(layout, PLAYERS, handicap_at(layout, rung))


def rungs(layout: Layout) -> range:
    game = GAMES[layout.game]
    up, down = (len(game.parts.handicaps.ladder(layout, side)) for side in game.playtest.sides)
    return range(-down, up + 1)


def winners_of_series(layout: Layout, bots: Bots, seed: int) -> list[str | None]:
    playtest, rung, winners, since = GAMES[layout.game].playtest, 0, [], 0
    for number in range(GAMES_A_SERIES):
        [match] = Series(playtest, on_rung(layout, rung), PLAYERS, bots, seed).play([number])
        winners.append(match.state.winner)
        if (offered := next_rung(layout, rung, winners[since:])) != rung:
            rung, since = offered, len(winners)
    return winners


def weaker_side_wins(layout: Layout, weaker: str) -> tuple[float, float]:
    """Returns the weaker side's percentage in a series' first games, and in the counted ones."""
    sides = GAMES[layout.game].playtest.sides
    bots = {side: "beginner" if side == weaker else "expert" for side in sides}
    every = [winners_of_series(layout, bots, seed) for seed in range(SERIES)]
    first = [winner for winners in every for winner in winners[:2]]
    counted = [winner for winners in every for winner in winners[FIRST_COUNTED - 1 :]]
    return 100 * first.count(weaker) / len(first), 100 * counted.count(weaker) / len(counted)


def main() -> None:
    layouts = [bundled_layouts.load_bundled(name) for name in (CASTLE, HOUSE)]
    with benchmark() as targets, Workers(2) as runner:
        for layout in layouts:
            if sys.argv[1:] and layout.game not in sys.argv:
                continue
            playtest = GAMES[layout.game].playtest
            for weaker in playtest.sides:
                before, after = weaker_side_wins(layout, weaker)
                what = f"{layout.name}: beginner {weaker} win {before:.0f}% at first, and later"
                targets.at_least(what, after, 35, "%")
                targets.at_most(what, after, 65, "%")
            games = [on_rung(layout, rung) for rung in rungs(layout)]
            for level in LEVELS:
                series = [among_equals(playtest, game, PLAYERS, 2024, level) for game in games]
                tallies = runner.run_all(series, GAMES_A_STEP)
                wins = [100 * tally.rate(playtest.sides[0]) for tally in tallies]
                what = f"{layout.name}, {level}: {' '.join(f'{n:.1f}' for n in wins)}; least step"
                targets.at_least(what, min(b - a for a, b in pairwise(wins)), 0.1, " points")


if __name__ == "__main__":
    main()
