"""Reads a layout from its text and writes it back. Each game handles its own keys."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pnp._base import limits
from pnp._base.text import fold, harmless, one_line
from pnp._base.words import Message
from pnp._games import GAMES
from pnp._games.game import Game
from pnp._layouts import schema, writer
from pnp._layouts.layout import FORMAT, Layout, Origin
from pnp._layouts.patching import patched
from pnp._layouts.problems import LayoutError
from pnp._layouts.reader import Reader
from pnp._layouts.rows import read_table
from pnp._layouts.source import parse
from pnp._layouts.tree import Node

_LONGEST = {
    "name": limits.NAME_LENGTH,
    "title": limits.NAME_LENGTH,
    "author": limits.NAME_LENGTH,
    "notes": limits.NOTES_LENGTH,
}


def keys(game: Game) -> dict[str, schema.Schema]:
    """Returns the schema of every key of one game's layouts."""
    rules = {"enum": list(game.checks.RULES)}
    return {
        "format": schema.whole(range(1, FORMAT + 1)),
        "game": {"const": game.id},
        **{key: schema.text(longest) for key, longest in _LONGEST.items()},
        **game.layout.KEYS,
        "waive": schema.described("Rules that become warnings.", schema.array(rules)),
    }


def json_schema() -> schema.Schema:
    def branch(game: Game) -> schema.Schema:
        own = {**schema.keyed(keys(game)), "required": list(game.layout.REQUIRED)}
        return {"if": {"properties": {"game": {"const": game.id}}}, "then": own}

    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pnp layout",
        "type": "object",
        "required": ["game"],
        "properties": {"game": {"enum": list(GAMES)}},
        "allOf": [branch(game) for game in GAMES.values()],
    }


def load_text(text: str, file: str) -> Layout:
    root = parse(text, file)
    reader = Reader(file, text)
    game = _game(reader, root)
    nodes = reader.mapping(root, "", keys(game), diagnose=partial(_home_of, game))
    words = {key: reader.text(nodes.get(key), key, most) for key, most in _LONGEST.items()}
    waive = []
    for node in reader.items(nodes.get("waive"), "waive"):
        if rule := reader.choice(node, Message("layout-term.rule"), game.checks.RULES):
            reader.places[f"waive/{rule}"] = node.place
            waive.append(rule)
    typed = {fold(key.text or "") for key, _ in root.pairs or []}
    for key in game.layout.REQUIRED:
        if key not in typed:
            description = game.layout.KEYS[key]["description"]
            hint = Message("layout-value-hint.missing-key", description=description, game=game.id)
            reader.refuse(root.place, Message("layout-value.missing-key", key=key), hint)
    if "grid" not in nodes:
        raise reader.failure()
    layout = game.layout.read(reader, nodes)
    reader.stop_if_refused()
    return replace(
        layout,
        name=one_line(words["name"] or Path(file).stem[: limits.NAME_LENGTH]),
        title=one_line(words["title"]),
        author=one_line(words["author"]),
        notes=harmless(words["notes"]),
        waive=tuple(dict.fromkeys(waive)),
        origin=Origin(file, text, reader.places, tuple(reader.notices)),
    )


def _home_of(game: Game, key: str) -> Message | None:
    """Says where a key belongs that stands at the top of a layout by mistake."""
    if key in keys(game).get("house-rules", {}).get("properties", ()):
        return Message("layout-value-hint.house-rule", key=key)
    if others := [f"'game: {other.id}'" for other in GAMES.values() if key in keys(other)]:
        return Message("layout-value-hint.other-game", games=others)
    return None


def _game(reader: Reader, root: Node) -> Game:
    """Returns the layout's game, after checking that the file's format is known."""
    first = {fold(key.text or ""): value for key, value in reversed(root.pairs or [])}
    hint = Message("layout-value-hint.bad-format", known=str(FORMAT))
    if version := reader.number(first.get("format"), "format", range(1, 10**9), hint):
        if version > FORMAT:
            message = Message("layout-value.newer-format", version=version, known=FORMAT)
            reader.refuse(first["format"].place, message, Message("layout-value-hint.newer-format"))
        reader.stop_if_refused()
    if "game" in first:
        name = reader.choice(first["game"], Message("layout-term.game"), GAMES)
    else:
        name = None
        reader.mapping(root, "", {key: 0 for game in GAMES.values() for key in keys(game)})
        hint = Message("layout-value-hint.missing-game", lines=[f"'game: {id}'" for id in GAMES])
        reader.refuse(root.place, Message("layout-value.missing-key", key="game"), hint)
    if name is None:
        raise reader.failure()
    return GAMES[name]


def entries(layout: Layout) -> writer.Entries:
    every = {
        "format": FORMAT,
        "game": layout.game,
        **{key: getattr(layout, key) for key in _LONGEST},
        **GAMES[layout.game].layout.entries(layout),
        "waive": layout.waive,
    }
    required = GAMES[layout.game].layout.REQUIRED
    return {key: value for key, value in every.items() if value or key in required}


def rewritten(old: Layout, new: Layout) -> Layout:
    """Returns `new` as read from the text of `old`, in which only changed values are edited."""
    wanted = entries(new)
    layout = old if old.origin.text else load_text(writer.dump(wanted), old.origin.file)
    # A change can alter what the rest means: how a sheet's empty cells are read, or the counts
    # that a small plan leaves open. Reading back shows that, and a second pass mends it.
    with suppress(LayoutError):
        layout = _patched(layout, wanted, cell_by_cell=True)
    return layout if entries(layout) == wanted else _patched(layout, wanted, cell_by_cell=False)


def _patched(layout: Layout, wanted: writer.Entries, cell_by_cell: bool) -> Layout:
    game, file, text = GAMES[layout.game], layout.origin.file, layout.origin.text
    root, reader = parse(text, file), Reader(file, text)
    grid = reader.mapping(root, "", keys(game))["grid"]
    table = read_table(reader, grid, game.layout.WORD) if cell_by_cell else None
    text = patched(text, root, table, _with_defaults(layout), entries(layout), wanted)
    return load_text(text, file)


def _with_defaults(layout: Layout) -> schema.Schema:
    """Returns the layout's schema, with the values that mean the same as leaving a key out."""
    known = keys(GAMES[layout.game])
    known |= {key: known[key] | {"default": ""} for key in _LONGEST}
    if "house-rules" not in known:
        return schema.keyed(known)
    rules, plain = dict(known["house-rules"]["properties"]), layout.with_rules({})
    for rule in rules:
        usual = {players: plain.rule(rule, players) for players in layout.player_counts}
        # A rule that is usually off has no value to write for that.
        if len(set(usual.values())) == 1 and all(usual.values()):
            rules[rule] = rules[rule] | {"default": usual.popitem()[1]}
    return schema.keyed(known | {"house-rules": schema.keyed(rules)})
