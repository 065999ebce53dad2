"""Building blocks of the JSON Schema. The reader takes its keys and ranges from the same tables."""

from collections.abc import Mapping
from typing import Any

Schema = dict[str, Any]

_CELL = "[A-Z][1-9][0-9]?"
CELL: Schema = {"type": "string", "pattern": f"^{_CELL}$"}
EDGE: Schema = {"type": "string", "pattern": f"^{_CELL}-{_CELL}$"}


def whole(allowed: range) -> Schema:
    return {"type": "integer", "minimum": allowed[0], "maximum": allowed[-1]}


def array(item: Schema, count: range | None = None) -> Schema:
    bounds = {"minItems": count[0], "maxItems": count[-1]} if count else {}
    return {"type": "array", "items": item, **bounds}


def keyed(properties: Mapping[str, Schema]) -> Schema:
    return {"type": "object", "properties": dict(properties), "additionalProperties": False}


def by_players(value: Schema, counts: range) -> Schema:
    """A value, or one for each number of players. YAML tools differ on the type of such a key."""
    names = {"enum": [*counts, *map(str, counts)]}
    table = {"type": "object", "propertyNames": names, "additionalProperties": value}
    return {"anyOf": [value, table]}


def text(longest: int) -> Schema:
    # YAML tools take `2024` for a number and `No` for false; we read both as text.
    return {"type": ["string", "number", "boolean"], "maxLength": longest}


def described(description: str, schema: Schema) -> Schema:
    return {"description": description, **schema}


def grid_of(word: str, gap: str) -> Schema:
    """Returns the schema of a grid of `word`s: one text, a list of rows or a list of lists."""
    cell = {"type": "string", "pattern": f"^(?:{word})$"}
    text = {"type": "string", "pattern": rf"^\s*(?:{word})(?:{gap}(?:{word}))*\s*$"}
    return {
        "anyOf": [text, {"type": "array", "minItems": 1, "items": {"anyOf": [text, array(cell)]}}]
    }
