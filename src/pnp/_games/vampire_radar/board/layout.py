"""A Vampire Radar board, and its keys in a layout file."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Self

from pnp._base.text import DASHES, fold, quoted, suggest
from pnp._games.vampire_radar.rules import facts
from pnp._layouts import schema
from pnp._layouts.cells import SEPARATORS, Token
from pnp._layouts.grid import SIDE_NAMES, Maze, edge
from pnp._layouts.layout import Layout, Setting
from pnp._layouts.reader import Reader
from pnp._layouts.rows import read_grid
from pnp._layouts.sketch import WALL, Sketch
from pnp._layouts.tree import Node
from pnp._layouts.writer import Entries

Starts = tuple[tuple[int, ...], ...]  # for each hunter, a cell for each pawn

TITLE = "Vampire Radar"
DEFAULT = "moonlit-crypt"
REQUIRED: tuple[str, ...] = ("grid",)

HOUSE_RULES = {"bullets": range(41), "life": range(1, 21), "max-life": range(1, 21)}
_PAWN_KEYS = {"two-hunters": 2, "three-hunters": 3}
PAWNS_EACH = range(1, 9)
_SPELLINGS = (
    {kind: kind for kind in facts.TILES if kind != "wall"}
    | {f"wall-{word}": f"wall-{side}" for side, name in SIDE_NAMES.items() for word in (side, name)}
    | {".": "blank"}
)
# "wall east" is one tile, and a word processor may have joined three dots into one sign.
_SIDE_WORD = "|".join([*SIDE_NAMES.values(), *SIDE_NAMES])
WORD = re.compile(rf"wall[ \t_{DASHES}-]+(?:{_SIDE_WORD})\b|\.|[^{SEPARATORS}]+", re.I)

KEYS = {
    "grid": schema.described(
        "The tiles, row by row.",
        schema.grid_of("|".join(map(re.escape, _SPELLINGS)).replace("\\-", "-"), r"[\s,]+"),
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


@dataclass(frozen=True, kw_only=True)
class Board(Layout):
    game = "vampire-radar"
    player_counts = facts.PLAYERS

    tiles: tuple[str, ...]
    pawns: tuple[Starts, ...] = ()  # only those that the file gives
    house_rules: tuple[tuple[str, int], ...] = ()

    def _plain_rules(self) -> dict[str, Setting]:
        return dict(self.house_rules)

    def _with_plain_rules(self, rules: Mapping[str, Setting]) -> Self:
        return replace(self, house_rules=tuple((k, rules[k]) for k in HOUSE_RULES if k in rules))

    def _usual(self, rule: str, players: int) -> Setting:
        most = max(self.life, facts.MAX_LIFE[players])
        return {"bullets": facts.BULLETS, "life": facts.LIFE, "max-life": most}[rule]

    def cells_with(self, kind: str) -> list[int]:
        return [cell for cell, tile in enumerate(self.tiles) if tile.startswith(kind)]

    def counts(self) -> Counter[str]:
        return Counter(map(kind_of, self.tiles))

    def walls(self) -> list[tuple[int, str]]:
        """Each wall tile's cell, and the side that its wall is on."""
        return [(cell, self.tiles[cell][-1]) for cell in self.cells_with("wall")]

    def maze(self) -> Maze:
        beyond = ((cell, self.grid.step(cell, side)) for cell, side in self.walls())
        return Maze(self.grid, (edge(cell, far) for cell, far in beyond if far is not None))

    def starts(self, hunters: int) -> Starts:
        corners = self.grid.corners
        usual = tuple(tuple(corners[i] for i in each) for each in facts.START_CORNERS[hunters])
        return next((given for given in self.pawns if len(given) == hunters), usual)

    @property
    def bullets(self) -> int:
        return dict(self.house_rules).get("bullets", facts.BULLETS)

    def hands(self, hunters: int) -> list[int]:
        share, over = divmod(self.bullets, hunters)
        return [share + (hunter < over) for hunter in range(hunters)]

    @property
    def life(self) -> int:
        return dict(self.house_rules).get("life", facts.LIFE)

    def max_life(self, players: int) -> int:
        return int(self.rule("max-life", players))

    def numbers(self) -> list[int]:
        """The number of the tile on each cell."""
        stock, extra = standard_numbers(), count(sum(facts.TILES.values()) + facts.SPARE_BLANKS + 1)
        numbers = [0] * len(self.tiles)
        for kind in facts.TILES:
            free = iter(stock[kind])
            for cell in self.cells_with(kind):
                numbers[cell] = next(free, None) or next(extra)
        return numbers


