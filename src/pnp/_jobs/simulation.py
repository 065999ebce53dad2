"""Playing bot games on one layout, and summing them up."""

import time
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._games import GAMES
from pnp._games.protocol import Game
from pnp._hosts import files
from pnp._hosts.finding import SUFFIXES
from pnp._jobs import validation
from pnp._jobs.results import Simulation
from pnp._layouts.layout import Layout
from pnp._play.protocol import SKILLS
from pnp._play.runner import Match, Runner
from pnp._play.tally import Tally
from pnp._play.verdict import verdict

_MOST_FOR_COMPARISON = 2000  # games for each other player count in a report


class Plan(NamedTuple):
    match: Match
    games: int
    seed: int
    report: Path | None

    def comparisons(self) -> tuple[list[Match], int]:
        """The same match for the other player counts, and how many games each gets."""
        counts = GAMES[self.match.layout.game].playtest.players if self.report else ()
        others = [self.match._replace(players=n) for n in counts if n != self.match.players]
        return others, min(self.games, _MOST_FOR_COMPARISON)

    def all_games(self) -> int:
        others, each = self.comparisons()
        return self.games + each * len(others)


def player_count(game: Game, players: int | None) -> int:
    allowed = game.playtest.players
    if players is not None and players not in allowed:
        raise PnpError(
            f"{game.layout.TITLE} is for {allowed[0]} to {allowed[-1]} players, not {players}."
        )
    return players or game.playtest.usual_players


def plan(
    layout: Layout,
    games: int,
    players: int | None,
    seed: int,
    bots: Mapping[str, str],
    report: Path | None = None,
) -> Plan:
    game = GAMES[layout.game]
    chosen = dict.fromkeys(game.playtest.sides, SKILLS[0])
    for side, skill in bots.items():
        if fold(side) not in chosen:
            raise PnpError(f"unknown side {quoted(side)}; {suggest(side, chosen)}")
        if fold(skill) not in SKILLS:
            raise PnpError(f"unknown bot {quoted(skill)}; {suggest(skill, SKILLS)}")
        chosen[fold(side)] = fold(skill)
    if games < 1:
        raise PnpError("--games needs a whole number, 1 or more")
    if report:
        files.require_suffix(report, ".pdf")
    validation.check(layout, play=False).legal()
    match = Match(game.playtest.rules, layout, player_count(game, players), chosen, seed)
    return Plan(match, games, seed, report)


def run(plan: Plan, runner: Runner, record: Path | None = None) -> Simulation:
    match = plan.match
    if record and record.suffix.lower() in SUFFIXES:
        raise PnpError(f"{record}: this would replace a layout. Name the record FILE.jsonl.")
    # Both files are opened first, so that a bad path is refused before the long wait.
    with (
        files.replacing(record) if record else nullcontext() as records,
        files.replacing(plan.report) if plan.report else nullcontext() as report,
    ):
        began = time.perf_counter()
        tally = runner.run(match, plan.games, records.write if records else None)
        result = _summary(plan, tally, time.perf_counter() - began)
        if report:
            from pnp._jobs.report import report_pdf

            others, games = plan.comparisons()
            by_players = zip(
                (m.players for m in others), runner.run_all(others, games), strict=True
            )
            report.write(
                report_pdf(match.layout, result, {**dict(by_players), match.players: tally})
            )
    return result


def _summary(plan: Plan, tally: Tally, seconds: float) -> Simulation:
    match, grid = plan.match, plan.match.layout.grid
    playtest = GAMES[match.layout.game].playtest
    shares = {"median": 0.5, "p5": 0.05, "p95": 0.95, "most": 1}
    return Simulation(
        layout=match.layout.origin.file,
        games=tally.games,
        players=match.players,
        seed=plan.seed,
        bots=match.bots,
        wins={side: tally.wins[side] for side in playtest.sides},
        unfinished=tally.wins[None],
        intervals={side: tally.interval(side) for side in playtest.sides},
        rounds={"mean": tally.mean_rounds(), **{k: tally.rounds_at(s) for k, s in shares.items()}},
        endings={ending: tally.endings[ending] for ending in playtest.endings},
        counts={name: dict(sorted(counts.items())) for name, counts in tally.counts.items()},
        unvisited=tuple(grid.names(c for c in grid.cells if not tally.heat["visits"][c])),
        verdict=verdict(playtest, tally, match.bots),
        actions=tally.actions,
        seconds=round(seconds, 4),
    )


def in_words(layout: Layout, result: Simulation) -> list[str]:
    playtest, games, rounds = GAMES[layout.game].playtest, result.games, result.rounds
    wins = (
        f"Wins of the {side} ({result.bots[side]}): {result.wins[side] / games:.1%} "
        f"(95% interval {low:.1%} to {high:.1%})."
        for side, (low, high) in result.intervals.items()
    )
    endings = (f"{playtest.endings[e]} {n / games:.1%}" for e, n in result.endings.items() if n)
    unvisited = [cell for name in result.unvisited if (cell := layout.grid.find(name)) is not None]
    return [
        *wins,
        f"Length: {rounds['mean']:.1f} rounds on average; "
        f"nine games in ten take {rounds['p5']} to {rounds['p95']}.",
        f"Endings: {'; '.join(endings)}.",
        *playtest.details(result.counts),
        f"Nobody visits {layout.grid.in_words(unvisited)}."
        if unvisited
        else "Every cell is visited.",
    ]
