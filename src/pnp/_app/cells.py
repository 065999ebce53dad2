"""Describes a board's cells in words, for a screen reader."""

from pnp._app.words import AppWords
from pnp._games import GAMES
from pnp._layouts.ascii_board import WALL
from pnp._layouts.grid import SIDES
from pnp._layouts.layout import Layout

_EDGES = {WALL: "wall", "/": "door", "o": "window"}  # The keys are an AsciiBoard's signs.


def describe_cells(layout: Layout, words: AppWords) -> list[str]:
    """Says what is printed on each square, and which sides have a wall, a door or a window.

    A game can name a cell by its word in the grid, under the key `ground.WORD`. Other cells have
    the name that the editor gives them.
    """
    game, words = GAMES[layout.game], words.of(layout.game)
    ascii_board, contents = game.layout.ascii_board(layout), game.editing.contents(layout, words)
    descriptions = []
    for cell in layout.grid.squares:
        if cell in layout.grid.gaps:
            descriptions.append(words("cell.gap"))
            continue
        key = f"ground.{ascii_board.words[cell]}"
        parts = [words(key) if words.knows(key) else contents[cell]]
        for side in SIDES:
            if sign := ascii_board.lines.get(layout.grid.side_ends(cell, side)):
                parts.append(words(f"cell.{_EDGES[sign]}", side=words(f"cell.{side}")))
        descriptions.append(words.series(parts))
    return descriptions
