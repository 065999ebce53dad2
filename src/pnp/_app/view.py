"""Describes a layout for the page, so that the page needs to know nothing about any game."""

from dataclasses import replace

from pnp._app import pictures, problems
from pnp._app.cells import describe_cells
from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._base import limits
from pnp._games import GAMES
from pnp._games.editing import Field, FormSection, Frame
from pnp._games.values import SIDES
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError


def without_texts(layout: Layout) -> Layout:
    """Returns the layout without the texts that make no difference to play."""
    return replace(layout, name="", title="", author="", notes="")


def _themes(layout: Layout, words: AppWords) -> list[FormSection]:
    """Returns the choice of a theme, if the game has any. Each is named in its own words."""
    names = ["", *GAMES[layout.game].themes]
    choices = {name: words.of(replace(layout, theme=name))("design.theme-name") for name in names}
    field = Field("theme", words("design.theme"), layout.theme, choices=choices)
    field = field._replace(help=words("design.theme-help"))
    return [FormSection("rules", words("design.look"), [field])] if len(names) > 1 else []


def groups(layout: Layout, words: AppWords) -> list[FormSection]:
    """Returns the sections of Design's forms: those of every board, and the game's own."""
    editing, grid = GAMES[layout.game].editing, layout.grid
    usual = {"title": words.of(replace(layout, title=""))("game.title")}
    longest = dict.fromkeys(("name", "title", "author"), limits.NAME_LENGTH)
    about = [
        Field(
            key, words(f"design.{key}"), getattr(layout, key), longest=n, usual=usual.get(key, "")
        )
        for key, n in (longest | {"notes": limits.NOTES_LENGTH}).items()
    ]
    sides = [
        Field(side, words(f"design.{side}"), str(getattr(grid, side)), editing.SIDES)
        for side in SIDES
    ]
    whole = Frame(0, 0, grid.width, grid.height)
    size = FormSection("board", words("design.size"), sides, frame=whole)
    own = editing.groups(layout, words)
    return [
        FormSection("board", words("design.about"), about),
        *([] if any(group.frame for group in own) else [size]),
        *_themes(layout, words),
        *own,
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
    frame = group.frame and group.frame._asdict()
    return group._asdict() | {"fields": fields, "face": group.face is not None, "frame": frame}


def view(layout: Layout, words: AppWords) -> Json:
    """Returns the layout's problems, and all that Design needs to show and edit it."""
    game, grid, words = GAMES[layout.game], layout.grid, words.of(layout)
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
            "theme": layout.theme,
            "name": layout.name,
            "title": words("game.title"),
            "width": grid.width,
            "height": grid.height,
            "cells": [
                {"name": grid.name(s), "holds": holds[s], "gap": s in grid.gaps}
                for s in grid.squares
            ],
            "picture": pictures.sketch(pictures.board(layout), layout),
            "pawns": [pawn._asdict() for pawn in game.editing.pawns(layout)],
            "tools": [tool._asdict() for tool in game.editing.tools(layout, words)],
            "groups": list(map(_group, groups(layout, words))),
            "waivers": waivers,
            "players": list(layout.player_counts),
            "usualPlayers": layout.nearest_player_count(game.playtest.usual_players),
            "digest": str(hash(without_texts(layout))),
        },
    }


def unreadable(error: LayoutError, words: AppWords) -> Json:
    """Returns the view of a text that cannot be read, which has only problems."""
    found = [problems.from_reading(problem, words) for problem in error.problems]
    return {"problems": found, "legal": False, "layout": None}
