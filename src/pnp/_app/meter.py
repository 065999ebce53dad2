"""Runs the fairness meter, which plays the first games of `pnp simulate` at each level of bots."""

import time
from collections import deque
from collections.abc import Generator

from pnp._app import problems
from pnp._app.request import Handler, Json, Request, Work
from pnp._app.view import without_texts
from pnp._app.words import AppWords
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games import GAMES, checking
from pnp._jobs.simulation import players_on
from pnp._layouts.layout import Layout
from pnp._play.protocol import LEVELS, USUAL_LEVEL
from pnp._play.series import Series, among_equals
from pnp._play.tally import Tally
from pnp._play.verdict import TRIES, fair_band, finding, search_for_wins

GAMES_A_LEVEL = 500
_ROUND = 10  # This many games are played at one level between two readings.
_SEED = 1  # `pnp simulate` has the same default, and so gives the same figures.
# These layouts were found playable, so the Print screen need not repeat Design's search.
_playable: deque[Layout] = deque(maxlen=8)


def legal(request: Request) -> Layout:
    """Returns the request's layout, and refuses it if it breaks a rule."""
    layout = request.layout()
    if not checking.is_legal(checking.problems(layout)):
        raise PnpError(Message("refusal.illegal"))
    return layout


def unplayable(layout: Layout, words: AppWords) -> Generator[None, None, Json | None]:
    """Lets bots search for a win by each side. Returns a problem if one side never wins."""
    if (played := without_texts(layout)) in _playable:
        return None
    if not (missing := (yield from search_for_wins(GAMES[layout.game].playtest, layout))):
        _playable.append(played)
        return None
    side = words(f"team.{missing.side}")
    message = words("problem.unplayable", side=side, players=missing.players, games=TRIES)
    return problems.shown("error", message, words("hint.unplayable"))


def _reading(series: Series, level: str, tally: Tally, words: AppWords) -> Json:
    """Returns what the meter shows for one level after the games so far."""
    playtest, is_team = series.playtest, series.layout.is_team_game
    first = playtest.sides[0]
    found, ahead = finding(playtest, tally, is_team, level)
    return {
        "level": level,
        "games": tally.games,
        "rate": tally.rate(first),
        "interval": tally.interval(first),
        "verdict": words(f"verdict.{found}", side=words(f"team.{ahead}")),
        "gotAway": playtest.got_away(tally.counts),
        "heat": {
            n: [tally.heat[n][c] for c in series.layout.grid.squares]
            for n in playtest.heat_maps(series.layout)
        },
    }


def _measure(request: Request) -> Work:
    """Yields the meter's scale, then whether the board is playable, and then its readings."""
    layout = legal(request)
    game, words = GAMES[layout.game], request.words.of(layout)
    playtest, players = game.playtest, players_on(layout, request.get("players", int))
    sides = [words(f"team.{side}") for side in playtest.sides]
    ends = [words("meter.easy", side=side) for side in reversed(sides)]
    is_team = layout.is_team_game
    scale = {
        "levels": LEVELS,
        "usualLevel": USUAL_LEVEL,
        "isTeamGame": is_team,
        "side": words("meter.team") if is_team else sides[0],
        "ends": [words("verdict.team-hard"), words("verdict.team-easy")] if is_team else ends,
        "fair": {level: fair_band(layout, level) for level in LEVELS},
        "games": GAMES_A_LEVEL,
        "heatMaps": [[name, words(f"heat-map.{name}")] for name in playtest.heat_maps(layout)],
    }
    yield {"scale": scale}
    yield {"unplayable": (yield from unplayable(layout, words))}
    tallies, spent = {level: Tally() for level in LEVELS}, dict.fromkeys(LEVELS, 0.0)
    while spent:
        # The levels share the time, so that slow bots do not hold up the others' figures.
        level, began = min(spent, key=spent.__getitem__), time.monotonic()
        series, tally = among_equals(playtest, layout, players, _SEED, level), tallies[level]
        for _ in range(_ROUND):
            match = yield from series.playing(tally.games)
            tally.add(playtest.summary(match.state))
        spent[level] += time.monotonic() - began
        if tally.games >= GAMES_A_LEVEL:
            del spent[level]
        yield {"reading": _reading(series, level, tally, words)}
    return {}


HANDLERS: dict[str, Handler] = {"measure": _measure}
