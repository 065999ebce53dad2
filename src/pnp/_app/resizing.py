"""Changing a board's size so that what was cut off comes back when it grows again."""

from dataclasses import fields, replace
from typing import Any

from pnp._games import GAMES
from pnp._layouts.grid import Grid
from pnp._layouts.layout import Layout

SIDES = ("width", "height")


def covering(first: Grid, second: Grid) -> Grid:
    return Grid(max(first.width, second.width), max(first.height, second.height))


def resized(layout: Layout, grid: Grid, uncut: Layout) -> Layout:
    """`uncut` is the board as it was at its largest. Changes made since then are kept."""
    resize = GAMES[layout.game].editing.resize
    now, whole = resize(layout, grid), resize(uncut, grid)
    cut = resize(resize(uncut, layout.grid), grid)
    restored = {
        field.name: _restored(grid, *(getattr(each, field.name) for each in (now, cut, whole)))
        for field in fields(layout)
        if field.compare
    }
    return replace(now, **restored)


def _restored(grid: Grid, now: Any, cut: Any, whole: Any) -> Any:
    """`now`, with what cutting took from `whole` put back."""
    if cut == whole:
        return now
    if now == cut:
        return whole
    now, cut, whole = now or (), cut or (), whole or ()
    if len(now) == len(cut) == len(whole) == len(grid.cells):
        cells = [
            was if mine == lost else mine for mine, lost, was in zip(now, cut, whole, strict=True)
        ]
        return "".join(cells) if isinstance(now, str) else tuple(cells)
    if not set(cut) < set(whole):
        return now  # it was moved, not lost, and she has moved it since
    return (*now, *(item for item in whole if item not in cut and item not in now))
