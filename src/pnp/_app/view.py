"""All that the page shows of a layout, so that it needs to know no game."""

from dataclasses import asdict

from pnp._app import pictures
from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._games import GAMES, checking
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError


def view(layout: Layout, words: AppWords) -> Json:
    game, grid, problems = GAMES[layout.game], layout.grid, checking.problems(layout)
    holds = game.layout.sketch(layout).words
    return {
        "problems": list(map(asdict, problems)),
        "legal": checking.is_legal(problems),
        "layout": {
            "game": game.id,
            "name": layout.name,
            "width": grid.width,
            "height": grid.height,
            "cells": [{"name": grid.name(cell), "holds": holds[cell]} for cell in grid.cells],
            "picture": pictures.link(pictures.board_svg(layout)),
        },
    }


def unreadable(error: LayoutError, words: AppWords) -> Json:
    return {"problems": list(map(asdict, error.problems)), "legal": False, "layout": None}
