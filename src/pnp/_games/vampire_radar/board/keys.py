"""Reads and writes a board's keys in a layout file, and gives their schema."""

import re
from collections.abc import Mapping
from functools import partial

from pnp._base import limits
from pnp._base.text import DASHES, fold, quoted, suggest
from pnp._games.vampire_radar.board.layout import HOUSE_RULES, PAWNS_EACH, Board
from pnp._games.vampire_radar.messages import CastleMessage
from pnp._games.vampire_radar.rules import facts
from pnp._layouts import schema
from pnp._layouts.ascii_board import WALL, AsciiBoard
from pnp._layouts.cells import SEPARATORS, Token
from pnp._layouts.grid import GAP, SIDE_NAMES
from pnp._layouts.reader import Reader
from pnp._layouts.rows import read_grid
from pnp._layouts.tree import Node
from pnp._layouts.writer import Entries

REQUIRED: tuple[str, ...] = ("grid",)

_PAWN_KEYS = {"two-hunters": 2, "three-hunters": 3}
_SPELLINGS = (
    {kind: kind for kind in facts.TILES if kind != "wall"}
    | {f"wall-{word}": f"wall-{side}" for side, name in SIDE_NAMES.items() for word in (side, name)}
    | {".": "blank", GAP: GAP}
)
# "wall east" is one tile, and a word processor may have joined three dots into one sign.
_SIDE_WORD = "|".join([*SIDE_NAMES.values(), *SIDE_NAMES])
WORD = re.compile(rf"wall[ \t_{DASHES}-]+(?:{_SIDE_WORD})\b|[.{GAP}]|[^{SEPARATORS}]+", re.I)

_NAME = schema.text(limits.LABEL_LENGTH)
_CHARACTER = {"name": _NAME}

KEYS = {
    "grid": schema.described(
        "The tiles, row by row. A ~ is no cell at all.",
        schema.grid_of(
            "|".join(map(re.escape, _SPELLINGS)).replace("\\-", "-").replace("\\~", "~"), r"[\s,]+"
        ),
    ),
    "pawns": schema.described(
        "Where each hunter's pawns start.",
        schema.keyed(
            {
                key: schema.array(schema.array(schema.CELL, PAWNS_EACH), range(n, n + 1))
                for key, n in _PAWN_KEYS.items()
            }
        ),
    ),
    "characters": schema.described(
        "Your own name for the vampire and for each hunter.",
        schema.keyed(
            {each: {"anyOf": [schema.keyed(_CHARACTER), _NAME]} for each in facts.CHARACTERS}
        ),
    ),
    "house-rules": schema.described(
        "Bullets shared out at the start; the vampire's bats at the start and at most.",
        schema.keyed(
            {
                key: schema.by_players(schema.whole(allowed), facts.PLAYERS)
                for key, allowed in HOUSE_RULES.items()
            }
        ),
    ),
}


def read(reader: Reader, nodes: Mapping[str, Node]) -> Board:
    grid, tokens = read_grid(reader, nodes["grid"], WORD, facts.GRID)
    tiles = tuple(_tile(reader, token, grid.name(cell)) for cell, token in enumerate(tokens))
    pawns = []
    for key, node in reader.mapping(nodes.get("pawns"), "pawns", _PAWN_KEYS).items():
        starts = tuple(tuple(reader.cells(each, key, grid)) for each in reader.items(node, key))
        if len(starts) != _PAWN_KEYS[key] or any(len(s) not in PAWNS_EACH for s in starts):
            message = CastleMessage(
                "castle-file.pawns", key=key, hunters=_PAWN_KEYS[key], most=PAWNS_EACH[-1]
            )
            hint = CastleMessage("castle-file-hint.pawns", example="[[A1, F6], ...]")
            reader.refuse(node.place, message, hint)
        pawns.append(starts)
    board = Board(grid=grid, tiles=tiles, pawns=tuple(sorted(pawns, key=len)))
    for id, node in reader.mapping(nodes.get("characters"), "characters", facts.CHARACTERS).items():
        name = reader.mapping(node, id, _CHARACTER).get("name") if node.text is None else node
        board = board.with_name(id, reader.label(name, "name"))
    return _with_house_rules(reader, nodes.get("house-rules"), board)


def _with_house_rules(reader: Reader, node: Node | None, board: Board) -> Board:
    given = reader.mapping(node, "house-rules", HOUSE_RULES)
    for key, value in given.items():
        number = partial(reader.number, what=key, allowed=HOUSE_RULES[key])
        board = board.with_rule(key, reader.by_players(value, key, facts.PLAYERS, number))
    for players in facts.PLAYERS:
        if (life := board.rule("life", players)) > (most := board.max_life(players)):
            numbers = {"life": life, "most": most}
            if board.by_players:
                message = CastleMessage("castle-file.life-for-players", players=players, **numbers)
            else:
                message = CastleMessage("castle-file.life", **numbers)
            place = given.get("life", given["max-life"]).place
            reader.refuse(place, message, CastleMessage("castle-file-hint.life"))
            break
    return board


def _tile(reader: Reader, token: Token, cell: str) -> str:
    word = fold(token.text)
    if word not in _SPELLINGS:
        hint = suggest(token.text, dict.fromkeys(t for t in _SPELLINGS.values() if t != GAP))
        if word == "wall":
            hint = CastleMessage(
                "castle-file-hint.wall-side", tiles=[f"wall-{side}" for side in SIDE_NAMES]
            )
        message = CastleMessage("castle-file.unknown-tile", tile=quoted(token.text), cell=cell)
        reader.refuse(token.place, message, hint, (cell,))
    return _SPELLINGS.get(word, "blank")


def _words(board: Board) -> list[str]:
    return ["." if tile == "blank" else tile for tile in board.tiles]


def entries(board: Board) -> Entries:
    keys = {hunters: key for key, hunters in _PAWN_KEYS.items()}
    return {
        "grid": board.grid.rows(_words(board)),
        "pawns": {keys[len(s)]: [board.grid.names(each) for each in s] for s in board.pawns},
        "characters": {character: {"name": name} for character, name in board.names},
        "house-rules": board.given_rules(),
    }


def ascii_board(board: Board) -> AsciiBoard:
    walls = {board.grid.side_ends(cell, side): WALL for cell, side in board.walls()}
    return AsciiBoard(board.grid, _words(board), walls)
