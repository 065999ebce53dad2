"""Answers the requests that show a board or begin a new one."""

from dataclasses import replace
from random import Random

from pnp._app import pictures
from pnp._app.request import Handler, Json, Request
from pnp._app.view import unreadable, view
from pnp._base.chance import new_seed
from pnp._games import game_named
from pnp._jobs.generation import as_text, surprise
from pnp._layouts.problems import LayoutError


def _view(request: Request) -> Json:
    try:
        return view(request.layout(), request.words)
    except LayoutError as error:
        return unreadable(error, request.words)


def _card(request: Request) -> Json:
    """Returns what the home screen shows of one of the user's boards."""
    layout = request.layout()
    return {
        "game": layout.game,
        "theme": layout.theme,
        "name": layout.name,
        "sketch": pictures.sketch(pictures.board(layout), layout),
    }


def _new(request: Request) -> Json:
    """Returns the text of a new board, which is either empty or random."""
    game = game_named(request.get("game", str))
    if request.get("empty", bool, False):
        layout = replace(game.editing.empty(), name=request.words.of(game.id)("game.mine"))
    else:
        layout = surprise(game, Random(new_seed()))
    return {"text": as_text(layout).decode()}


HANDLERS: dict[str, Handler] = {
    "view": _view,
    "card": _card,
    "new": _new,
}
