"""Tells the page which handicap some people play with, and which step to offer them next."""

from pnp._app.play.presenter import to_json
from pnp._app.request import Json, Request
from pnp._games import GAMES
from pnp._games.handicaps import RUN
from pnp._jobs.handicapping import handicap_at, handicap_in_words, next_rung


def standing(request: Request) -> Json:
    """Describes a `rung` of the ladder, given the `winners` of the games that were played on it."""
    layout, rung = request.layout(), request.get("rung", int)
    game, words = GAMES[layout.game], request.words.of(layout)
    winners = [each for each in request.get("winners", list) if each in game.playtest.sides]
    setup = game.playtest.setup(layout, layout.player_counts[0])

    def changes(at: int) -> str:
        return handicap_in_words(layout, handicap_at(layout, at), words)

    offer = None
    if (offered := next_rung(layout, rung, winners)) != rung and winners:
        reason = words("score.run", n=RUN, side=words(f"team.{winners[-1]}"))
        offer = {"rung": offered, "reason": reason, "changes": changes(offered)}
    sides = zip(game.playtest.sides, game.screen.sides(setup, words), strict=True)
    return {
        "sides": [{"id": side, "appearance": to_json(shown)} for side, shown in sides],
        "changes": changes(rung),
        "offer": offer,
    }
