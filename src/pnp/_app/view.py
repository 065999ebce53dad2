"""All that the page shows of a layout, so that it needs to know no game."""

from typing import Any

from pnp._app import edits
from pnp._draw.gallery import Gallery
from pnp._draw.scene import Page
from pnp._draw.svg import render_svg
from pnp._games import GAMES, checking
from pnp._layouts.layout import Layout

_GALLERY = Gallery()


def view(layout: Layout) -> dict[str, Any]:
    game, grid, problems = GAMES[layout.game], layout.grid, checking.problems(layout)
    size = grid.width * game.picture.CELL, grid.height * game.picture.CELL
    words = game.layout.sketch(layout).words
    return {
        "text": layout.origin.text,
        "game": game.id,
        "title": game.layout.TITLE,
        "colour": game.picture.THEME.dark,
        "name": layout.name,
        "notes": layout.notes,
        "width": grid.width,
        "height": grid.height,
        "cells": [{"name": grid.name(cell), "holds": words[cell]} for cell in grid.cells],
        "svg": render_svg(Page(*size, game.picture.board(layout)), _GALLERY).decode(),
        "problems": problems,
        "legal": checking.is_legal(problems),
        "tools": [tool._asdict() for tool in game.editing.tools(layout)],
        "fields": [
            field._asdict() | {"allowed": [*field.allowed[:1], *field.allowed[-1:]]}
            for field in edits.fields(layout)
        ],
        "waivers": [{"rule": rule, "on": rule in layout.waive} for rule in edits.waivable(layout)],
        "players": list(game.playtest.players),
        "usualPlayers": game.playtest.usual_players,
        "heatMaps": list(game.playtest.heat_maps.items()),
    }
