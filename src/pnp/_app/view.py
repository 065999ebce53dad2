"""Describes a layout for the page, so that the page needs to know nothing about any game."""

from dataclasses import replace

from pnp._app import pictures, problems
from pnp._app.cells import describe_cells
from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._base import limits
from pnp._games import GAMES
from pnp._games.editing import Field, FormSection
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError


def as_played(layout: Layout) -> Layout:
    """Returns the layout without the texts that make no difference to play."""
    return replace(layout, name="", author="", notes="")


def groups(layout: Layout, words: AppWords) -> list[FormSection]:
    """Returns the sections of Design's forms: those of every board, and then the game's own."""
    editing, grid = GAMES[layout.game].editing, layout.grid
    longest = {"name": limits.NAME_LENGTH, "author": limits.NAME_LENGTH}
    about = [
        Field(key, words(f"design.{key}"), getattr(layout, key), longest=most)
        for key, most in (longest | {"notes": limits.NOTES_LENGTH}).items()
    ]
    size = [
        Field(side, words(f"design.{side}"), str(getattr(grid, side)), editing.SIDES)
        for side in ("width", "height")
    ]
    return [
        FormSection("board", words("design.about"), about),
        FormSection("board", words("design.size"), size),
        *editing.groups(layout, words),
    ]


def waivable(layout: Layout) -> list[str]:
    """Lists the rules that may be waived.

    Any that the file waives wrongly are listed too, so that the user can untick them.
    """
    rules = GAMES[layout.game].checks.RULES
    return [rule for rule, may in rules.items() if may or rule in layout.waive]


def _group(group: FormSection) -> Json:
    fields = [
        field._asdict()
        | {
            "allowed": [*field.allowed[:1], *field.allowed[-1:]],
            "choices": list(field.choices.items()),
        }
        for field in group.fields
    ]
    return group._asdict() | {"fields": fields}


def view(layout: Layout, words: AppWords) -> Json:
    """Returns the layout's problems, and all that Design needs to show and edit it."""
    game, grid, words = GAMES[layout.game], layout.grid, words.of(layout.game)
    holds = describe_cells(layout, words)
    found = problems.of(layout, words, game.editing.contents(layout, words))
    waivers = [
        {"rule": rule, "label": problems.waiver(layout, rule, words), "on": rule in layout.waive}
        for rule in waivable(layout)
    ]
    return {
        "problems": found,
        "legal": all(problem["severity"] != "error" for problem in found),
        "layout": {
            "game": game.id,
            "name": layout.name,
            "width": grid.width,
            "height": grid.height,
            "cells": [{"name": grid.name(cell), "holds": holds[cell]} for cell in grid.cells],
            "picture": pictures.sketch(pictures.board(layout)),
            "pawns": [pawn._asdict() for pawn in game.editing.pawns(layout)],
            "tools": [tool._asdict() for tool in game.editing.tools(layout, words)],
            "groups": list(map(_group, groups(layout, words))),
            "waivers": waivers,
            "players": list(layout.player_counts),
            "usualPlayers": layout.nearest_player_count(game.playtest.usual_players),
            "digest": str(hash(as_played(layout))),
        },
    }


def unreadable(error: LayoutError, words: AppWords) -> Json:
    """Returns the view of a text that cannot be read, which has only problems."""
    found = [problems.from_reading(problem, words) for problem in error.problems]
    return {"problems": found, "legal": False, "layout": None}
