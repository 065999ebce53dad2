"""Plays bot games on one layout, and sums them up."""

import time
from collections.abc import Callable
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted, suggest
from pnp._base.words import Message, themed
from pnp._games import GAMES
from pnp._games.game import Game
from pnp._games.messages import message_class
from pnp._games.wording import words_for
from pnp._jobs import levels, validation
from pnp._jobs.results import Simulation
from pnp._layouts.layout import Layout
from pnp._play.protocol import LEVELS, RANDOM, USUAL_LEVEL
from pnp._play.public import BotMaker, level_named
from pnp._play.series import Bots, Runner, Series
from pnp._play.tally import Tally
from pnp._play.verdict import told_sides, verdict
from pnp._press.options import Options

_MOST_FOR_COMPARISON = 2000  # A report plays at most this many games for each other player count.


class Plan(NamedTuple):
    """A checked request for a simulation."""

    series: Series
    games: int
    seed: int
    every_level: bool = False  # If this is set, some games are played at the other levels too.

    def comparisons(self) -> tuple[list[Series], int]:
        """Returns a report's series for the other player counts, and the games for each."""
        series = self.series
        others = [
            series._replace(players=n) for n in series.layout.player_counts if n != series.players
        ]
        return others, min(self.games, _MOST_FOR_COMPARISON)

    def all_games(self, with_report: bool) -> int:
        """Returns how many games will be played in all, for a progress bar."""
        others, each = self.comparisons()
        at_other_levels = levels.further_games(self.series, self.games) * self.every_level
        return self.games + at_other_levels + each * len(others) * with_report


class Simulated(NamedTuple):
    """The public result of a simulation, with the tallies that a report needs."""

    result: Simulation
    tally: Tally
    by_level: levels.ByLevel


def checked_level(level: str) -> str:
    """Returns a level of skill in its usual spelling, or raises a PnpError."""
    if fold(str(level)) not in LEVELS:
        hint = suggest(str(level), LEVELS)
        raise PnpError(Message("simulation.unknown-level", name=quoted(str(level)), hint=hint))
    return fold(level)


def player_count(game: Game, players: int | None) -> int:
    """Returns the number of players after checking it. None means the game's usual number."""
    allowed = game.playtest.players
    if players is not None and players not in allowed:
        raise _wrong_count(message_class(game.id)("game.title"), allowed, players)
    return players or game.playtest.usual_players


def players_on(layout: Layout, players: int | None) -> int:
    """Does the same as `player_count` for one layout, whose cast may allow more or fewer."""
    game, allowed = GAMES[layout.game], layout.player_counts
    if players is None:
        return layout.nearest_player_count(game.playtest.usual_players)
    if players in allowed:
        return players
    if players == 1 and layout.is_team_game:
        raise PnpError(Message("simulation.alone", fewest=allowed[0]))
    if players > allowed[-1] and allowed != game.playtest.players:
        raise PnpError(Message("simulation.small-cast", most=allowed[-1], players=players))
    raise _wrong_count(themed(message_class(game.id)("game.title"), layout.theme), allowed, players)


def _wrong_count(title: str, allowed: range, players: int) -> PnpError:
    counts = {"fewest": allowed[0], "most": allowed[-1], "players": players}
    return PnpError(Message("simulation.player-count", game=title, **counts))


def plan(
    layout: Layout,
    games: int,
    players: int | None,
    seed: int,
    bots: Bots,
    level: str = USUAL_LEVEL,
) -> Plan:
    """Checks a request. A side that `bots` does not name is played at `level`."""
    game = GAMES[layout.game]
    chosen: dict[str, str | BotMaker] = dict.fromkeys(game.playtest.sides, checked_level(level))
    for side, bot in bots.items():
        if fold(side) not in chosen:
            hint = suggest(side, chosen)
            raise PnpError(Message("simulation.unknown-side", name=quoted(side), hint=hint))
        chosen[fold(side)] = bot if callable(bot) else level_named(bot)
    if games < 1:
        raise PnpError(Message("simulation.games"))
    validation.check(layout, play=False).legal()
    return Plan(
        Series(game.playtest, layout, players_on(layout, players), chosen, seed), games, seed
    )


