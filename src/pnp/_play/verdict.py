"""Decides whether a layout is playable, and says what its win rate means."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from pnp._base.pausing import finish
from pnp._base.words import Words
from pnp._layouts.layout import Layout
from pnp._play.protocol import LEVELS, RANDOM, ROUND_LIMIT, USUAL_LEVEL, Playtest
from pnp._play.series import Series
from pnp._play.tally import Tally

TRIES = 300
FAIR = (0.45, 0.55)
# A team that loses together should mostly win, but not so often that nothing is at stake. On a
# board where beginners win four games in five, the other levels win about this much.
FAIR_FOR_TEAM = {"beginner": (0.75, 0.85), "skilled": (0.85, 0.95), "expert": (0.9, 1.0)}
_SEED = "playable"


class Missing(NamedTuple):
    """A side and a number of players for which no won game was found."""

    side: str
    players: int


def missing_win(playtest: Playtest, layout: Layout) -> Missing | None:
    """Returns the first side and number of players for which no won game is found."""
    return finish(search_for_wins(playtest, layout))


def search_for_wins(playtest: Playtest, layout: Layout) -> Generator[None, None, Missing | None]:
    """Does the same as `missing_win`, but yields before each action."""
    for players in layout.player_counts:
        for side in playtest.must_win:
            if not (yield from can_win(playtest, layout, players, side)):
                return Missing(side, players)
    return None


def can_win(
    playtest: Playtest, layout: Layout, players: int, side: str
) -> Generator[None, None, bool]:
    """Returns whether the side's skilled bot wins any of `TRIES` games against the random bot."""
    bots = {each: USUAL_LEVEL if each == side else RANDOM for each in playtest.sides}
    series = Series(playtest, layout, players, bots, _SEED, checked=True)
    for number in range(TRIES):
        match = yield from series.playing(number)
        if match.state.winner == side:
            return True
    return False


def fair_band(layout: Layout, level: str = USUAL_LEVEL) -> tuple[float, float]:
    """Returns the least and the most that the first side should win, as shares of the games."""
    return FAIR_FOR_TEAM[level] if layout.is_team_game else FAIR


def told_sides(playtest: Playtest, layout: Layout) -> tuple[str, ...]:
    """Returns the sides whose wins are told. Nobody plays against a team."""
    return playtest.sides[:1] if layout.is_team_game else playtest.sides


def usual_target(layout: Layout, level: str) -> int:
    """Returns the percentage that lies in the middle of the fair band."""
    return round(50 * sum(fair_band(layout, level)))


def finding(
    playtest: Playtest, tally: Tally, is_team_game: bool = False, level: str = USUAL_LEVEL
) -> tuple[str, str]:
    """Returns what the games show, as a key under `report-verdict`, and the side that leads."""
    first, second = playtest.sides
    low, high = tally.interval(first)
    if tally.endings[ROUND_LIMIT] > tally.games / 4:
        return "endless", first
    if is_team_game:
        least, most = FAIR_FOR_TEAM[level]
        if high < least:
            return "team-hard", second
        if low > most:
            return "team-easy", first
        return "team-unsure" if high - low > 0.1 else "team-fair", first
    if tally.interval(second)[0] > FAIR[1]:
        return "favours", second
    if low > FAIR[1]:
        return "favours", first
    if high - low > 0.1:
        return "unsure", first
    if FAIR[0] <= tally.rate(first) <= FAIR[1]:
        return "fair", first
    return "leans", first if low > FAIR[0] else second


def common_level(bots: Mapping[str, str]) -> str | None:
    """Returns the level of the bots, if both sides have pnp's own bots of one level."""
    level, *others = set(bots.values())
    return level if level in LEVELS and not others else None


def level_name(level: str, words: Words) -> str:
    """Translates a bot's level. The name of a user's own bot stays as it is."""
    return words(f"levels.{level}") if level in (*LEVELS, RANDOM) else level


def verdict(
    playtest: Playtest,
    tally: Tally,
    bots: Mapping[str, str],
    words: Words,
    is_team_game: bool = False,
) -> str:
    """Returns one sentence about the layout's balance."""
    team = playtest.sides[0]
    if level := common_level({team: bots[team]} if is_team_game else bots):
        found, side = finding(playtest, tally, is_team_game, level)
        said = words(f"report-verdict.{found}", side=words(f"teams.{side}"))
        return words("report-verdict.among-equals", level=level_name(level, words), finding=said)
    if is_team_game:
        return words("report-verdict.team-uneven")
    leader = max(playtest.sides, key=tally.rate)
    return words("report-verdict.uneven", side=words(f"teams.{leader}"))
