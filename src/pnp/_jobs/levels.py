"""Measures a layout at each level of skill, since a board may be fair at one and not at another."""

from collections.abc import Mapping

from pnp._base.words import Words
from pnp._play.protocol import LEVELS, Playtest
from pnp._play.series import Runner, Series
from pnp._play.tally import Tally

_MOST_GAMES = 300  # The other levels get at most this many games each, since experts are slow.

ByLevel = Mapping[str, Tally]


def _at_other_levels(series: Series) -> dict[str, Series]:
    """Returns the same series for each level that it is not already played at."""
    return {
        level: series._replace(bots=bots)
        for level in LEVELS
        if (bots := dict.fromkeys(series.playtest.sides, level)) != series.bots
    }


def _has_one_level(series: Series) -> bool:
    """Returns whether both sides of the series are played at one level."""
    return len(_at_other_levels(series)) < len(LEVELS)


def further_games(series: Series, games: int) -> int:
    """Returns how many games `at_each_level` will play."""
    return min(games, _MOST_GAMES) * (len(LEVELS) - 1) * _has_one_level(series)


def at_each_level(series: Series, played: Tally, runner: Runner) -> ByLevel:
    """Returns a tally for each level, or none unless both sides were played at one level."""
    if not _has_one_level(series):
        return {}
    others = _at_other_levels(series)
    tallies = runner.run_all(list(others.values()), min(played.games, _MOST_GAMES))
    return dict.fromkeys(LEVELS, played) | dict(zip(others, tallies, strict=True))


def in_words(playtest: Playtest, tallies: ByLevel, words: Words) -> str:
    """Returns one sentence with the first side's win rate at each level."""
    side, figures = playtest.sides[0], []
    for level, tally in tallies.items():
        low, high = tally.interval(side)
        shares = {"rate": tally.rate(side), "error": (high - low) / 2}
        if (away := playtest.got_away(tally.counts)) is not None:
            shares["away"] = away
        percents = {name: round(100 * share) for name, share in shares.items()}
        key = "by-level.wins" if away is None else "by-level.with-away"
        figures.append(words(key, level=words(f"levels.{level}"), **percents))
    return words("by-level.all", side=words(f"teams.{side}"), figures=words.series(figures))
