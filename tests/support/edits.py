"""Edits as the page sends them."""

from pnp._app.view import groups, waivable
from pnp._app.words import AppWords
from pnp._games import GAMES


def random_edit(layout, rng):
    words = AppWords("en", layout.game)
    if rng.random() < 0.1:
        return {"waive": rng.choice(waivable(layout)), "on": rng.random() < 0.5}
    if rng.random() < 0.4:
        field = rng.choice([field for group in groups(layout, words) for field in group.fields])
        values = [*field.choices, *map(str, field.allowed[:9])] or ["Ann", "a: #b", "خانه"]
        return {"field": field.id, "value": rng.choice(values), "players": rng.randrange(5)}
    tool, cell = (
        rng.choice(GAMES[layout.game].editing.tools(layout, words)),
        rng.choice(layout.grid.cells),
    )
    far = rng.choice(layout.grid.beside(cell) if rng.random() < 0.7 else layout.grid.cells)
    return {"tool": tool.id, "cells": list(rng.choice(tool.edges or [(cell, far)]))}
