"""Whole boards: showing one, beginning one, and joining two versions of one."""

from dataclasses import replace
from random import Random

from pnp._app import pictures
from pnp._app.merging import merge
from pnp._app.request import Handler, Json, Request
from pnp._app.view import unreadable, view
from pnp._games import game_named
from pnp._games.loading import load_text
from pnp._jobs.generation import as_text, surprise
from pnp._layouts.problems import LayoutError


def _view(request: Request) -> Json:
    try:
        return view(request.layout(), request.words)
    except LayoutError as error:
        return unreadable(error, request.words)


def _card(request: Request) -> Json:
    layout = request.layout()
    return {
        "game": layout.game,
        "name": layout.name,
        "sketch": pictures.sketch(pictures.board(layout)),
    }


def _new(request: Request) -> Json:
    game = game_named(request.get("game", str))
    if request.get("empty", bool, False):
        layout = replace(game.editing.empty(), name=request.words.of(game.id)("game.mine"))
    else:
        layout = surprise(game, Random())
    return {"text": as_text(layout).decode()}


def _readable(text: str) -> bool:
    try:
        load_text(text, "untitled")
    except LayoutError:
        return False
    return True


def _merge(request: Request) -> Json:
    """Her text with the file's changes, both ways round if they clash; and her undo history."""
    base, mine, theirs = (request.get(key, str) for key in ("base", "mine", "theirs"))
    with_theirs, with_mine = merge(base, theirs, mine), merge(base, mine, theirs)
    clean = with_theirs.clean and (_readable(with_theirs.text) or not _readable(theirs))
    return {
        "clean": clean,
        "theirs": with_theirs.text if clean or _readable(with_theirs.text) else theirs,
        "mine": with_mine.text if _readable(with_mine.text) else mine,
        "history": [merge(base, theirs, str(old)).text for old in request.get("history", list)],
    }


HANDLERS: dict[str, Handler] = {
    "view": _view,
    "card": _card,
    "new": _new,
    "merge": _merge,
}