def run(plan: Plan, runner: Runner, save: Callable[[bytes], object] | None = None) -> Simulated:
    """Plays the games. `save` receives their records, some lines at a time."""
    began = time.perf_counter()
    tally = runner.run(plan.series, plan.games, save)
    result = _summary(plan, tally, time.perf_counter() - began)
    by_level = levels.at_each_level(plan.series, tally, runner) if plan.every_level else {}
    return Simulated(result, tally, by_level)


def report(plan: Plan, simulated: Simulated, runner: Runner, options: Options) -> bytes:
    """Plays the other player counts too, and returns the report as a PDF."""
    # The PDF libraries are slow to import, and most simulations write no report.
    from pnp._jobs.report import report_pdf

    others, games = plan.comparisons()
    tallies = dict(zip((s.players for s in others), runner.run_all(others, games), strict=True))
    tallies[plan.series.players] = simulated.tally
    return report_pdf(plan.series.layout, simulated.result, tallies, simulated.by_level, options)


def _name(bot: str | BotMaker) -> str:
    """Returns a bot's name. Another program's bot never gets the name of a built-in level."""
    if isinstance(bot, str):
        return bot
    name = str(getattr(bot, "__name__", ""))
    return name if name.isidentifier() and name not in (*LEVELS, RANDOM) else "custom"


def _summary(plan: Plan, tally: Tally, seconds: float) -> Simulation:
    series, grid, playtest = plan.series, plan.series.layout.grid, plan.series.playtest
    bots = {side: _name(bot) for side, bot in series.bots.items()}
    shares = {"median": 0.5, "p5": 0.05, "p95": 0.95, "most": 1}
    return Simulation(
        layout=series.layout.origin.file,
        games=tally.games,
        players=series.players,
        seed=plan.seed,
        bots=bots,
        wins={side: tally.wins[side] for side in playtest.sides},
        unfinished=tally.wins[None],
        intervals={side: tally.interval(side) for side in playtest.sides},
        rounds={"mean": tally.mean_rounds(), **{k: tally.rounds_at(s) for k, s in shares.items()}},
        endings={ending: tally.endings[ending] for ending in playtest.endings},
        counts={name: dict(sorted(counts.items())) for name, counts in tally.counts.items()},
        unvisited=tuple(grid.names(c for c in grid.cells if not tally.heat["visits"][c])),
        verdict=verdict(
            playtest, tally, bots, words_for(series.layout), series.layout.is_team_game
        ),
        actions=tally.actions,
        seconds=round(seconds, 4),
    )


def _ending_name(layout: Layout, ending: str, result: Simulation) -> Message:
    # If any game was stopped at the round limit, the longest game tells what that limit is.
    name = message_class(layout.game)(f"report-endings.{ending}", rounds=result.rounds["most"])
    return themed(name, layout.theme)


def in_words(layout: Layout, simulated: Simulated) -> list[str]:
    """Returns the lines that `pnp simulate` prints."""
    result, words = simulated.result, words_for(layout)
    playtest, games, rounds = GAMES[layout.game].playtest, result.games, result.rounds
    wins = (
        f"Wins of the {words(f'teams.{side}')} ({result.bots[side]}): "
        f"{result.wins[side] / games:.1%} (95% interval {low:.1%} to {high:.1%})."
        for side, (low, high) in result.intervals.items()
        if side in told_sides(playtest, layout)
    )
    endings = (
        f"{_ending_name(layout, ending, result)} {count / games:.1%}"
        for ending, count in result.endings.items()
        if count
    )
    unvisited = [cell for name in result.unvisited if (cell := layout.grid.find(name)) is not None]
    away = playtest.got_away(result.counts)
    return [
        *wins,
        *([] if away is None else [f"Players who get away: {away:.1%}."]),
        *([levels.in_words(playtest, simulated.by_level, words)] if simulated.by_level else []),
        f"Length: {rounds['mean']:.1f} rounds on average; "
        f"nine games in ten take {rounds['p5']} to {rounds['p95']}.",
        f"Endings: {'; '.join(endings)}.",
        *playtest.details(layout, result.counts, words),
        f"Nobody visits {layout.grid.in_words(unvisited)}."
        if unvisited
        else "Every cell is visited.",
    ]
