"""Building blocks for the JSON Schema of layout files.

Each game describes its keys with these, and `pnp schema` prints the result. Layouts are not
validated against the schema, but the code that reads them uses the same keys and ranges.
"""

from collections.abc import Mapping
from typing import Any

Schema = dict[str, Any]

_CELL = "[A-Z][1-9][0-9]?"
CELL: Schema = {"type": "string", "pattern": f"^{_CELL}$"}
# An edge is written as the two cells that it separates, such as A1-B1.
EDGE: Schema = {"type": "string", "pattern": f"^{_CELL}-{_CELL}$"}


def whole(allowed: range) -> Schema:
    """Returns the schema of an integer in this range."""
    return {"type": "integer", "minimum": allowed[0], "maximum": allowed[-1]}


def array(item: Schema, count: range | None = None) -> Schema:
    bounds = {"minItems": count[0], "maxItems": count[-1]} if count else {}
    return {"type": "array", "items": item, **bounds}


def keyed(properties: Mapping[str, Schema]) -> Schema:
    """Returns the schema of a mapping that may have only these keys."""
    return {"type": "object", "properties": dict(properties), "additionalProperties": False}


def by_players(value: Schema, counts: range) -> Schema:
    """Returns the schema of one value, or of a mapping from numbers of players to values."""
    # Some YAML tools read such a key as a number, and others as a string.
    names = {"enum": [*counts, *map(str, counts)]}
    table = {"type": "object", "propertyNames": names, "additionalProperties": value}
    return {"anyOf": [value, table]}


def text(longest: int) -> Schema:
    # YAML tools take `2024` for a number and `No` for false; we read both as text.
    return {"type": ["string", "number", "boolean"], "maxLength": longest}


def described(description: str, schema: Schema) -> Schema:
    return {"description": description, **schema}


def grid_of(word: str, gap: str) -> Schema:
    """Returns the schema of a grid of `word`s: one text, a list of rows or a list of lists.

    `word` and `gap` are regular expressions, for one cell and for what separates two cells.
    """
    cell = {"type": "string", "pattern": f"^(?:{word})$"}
    text = {"type": "string", "pattern": rf"^\s*(?:{word})(?:{gap}(?:{word}))*\s*$"}
    return {
        "anyOf": [text, {"type": "array", "minItems": 1, "items": {"anyOf": [text, array(cell)]}}]
    }