def kind_of(tile: str) -> str:
    return tile.partition("-")[0]


def standard_numbers() -> dict[str, range]:
    numbers, first = {}, 1
    for kind, tiles in facts.TILES.items():
        numbers[kind] = range(first, first + tiles + facts.SPARE_BLANKS * (kind == "blank"))
        first = numbers[kind].stop
    return numbers


def read(reader: Reader, nodes: Mapping[str, Node]) -> Board:
    grid, tokens = read_grid(reader, nodes["grid"], WORD)
    tiles = tuple(_tile(reader, token, grid.name(cell)) for cell, token in enumerate(tokens))
    pawns = []
    for key, node in reader.mapping(nodes.get("pawns"), "pawns", _PAWN_KEYS).items():
        starts = tuple(tuple(reader.cells(each, key, grid)) for each in reader.items(node, key))
        if len(starts) != _PAWN_KEYS[key] or any(len(s) not in PAWNS_EACH for s in starts):
            message = f"{key} needs {_PAWN_KEYS[key]} lists of 1 to {PAWNS_EACH[-1]} cells"
            reader.refuse(node.place, message, "write one list for each hunter: [[A1, F6], ...]")
        pawns.append(starts)
    board = Board(grid=grid, tiles=tiles, pawns=tuple(sorted(pawns, key=len)))
    return _with_house_rules(reader, nodes.get("house-rules"), board)


def _with_house_rules(reader: Reader, node: Node | None, board: Board) -> Board:
    given = reader.mapping(node, "house-rules", HOUSE_RULES)
    for key, value in given.items():
        number = partial(reader.number, what=key, allowed=HOUSE_RULES[key])
        board = board.with_rule(key, reader.by_players(value, key, facts.PLAYERS, number))
    for players in facts.PLAYERS:
        if (life := board.rule("life", players)) > (most := board.max_life(players)):
            when = f"with {players} players, " if board.by_players else ""
            message = f"{when}life is {life}, which is above max-life, {most}"
            place = given.get("life", given["max-life"]).place
            reader.refuse(place, message, "lower life or raise max-life")
            break
    return board


def _tile(reader: Reader, token: Token, cell: str) -> str:
    word = fold(token.text)
    if word not in _SPELLINGS:
        hint = suggest(token.text, dict.fromkeys(_SPELLINGS.values()))
        if word == "wall":
            hint = "say which side the wall is on: wall-n, wall-e, wall-s or wall-w"
        reader.refuse(token.place, f"unknown tile {quoted(token.text)} at {cell}", hint, (cell,))
    return _SPELLINGS.get(word, "blank")


def _words(board: Board) -> list[str]:
    return ["." if tile == "blank" else tile for tile in board.tiles]


def entries(board: Board) -> Entries:
    keys = {hunters: key for key, hunters in _PAWN_KEYS.items()}
    return {
        "grid": board.grid.rows(_words(board)),
        "pawns": {keys[len(s)]: [board.grid.names(each) for each in s] for s in board.pawns},
        "house-rules": board.given_rules(),
    }


def sketch(board: Board) -> Sketch:
    walls = {board.grid.side_ends(cell, side): WALL for cell, side in board.walls()}
    return Sketch(board.grid, _words(board), walls)
