"""A board's figure at each level of play: fair is always fair among such players."""

from collections.abc import Mapping

from pnp._base.words import Words
from pnp._play.protocol import LEVELS, Playtest
from pnp._play.series import Runner, Series
from pnp._play.tally import Tally

_MOST_GAMES = 300  # at each of the other levels, since experts are slow

ByLevel = Mapping[str, Tally]


def _others(series: Series) -> dict[str, Series]:
    return {
        level: series._replace(bots=bots)
        for level in LEVELS
        if (bots := dict.fromkeys(series.playtest.sides, level)) != series.bots
    }


def _among_equals(series: Series) -> bool:
    return len(_others(series)) < len(LEVELS)


def further_games(series: Series, games: int) -> int:
    return min(games, _MOST_GAMES) * (len(LEVELS) - 1) * _among_equals(series)


def at_each_level(series: Series, played: Tally, runner: Runner) -> ByLevel:
    """Empty unless both sides of the series were of one level."""
    if not _among_equals(series):
        return {}
    others = _others(series)
    tallies = runner.run_all(list(others.values()), min(played.games, _MOST_GAMES))
    return dict.fromkeys(LEVELS, played) | dict(zip(others, tallies, strict=True))


def in_words(playtest: Playtest, tallies: ByLevel, words: Words) -> str:
    """`words` are those of a report."""
    side, figures = playtest.sides[0], []
    for level, tally in tallies.items():
        low, high = tally.interval(side)
        shares = {"rate": tally.rate(side), "error": (high - low) / 2}
        if playtest.got_away:
            shares["away"] = playtest.got_away(tally.counts)
        percents = {name: round(100 * share) for name, share in shares.items()}
        key = "by-level.with-away" if playtest.got_away else "by-level.wins"
        figures.append(words(key, level=words(f"levels.{level}"), **percents))
    return words("by-level.all", side=words(f"teams.{side}"), figures=words.series(figures))
