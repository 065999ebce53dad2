"""Edits as the page sends them."""

from pnp._app.view import groups, waivable
from pnp._app.words import AppWords
from pnp._games import GAMES
from support.app import ask
from support.samples import CASTLE, HOUSE, read


def edited(text, *edits):
    board = {"text": text, "uncut": ""}
    for edit in edits:
        answer = ask("edit", **board, **edit)
        assert "error" not in answer, (edit, answer)
        board = {key: answer.get(key, board[key]) for key in board}
    return board["text"]


def fill(field, value="on", players=0):
    return {"field": field, "value": str(value), "players": players}


def stroke(tool, *names, text=CASTLE):
    return {"tool": tool, "cells": [read(text).grid.rectangle.find(name) for name in names]}


def draw(tool, *names):
    return stroke(tool, *names, text=HOUSE)


def random_fill(layout, rng):
    """Each kind of field is as likely as any other, however many cards or rooms have one."""
    kinds = {}
    for group in groups(layout, AppWords("en", layout.game)):
        for field in group.fields:
            kinds.setdefault(field.id.partition("/")[0], []).append(field)
    field = rng.choice(rng.choice(list(kinds.values())))
    values = [*field.choices, *map(str, field.allowed[:9])] or ["Ann", "a: #b", "خانه"]
    value = "" if field.control == "tick" and field.value else rng.choice(values)
    return fill(field.id, value, rng.randrange(5))


def random_edit(layout, rng):
    words = AppWords("en", layout.game)
    if rng.random() < 0.1:
        return {"waive": rng.choice(waivable(layout)), "on": rng.random() < 0.5}
    if rng.random() < 0.4:
        return random_fill(layout, rng)
    tool, cell = (
        rng.choice(GAMES[layout.game].editing.tools(layout, words)),
        rng.choice(layout.grid.cells),
    )
    far = rng.choice(layout.grid.beside(cell) if rng.random() < 0.7 else layout.grid.cells)
    return {"tool": tool.id, "cells": list(rng.choice(tool.edges or [(cell, far)]))}
