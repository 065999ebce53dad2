"""A Zombie House floor plan, and its keys in a layout file."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from pnp._base import limits
from pnp._base.text import quoted
from pnp._games.zombie_house.rules import facts
from pnp._layouts import schema
from pnp._layouts.grid import Edge, Maze
from pnp._layouts.layout import Layout
from pnp._layouts.reader import Reader
from pnp._layouts.rows import SEPARATORS, Token, read_grid
from pnp._layouts.sketch import WALL, Sketch
from pnp._layouts.source import Node
from pnp._layouts.writer import Entries

TITLE = "Zombie House"
DEFAULT = "hollow-oak-farm"
REQUIRED: tuple[str, ...] = ("grid", "start", "exit")

YARD = "."
HEARTS = range(1, 21)
WEIGHT = range(1, 101)
COPIES = range(limits.DECK_CARDS + 1)
_WORD = re.compile(rf"\d+[:)]?|[^{SEPARATORS}]")
_CELLS = schema.array(schema.CELL)

KEYS = {
    "grid": schema.described(
        "A dot for the yard and a letter for each room.", schema.grid_of("[.A-Z]", r"[\s,]*")
    ),
    "rooms": schema.described(
        "The kind of each room, for its floor and furniture.",
        {
            "type": "object",
            "propertyNames": {"pattern": "^[A-Z]$"},
            "additionalProperties": {"enum": list(facts.ROOM_KINDS)},
        },
    ),
    "doors": schema.array(schema.EDGE),
    "windows": schema.array(schema.EDGE),
    "start": schema.described("The yellow car.", _CELLS),
    "exit": schema.described("The red truck.", _CELLS),
    "cards": schema.described("The cells that get a face-down card.", _CELLS),
    "deck": schema.described(
        "Card counts that differ from the standard deck.",
        schema.keyed(dict.fromkeys(facts.DECK, schema.whole(COPIES))),
    ),
    "house-rules": schema.keyed(
        {
            "hearts": schema.whole(HEARTS),
            "spinner": schema.described(
                f"Weights of {', '.join(facts.SECTORS)}.",
                schema.array(schema.whole(WEIGHT), range(4, 5)),
            ),
            "moves": schema.described("Whether a move may turn.", {"enum": list(facts.MOVES)}),
            "weapons": schema.described(
                "Whether a weapon card that kills is discarded.", {"enum": list(facts.WEAPON_USE)}
            ),
        }
    ),
}


@dataclass(frozen=True, kw_only=True)
class House(Layout):
    game = "zombie-house"

    marks: str  # one a cell
    rooms: tuple[tuple[str, str], ...] = ()
    doors: tuple[Edge, ...] = ()
    windows: tuple[Edge, ...] = ()
    start: tuple[int, ...] = ()
    exit: tuple[int, ...] = ()
    cards: tuple[int, ...] | None = None
    deck_changes: tuple[tuple[str, int], ...] = ()
    hearts: int = facts.HEARTS
    weights: tuple[int, ...] = facts.WEIGHTS
    moves: str = facts.MOVES[0]
    weapons: str = facts.WEAPON_USE[0]

    @property
    def deck(self) -> dict[str, int]:
        return facts.DECK | dict(self.deck_changes)

    def hearts_of(self, character: str) -> int:
        return self.hearts + facts.EXTRA_HEARTS.get(character, 0)

    def die(self) -> list[str] | None:
        """The sector for each face, if a die can give the spinner's odds."""
        total = sum(self.weights)
        if any(weight * facts.DIE_FACES % total for weight in self.weights):
            return None
        shares = zip(facts.SECTORS, self.weights, strict=True)
        return [name for name, weight in shares for _ in range(weight * facts.DIE_FACES // total)]

    def divides(self, pair: Edge) -> bool:
        """Whether a wall, a door or a window belongs between two cells."""
        return self.grid.distance(*pair) == 1 and self.marks[pair[0]] != self.marks[pair[1]]

    def openings(self) -> set[Edge]:
        return set(filter(self.divides, self.doors + self.windows))

    def walls(self) -> list[Edge]:
        openings, marks = self.openings(), self.marks
        return [e for e in self.grid.edges() if marks[e[0]] != marks[e[1]] and e not in openings]

    def outer_walls(self) -> list[tuple[int, str]]:
        """Where a room touches the board's edge."""
        rooms = (cell for cell in self.grid.cells if self.marks[cell] != YARD)
        return [(c, side) for c in rooms for side in "nesw" if self.grid.step(c, side) is None]

    def maze(self) -> Maze:
        return Maze(self.grid, self.walls())

    def areas(self) -> list[int]:
        """Each joined part of a room or of the yard, as a mask."""
        return Maze(self.grid, [*self.walls(), *self.openings()]).areas()


def deck_changes(deck: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
    return tuple((card, deck[card]) for card, n in facts.DECK.items() if deck.get(card, n) != n)


def read(reader: Reader, nodes: Mapping[str, Node]) -> House:
    grid, tokens = read_grid(reader, nodes["grid"], _WORD)
    marks = "".join(_mark(reader, token, grid.name(cell)) for cell, token in enumerate(tokens))
    rules = reader.mapping(
        nodes.get("house-rules"), "house-rules", KEYS["house-rules"]["properties"]
    )
    cards = reader.cells(nodes.get("cards"), "cards", grid)
    return House(
        grid=grid,
        marks=marks,
        rooms=_rooms(reader, nodes.get("rooms"), marks),
        doors=tuple(reader.edges(nodes.get("doors"), "doors", grid)),
        windows=tuple(reader.edges(nodes.get("windows"), "windows", grid)),
        start=tuple(reader.cells(nodes.get("start"), "start", grid)),
        exit=tuple(reader.cells(nodes.get("exit"), "exit", grid)),
        cards=tuple(cards) if "cards" in nodes else None,
        deck_changes=_deck(reader, nodes.get("deck")),
        hearts=reader.number(rules.get("hearts"), "hearts", HEARTS) or facts.HEARTS,
        weights=_weights(reader, rules.get("spinner")),
        moves=_way(reader, rules.get("moves"), "way to move", facts.MOVES),
        weapons=_way(reader, rules.get("weapons"), "rule for weapons", facts.WEAPON_USE),
    )


def _way(reader: Reader, node: Node | None, what: str, ways: tuple[str, ...]) -> str:
    return (node and reader.choice(node, what, ways)) or ways[0]


def _mark(reader: Reader, token: Token, cell: str) -> str:
    if not token.text.isascii() or not re.fullmatch("[.A-Za-z]", token.text):
        hint = "write a dot for the yard, or a letter from A to Z for a room"
        reader.refuse(token.place, f"unknown mark {quoted(token.text)} at {cell}", hint, (cell,))
        return YARD
    return token.text.upper()


def _rooms(reader: Reader, node: Node | None, marks: str) -> tuple[tuple[str, str], ...]:
    rooms = []
    for letter, kind_node in reader.mapping(node, "rooms", list(ascii_lowercase)).items():
        if kind := reader.choice(kind_node, "kind of room", facts.ROOM_KINDS):
            rooms.append((letter.upper(), kind))
        if letter.upper() not in marks:
            message = f"the grid has no room {letter.upper()}"
            reader.notice(reader.places[f"rooms/{letter}"], message, "correct or delete the entry")
    return tuple(sorted(rooms))


def _deck(reader: Reader, node: Node | None) -> tuple[tuple[str, int], ...]:
    given = reader.mapping(node, "deck", facts.DECK)
    deck = facts.DECK | {card: reader.number(n, card, COPIES) or 0 for card, n in given.items()}
    if node and sum(deck.values()) > limits.DECK_CARDS:
        message = f"the deck is larger than the limit of {limits.DECK_CARDS} cards"
        reader.refuse(node.place, message, "lower the counts")
    return deck_changes(deck)


def _weights(reader: Reader, node: Node | None) -> tuple[int, ...]:
    if node is None:
        return facts.WEIGHTS
    weights = [
        reader.number(item, "a weight", WEIGHT) or 1 for item in reader.items(node, "spinner")
    ]
    if len(weights) != len(facts.SECTORS):
        hint = f"give one each for {', '.join(facts.SECTORS)}, as in {list(facts.WEIGHTS)}"
        reader.refuse(node.place, f"the spinner needs 4 weights, not {len(weights)}", hint)
    return tuple(weights)


def entries(house: House) -> Entries:
    grid = house.grid
    rules = {
        "hearts": (house.hearts, facts.HEARTS),
        "spinner": (house.weights, facts.WEIGHTS),
        "moves": (house.moves, facts.MOVES[0]),
        "weapons": (house.weapons, facts.WEAPON_USE[0]),
    }
    return {
        "grid": grid.rows(house.marks),
        "rooms": dict(house.rooms),
        "doors": [grid.edge_name(pair) for pair in house.doors],
        "windows": [grid.edge_name(pair) for pair in house.windows],
        "start": grid.names(house.start),
        "exit": grid.names(house.exit),
        "cards": grid.names(house.cards or ()),
        "deck": dict(house.deck_changes),
        "house-rules": {key: value for key, (value, usual) in rules.items() if value != usual},
    }


def sketch(house: House) -> Sketch:
    grid, words = house.grid, list(house.marks)
    for sign, cells in (("c", house.start), ("t", house.exit)):
        for cell in cells:
            words[cell] = sign
    lines = {grid.side_ends(cell, side): WALL for cell, side in house.outer_walls()}
    signs: list[tuple[str, Iterable[Edge]]]
    signs = [(WALL, house.walls()), ("/", house.doors), ("o", house.windows)]
    for sign, pairs in signs:
        lines |= {grid.edge_ends(pair): sign for pair in pairs if grid.distance(*pair) == 1}
    return Sketch(grid, words, lines, "/ door   o window   c car   t truck   . yard")
