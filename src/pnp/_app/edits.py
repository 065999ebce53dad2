"""Applying what the page asks for to a layout. The page is not trusted to ask sensibly."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pnp._base.errors import PnpError
from pnp._base.text import fold, one_line
from pnp._games import GAMES
from pnp._games.editing import Field, Stroke
from pnp._games.loading import rewritten
from pnp._layouts.grid import Grid
from pnp._layouts.layout import Layout


def fields(layout: Layout) -> list[Field]:
    editing = GAMES[layout.game].editing
    return [
        Field("width", "Size", "Columns", str(layout.grid.width), editing.SIDES),
        Field("height", "Size", "Rows", str(layout.grid.height), editing.SIDES),
        *editing.fields(layout),
    ]


def waivable(layout: Layout) -> list[str]:
    """With any that the file waives wrongly, so that they can be taken out."""
    return [
        rule for rule, may in GAMES[layout.game].checks.RULES.items() if may or rule in layout.waive
    ]


def _stroked(layout: Layout, tool: object, cells: object) -> Layout:
    editing = GAMES[layout.game].editing
    known = tool in [each.id for each in editing.tools(layout)]
    if not (known and isinstance(cells, list) and cells):
        raise PnpError("That tool is not there any more. Choose another.")
    if not all(type(cell) is int and cell in layout.grid.cells for cell in cells):
        raise PnpError("That cell is off the board.")
    return editing.use(layout, Stroke(str(tool), cells))


def _filled(layout: Layout, name: object, value: str) -> Layout:
    editing = GAMES[layout.game].editing
    if not (field := next((each for each in fields(layout) if each.id == name), None)):
        raise PnpError("That setting is not there any more.")
    if value not in (*field.choices, *map(str, field.allowed)) and (value or not field.default):
        wanted = (
            "one of its choices"
            if field.choices
            else f"a whole number from {field.allowed[0]} to {field.allowed[-1]}"
        )
        raise PnpError(f"{field.label} needs {wanted}.")
    if field.id == "width":
        return editing.resize(layout, Grid(int(value), layout.grid.height))
    if field.id == "height":
        return editing.resize(layout, Grid(layout.grid.width, int(value)))
    return editing.fill(layout, field.id, value)


def _changed(layout: Layout, edit: Mapping[str, Any]) -> Layout:
    if "tool" in edit:
        return _stroked(layout, edit["tool"], edit.get("cells"))
    if "name" in edit:
        return replace(layout, name=one_line(str(edit["name"])))
    if (rule := edit.get("waive")) in waivable(layout):
        others = tuple(each for each in layout.waive if each != rule)
        return replace(layout, waive=(*others, str(rule)) if edit.get("on") else others)
    return _filled(layout, edit.get("field"), fold(str(edit.get("value", ""))))


def apply(layout: Layout, edit: Mapping[str, Any]) -> Layout:
    changed = _changed(layout, edit)
    return layout if changed == layout else rewritten(layout, changed)
