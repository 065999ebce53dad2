"""Tries to beat Vampire Radar's bots with other levels, tricks and trained best responses.

Every board is generated here, and none was seen in fitting. See docs/bots.md.
"""

import argparse
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise, product
from operator import sub
from pathlib import Path
from random import Random
from statistics import correlation, fmean, pstdev
from typing import NamedTuple

from measure import Targets, benchmark
from pnp._base.garbage import collect_rarely
from pnp._games.vampire_radar.board import generate
from pnp._games.vampire_radar.bots.levels import EXPERT, SKILLED, BotFactory, factory_of, make_bot
from pnp._games.vampire_radar.bots.weights import Weights, fitted, read_weights
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.setup import Setup
from pnp._games.vampire_radar.rules.state import State
from pnp._play.protocol import LEVELS, RANDOM

TOOLS = Path(__file__).resolve().parents[1] / "tools"
sys.path.append(str(TOOLS))
from opponents import MindReader  # noqa: E402
from self_play import STEPS, BotMaker, Change, Schedule, evolve, gradient, play, with_change  # noqa: E402
from tricks import HUNTER_TRICKS, VAMPIRE_TRICKS  # noqa: E402

BOARDS = 30
TRICKS = {"hunters": HUNTER_TRICKS, "vampire": VAMPIRE_TRICKS}
TRAINING = Schedule(30, 0.03, 0.008)  # Each generation plays 40 games on each of 8 boards.


class Player(NamedTuple):
    """A description of a bot, which can be sent to another process."""

    level: str
    trick: str = ""
    weights: Weights | None = None
    reads_minds: bool = False
    skilled: Weights | None = None  # These are the skilled weights of the same fit.

    def at(self, setup: Setup) -> BotMaker:
        if self.trick:
            return (HUNTER_TRICKS | VAMPIRE_TRICKS)[self.trick](self.level, setup)
        if self.weights is None:
            return lambda seat, rng: make_bot(self.level, setup, seat, rng)
        factory = BotFactory(self.level, setup, self.weights, self.skilled)
        if not self.reads_minds:
            return factory.bot
        hunters = factory_of(EXPERT, setup).bot
        return lambda _, rng: MindReader(factory.vampire_policy, hunters, rng)


@cache
def board(name: str):
    return generate.draw(Random(f"league/{name}"))


def results(
    hunters: Player, vampire: Player, games: int, seed: int, number: int, players: int
) -> Counter:
    """Play on the board of this number, and count the "games", each winner and each ending."""
    setup, rng = Setup(board(str(number)), players), Random(f"{seed}/{number}")
    makers = hunters.at(setup), vampire.at(setup)
    found = Counter(games=games)
    for _ in range(games):
        state = play(setup, *makers, rng)
        found.update((state.winner, state.ending))
    return found


def response_gradient(side: str, weights: Weights, seed: str) -> Change:
    """Play on one board against the stored expert, which does not know these weights."""
    rng = Random(seed)
    setup = Setup(board(seed), rng.choice((3, 4)))

    def game(change: Change) -> State:
        makers = dict.fromkeys(facts.TEAMS, Player(EXPERT).at(setup))
        makers[side] = BotFactory(EXPERT, setup, with_change(weights, change)).bot
        return play(setup, *makers.values(), rng)

    # Hunters also learn what to expect of the vampire, but begin with the truth.
    return gradient([(side, name) for name in STEPS[side]], game, 40, rng)


