"""Reads and writes a floor plan's keys in a layout file, and gives their schema."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from itertools import chain, cycle, islice
from string import ascii_lowercase

from pnp._base import limits
from pnp._base.text import fold, quoted, suggest
from pnp._base.themes import themes_in
from pnp._games.zombie_house.board import content_keys
from pnp._games.zombie_house.board.changes import listed_counts
from pnp._games.zombie_house.board.layout import (
    COPIES,
    DECK,
    HEARTS,
    USUAL,
    WEIGHT,
    YARD,
    House,
)
from pnp._games.zombie_house.board.names import notice_namesakes
from pnp._games.zombie_house.board.unused import notice_unused
from pnp._games.zombie_house.messages import HouseMessage
from pnp._games.zombie_house.rules import content, facts
from pnp._layouts import schema
from pnp._layouts.ascii_board import WALL, AsciiBoard
from pnp._layouts.cells import SEPARATORS, Token
from pnp._layouts.grid import GAP, Edge
from pnp._layouts.layout import Setting
from pnp._layouts.reader import Reader
from pnp._layouts.rows import read_grid
from pnp._layouts.tree import Node
from pnp._layouts.writer import Entries

REQUIRED: tuple[str, ...] = ("grid", "start", "exit")

WORD = re.compile(rf"\d+[:)]?|[^{SEPARATORS}]")
_CELLS = schema.array(schema.CELL)
_LABEL = schema.text(limits.LABEL_LENGTH)
_KIND = {**_LABEL, "examples": list(facts.ROOM_KINDS)}
_ROOM = {"kind": _KIND, "label": _LABEL}
_THEMES = ("zombies", *themes_in(HouseMessage.game_folder))


def _rule(rule: str, value: schema.Schema) -> schema.Schema:
    return {**schema.by_players(value, facts.CAST_SIZES), "default": USUAL.get(rule, 0)}


KEYS = {
    "theme": schema.described(
        "The words and pictures. A theme changes no rule.",
        {"enum": list(_THEMES), "default": _THEMES[0]},
    ),
    "grid": schema.described(
        "A dot for the yard and a letter for each room.", schema.grid_of("[.A-Z~]", r"[\s,]*")
    ),
    "rooms": schema.described(
        "The kind of each room, for its floor and furniture, and a label to print on it.",
        {
            "type": "object",
            "propertyNames": {"pattern": "^[A-Z]$"},
            "additionalProperties": {"anyOf": [_KIND, schema.keyed(_ROOM)]},
        },
    ),
    "doors": schema.array(schema.EDGE),
    "windows": schema.array(schema.EDGE),
    "stairs": schema.described(
        "Pairs of cells that are one step apart, such as [B3-F3].", schema.array(schema.EDGE)
    ),
    "start": schema.described(
        "The cells of the yellow car, where the friends set out, such as [A1, B1].", _CELLS
    ),
    "exit": schema.described(
        "The cells of the red truck, which they must reach, such as [D4].", _CELLS
    ),
    "cards": schema.described("The cells that get a face-down card.", _CELLS),
    **content_keys.KEYS,
    "deck": schema.described(
        "Card counts that differ from the standard deck. A new card has none until it is listed.",
        content_keys.by_id(
            {card: _rule(DECK + card, schema.whole(COPIES)) for card in content.DECK},
            _rule(DECK, schema.whole(COPIES)),
        ),
    ),
    "house-rules": schema.keyed(
        {
            "hearts": _rule("hearts", schema.whole(HEARTS)),
            "spinner": schema.described(
                f"Weights of {', '.join(facts.SECTORS)}.",
                _rule("spinner", schema.array(schema.whole(WEIGHT), range(4, 5))),
            ),
            "moves": schema.described(
                "Whether a move may turn.", _rule("moves", {"enum": list(facts.MOVES)})
            ),
            "weapons": schema.described(
                "Whether a weapon card that kills is discarded.",
                _rule("weapons", {"enum": list(facts.WEAPON_USE)}),
            ),
            "lanterns": schema.described(
                "With lanterns nobody is out, and all lose together when the last one goes out.",
                schema.by_players(schema.whole(facts.LANTERNS), facts.CAST_SIZES),
            ),
        }
    ),
}


def read(reader: Reader, nodes: Mapping[str, Node]) -> House:
    grid, tokens = read_grid(reader, nodes["grid"], WORD, facts.GRID)
    marks = "".join(_mark(reader, token, grid.name(cell)) for cell, token in enumerate(tokens))
    cards = reader.cells(nodes.get("cards"), "cards", grid)
    kinds, labels = _rooms(reader, nodes.get("rooms"), marks)
    stairs_hint = HouseMessage("house-file-hint.stairs")
    house = House(
        grid=grid,
        marks=marks,
        rooms=tuple(sorted(kinds.items())),
        labels=tuple(sorted(labels.items())),
        doors=tuple(reader.edges(nodes.get("doors"), "doors", grid)),
        windows=tuple(reader.edges(nodes.get("windows"), "windows", grid)),
        stairs=tuple(reader.edges(nodes.get("stairs"), "stairs", grid, stairs_hint)),
        start=tuple(reader.cells(nodes.get("start"), "start", grid)),
        exit=tuple(reader.cells(nodes.get("exit"), "exit", grid)),
        cards=tuple(cards) if "cards" in nodes else None,
    )
    if "theme" in nodes:
        theme = reader.choice(nodes["theme"], HouseMessage("house-term.theme"), _THEMES)
        reader.theme = theme if theme and theme != _THEMES[0] else ""
        house = replace(house, theme=reader.theme)
    if len(house.stairs) > facts.MOST_STAIRS:
        message = HouseMessage("house-file.too-many-stairs", n=facts.MOST_STAIRS)
        reader.refuse(nodes["stairs"].place, message, HouseMessage("house-file-hint.too-many"))
    house = content_keys.read(reader, nodes, house)
    rules = _house_rules(reader, nodes.get("house-rules"), listed_counts(house))
    rules |= _deck(reader, nodes.get("deck"), house)
    house = house.with_rules(rules)
    if house.largest_deck() > limits.DECK_CARDS:
        message = HouseMessage("house-file.deck-too-large", n=limits.DECK_CARDS)
        reader.refuse(nodes["deck"].place, message, HouseMessage("house-file-hint.deck-too-large"))
    notice_unused(reader, house)
    notice_namesakes(reader, house)
    if house.is_small() and house.largest_deck() > house.card_room():
        return house.with_rules(with_small_deck(rules, len(grid.cells), listed_counts(house)))
    return house


def with_small_deck(
    rules: dict[str, Setting], cells: int, counts: range = facts.PLAYERS
) -> dict[str, Setting]:
    """Returns the rules, with the card counts that they leave open taken from a small deck."""
    cards = chain(content.ESCAPE_ITEMS, cycle(content.SMALL_DECK))
    small = Counter(islice(cards, round(cells * facts.SMALL_DECK_SHARE)))
    fitted = {DECK + card: small[card] for card in content.DECK}
    for rule, given in rules.items():
        if rule in fitted and isinstance(given, dict):
            given = dict.fromkeys(counts, fitted[rule]) | given
        fitted[rule] = given
    return fitted


def _mark(reader: Reader, token: Token, cell: str) -> str:
    if not token.text.isascii() or not re.fullmatch(f"[.A-Za-z{GAP}]", token.text):
        message = HouseMessage("house-file.unknown-mark", mark=quoted(token.text), cell=cell)
        reader.refuse(token.place, message, HouseMessage("house-file-hint.unknown-mark"), (cell,))
        return YARD
    return token.text.upper()


def _rooms(reader: Reader, node: Node | None, marks: str) -> tuple[dict[str, str], dict[str, str]]:
    """Returns the rooms' kinds and their labels, each by the room's letter."""
    kinds, labels = {}, {}
    for letter, room in reader.mapping(node, "rooms", list(ascii_lowercase)).items():
        mark = letter.upper()
        what = HouseMessage("house-term.room", mark=mark)
        given = reader.mapping(room, what, _ROOM) if room.text is None else {"kind": room}
        if label := reader.label(given.get("label"), HouseMessage("house-term.room-label")):
            labels[mark] = label
        if kind := reader.label(given.get("kind"), HouseMessage("house-term.room-kind")):
            kinds[mark] = fold(kind) if fold(kind) in facts.ROOM_KINDS else kind
            if kinds[mark] not in facts.ROOM_KINDS:
                message = HouseMessage("house-file.unknown-kind", kind=quoted(kind))
                known = HouseMessage("house-file-hint.unknown-kind", kinds=list(facts.ROOM_KINDS))
                reader.notice(given["kind"].place, message, suggest(kind, facts.ROOM_KINDS, known))
        if mark not in marks:
            message = HouseMessage("house-file.no-room", mark=mark)
            hint = HouseMessage("house-file-hint.no-room")
            reader.notice(reader.places[f"rooms/{letter}"], message, hint)
    return kinds, labels


def _deck(reader: Reader, node: Node | None, house: House) -> dict[str, Setting]:
    cards = content_keys.declared(house)
    hint = HouseMessage("house-file-hint.new-card", cards=cards)
    given = reader.mapping(node, "deck", cards, hint, partial(content_keys.by_name, house))
    return {
        DECK + card: reader.by_players(
            copies, card, listed_counts(house), partial(reader.number, what=card, allowed=COPIES)
        )
        for card, copies in given.items()
    }


def _not_a_rule(key: str) -> HouseMessage | None:
    return HouseMessage("house-file-hint.not-a-rule", key=key) if key in KEYS else None


def _house_rules(reader: Reader, node: Node | None, counts: range) -> dict[str, Setting]:
    readers: dict[str, Callable[[Node], Setting]] = {
        "hearts": partial(reader.number, what="hearts", allowed=HEARTS),
        "spinner": partial(_weights, reader),
        "moves": partial(reader.choice, what=HouseMessage("house-term.moves"), choices=facts.MOVES),
        "weapons": partial(
            reader.choice, what=HouseMessage("house-term.weapons"), choices=facts.WEAPON_USE
        ),
        "lanterns": partial(reader.number, what="lanterns", allowed=facts.LANTERNS),
    }
    given = reader.mapping(node, "house-rules", readers, diagnose=_not_a_rule)
    rules = {
        rule: reader.by_players(value, rule, counts, readers[rule]) for rule, value in given.items()
    }
    # One kit teaches one game, so a number of players that is left out gets the nearest's lanterns.
    if isinstance(table := rules.get("lanterns"), dict) and table:
        rules["lanterns"] = {n: table[min(table, key=lambda m: abs(m - n))] for n in counts}
    return rules


def _weights(reader: Reader, node: Node) -> tuple[int, ...]:
    what = HouseMessage("house-term.weight")
    weights = [reader.number(item, what, WEIGHT) or 1 for item in reader.items(node, "spinner")]
    if len(weights) != len(facts.SECTORS):
        names = [HouseMessage(f"sectors.{each}") for each in facts.SECTORS]
        hint = HouseMessage(
            "house-file-hint.weights",
            sectors=list(facts.SECTORS),
            names=names,
            example=str(list(facts.WEIGHTS)),
        )
        reader.refuse(node.place, HouseMessage("house-file.weights", n=len(weights)), hint)
    return tuple(weights)


def entries(house: House) -> Entries:
    grid, rules, kinds = house.grid, house.given_rules(), dict(house.rooms)
    rooms = kinds | {
        mark: _given(kind=kinds.get(mark), label=label) for mark, label in house.labels
    }
    return {
        "theme": house.theme,
        "grid": grid.rows(house.marks),
        "rooms": dict(sorted(rooms.items())),
        "doors": [grid.edge_name(pair) for pair in house.doors],
        "windows": [grid.edge_name(pair) for pair in house.windows],
        "stairs": [grid.edge_name(pair) for pair in house.stairs],
        "start": grid.names(house.start),
        "exit": grid.names(house.exit),
        "cards": grid.names(house.cards or ()),
        **content_keys.entries(house),
        "deck": {card: rules.pop(DECK + card) for card in house.deck if DECK + card in rules},
        "house-rules": rules,
    }


def _given(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def ascii_board(house: House) -> AsciiBoard:
    grid, words = house.grid, list(house.marks)
    stairs = [cell for pair in house.stairs for cell in pair]
    for sign, cells in (("s", stairs), ("c", house.start), ("t", house.exit)):
        for cell in cells:
            words[cell] = sign
    lines = {grid.side_ends(cell, side): WALL for cell, side in house.outer_walls()}
    signs: list[tuple[str, Iterable[Edge]]]
    signs = [(WALL, house.walls()), ("/", house.doors), ("o", house.windows)]
    for sign, pairs in signs:
        lines |= {grid.edge_ends(pair): sign for pair in pairs if grid.distance(*pair) == 1}
    key = "/ door   o window   c car   t truck   . yard"
    if house.stairs:
        key += f"   s stairs ({', '.join(map(grid.edge_name, house.stairs))})"
    return AsciiBoard(grid, words, lines, key)