class League:
    """Plays the parts of the benchmark, and holds their figures against the targets."""

    def __init__(self, pool: ProcessPoolExecutor, targets: Targets, scale: float) -> None:
        self._pool, self._targets, self._scale = pool, targets, scale
        self._played = cache(self._by_board)

    def _by_board(
        self, hunters: Player, vampire: Player, games: int, players: int = 0, seed: int = 0
    ) -> list[Counter]:
        """Unless `players` is given, every other board has three and the rest have four."""
        counts = [players or 3 + number % 2 for number in range(BOARDS)]
        games = max(1, round(games * self._scale))
        on_a_board = partial(results, hunters, vampire, games, seed)
        return list(self._pool.map(on_a_board, range(BOARDS), counts))

    def shares(
        self, side: str | None, hunters: Player, vampire: Player, players: int = 0
    ) -> list[float]:
        """Return the side's wins on each board, in percent. Slower bots play fewer games."""
        games = 50 if EXPERT in (hunters.level, vampire.level) else 100
        if vampire.reads_minds:
            games = 15
        boards = self._played(hunters, vampire, games, players)
        return [100 * each[side] / each["games"] for each in boards]

    def wins(self, side: str | None, hunters: Player, vampire: Player, players: int = 0) -> float:
        return fmean(self.shares(side, hunters, vampire, players))

    def against(self, level: str, side: str, player: Player) -> list[float]:
        pair = (player, Player(level)) if side == "hunters" else (Player(level), player)
        return self.shares(side, *pair)

    def gains(self, level: str, side: str, player: Player, over: Player) -> list[float]:
        """Return, for each board, the points by which it beats `over` against that level."""
        return list(map(sub, self.against(level, side, player), self.against(level, side, over)))

    def levels(self) -> None:
        ladder = [Player(level) for level in (RANDOM, *LEVELS)]
        print("The hunters' wins in percent. Columns: the vampire,", *(p.level for p in ladder))
        for hunters in ladder:
            row = (f"{self.wins('hunters', hunters, vampire):8.1f}" for vampire in ladder)
            print(f"{hunters.level:<10}", *row, flush=True)
        for (lower, higher), side in product(pairwise(ladder[1:]), facts.TEAMS):
            gains = [fmean(self.gains(foe.level, side, higher, lower)) for foe in (lower, higher)]
            what = f"{higher.level} {side} over {lower.level}, the less against those two"
            self._targets.at_least(what, min(gains), 5, " points")
        for player, players in product(ladder[1:], facts.PLAYERS[1:]):
            what = f"{player.level}, {players} players: games at the round limit"
            self._targets.at_most(what, self.wins(None, player, player, players), 2, "%")
        boards = self._played(Player(EXPERT), Player(EXPERT), 50, 4)
        lost = fmean(100 * each["no-bullets"] / each["games"] for each in boards)
        self._targets.at_most("expert, 4 players: games lost for lack of bullets", lost, 10, "%")

    def tricks(self) -> None:
        for level, side in product((SKILLED, EXPERT), facts.TEAMS):
            usual = fmean(self.against(level, side, Player(level)))
            print(f"Among {level} bots, the wins of the {side} are {usual:.1f}%.")
            for trick in TRICKS[side]:
                gains = self.gains(level, side, Player(level, trick), Player(level))
                what = f"  {trick} (by board: ±{pstdev(gains):.0f}, at most {max(gains):+.0f})"
                self._targets.at_most(f"{what}: gains", fmean(gains), 5, " points")

    def responses(self) -> None:
        schedule = TRAINING._replace(generations=max(1, round(TRAINING.generations * self._scale)))
        for side in facts.TEAMS:

            def gradients(weights: Weights, generation: int, side: str = side) -> Iterable[Change]:
                seeds = [f"training/{side}/{generation}/{number}" for number in range(8)]
                return self._pool.map(partial(response_gradient, side, weights), seeds)

            trained = Player(EXPERT, weights=evolve(fitted()[EXPERT], schedule, gradients))
            responses = {"trained against the expert": trained}
            if side == "vampire":
                responses["and reading the hunters' minds"] = trained._replace(reads_minds=True)
            for name, player in responses.items():
                gain = fmean(self.gains(EXPERT, side, player, Player(EXPERT)))
                if player.reads_minds:  # This is a known limit of the hunters, and has no target.
                    print(f"{side}, {name}: gains {gain:.0f} points")
                else:
                    self._targets.at_most(f"{side}, {name}: gains", gain, 20, " points")

    def agreement(self, other: Path) -> None:
        if not other.exists():
            fit = TOOLS / "fit_bots.py", "--seed", 2, "--scale", self._scale, "-o", other
            subprocess.run([sys.executable, *map(str, fit)], check=True)
        levels = read_weights(other.read_text("utf-8"))
        second = Player(EXPERT, weights=levels[EXPERT], skilled=levels[SKILLED])
        rates = []
        for seed, expert in enumerate((Player(EXPERT), second)):
            boards = self._by_board(expert, expert, 400, players=4, seed=seed)
            rates.append([100 * each["hunters"] / each["games"] for each in boards])
            print(
                f"Seed {seed + 1}: the hunters win {min(rates[-1]):.0f}% to {max(rates[-1]):.0f}%."
            )
        alike = correlation(*map(_ranks, rates))
        self._targets.at_least(f"two experts rank {BOARDS} boards alike", alike, 0.85, "")


def _ranks(values: list[float]) -> list[float]:
    order = sorted(values)
    return [order.index(value) + (order.count(value) - 1) / 2 for value in values]


def main() -> None:
    parts = ("levels", "tricks", "responses", "agreement")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, action="append")
    parser.add_argument("--scale", type=float, default=1, help="the share of the games to play")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--other", type=Path, help="weights from another seed; else it fits them")
    options = parser.parse_args()
    other = options.other.resolve() if options.other else Path("other.json")
    pool = ProcessPoolExecutor(options.jobs, initializer=collect_rarely)
    with benchmark() as targets, pool:
        league = League(pool, targets, options.scale)
        runs = league.levels, league.tricks, league.responses, partial(league.agreement, other)
        for part, run in zip(parts, runs, strict=True):
            if part in (options.only or parts):
                run()


if __name__ == "__main__":
    main()
