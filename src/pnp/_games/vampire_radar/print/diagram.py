"""Draws the rules' figures, which show play on a few tiles and follow the reading direction."""

from collections.abc import Iterable
from dataclasses import replace

from pnp._draw.scene import BLACK, INK, WHITE, Art, Drawing, Group, Shape, by_ink, placed
from pnp._draw.shapes import Point, arrow, box, disc, path
from pnp._draw.text import SMALLEST, Block, label, measure
from pnp._games.vampire_radar.board.layout import Board, kind_of
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.print.plans import size_of
from pnp._games.vampire_radar.print.scenes import mirrored
from pnp._layouts.grid import SIDES, Grid
from pnp._press.flow import Typesetter
from pnp._press.maps import middle

_MIRRORED = {"wall-e": "wall-w", "wall-w": "wall-e"}
_LIGHT = "#ffd21f"
_FIGURE = 0.88  # A character usually takes this share of a tile.


def small_board(*rows: str) -> Board:
    """Makes a board from rows of tile names, in which a dot is a blank tile."""
    tiles = tuple(" ".join(rows).replace(".", "blank").split())
    return Board(grid=Grid(len(tiles) // len(rows), len(rows)), tiles=tiles)


def cross(x: float, y: float, reach: float) -> Drawing:
    strokes = [
        segment
        for up in (-reach, reach)
        for segment in path([(x - reach, y - up), (x + reach, y + up)])
    ]
    full = [Shape(strokes, None, WHITE, 2), Shape(strokes, None, picture.PALETTE.accent, 1.1)]
    return by_ink(full, [Shape(strokes, None, WHITE, 1.6), Shape(strokes, None, BLACK, 0.8)])


def reduced_to(castle: Board, figure: Board) -> Board:
    """Returns a figure's board without the kinds of tile that the castle lacks."""
    kinds = castle.counts()
    return replace(figure, tiles=tuple(t if kind_of(t) in kinds else "blank" for t in figure.tiles))


class Diagram:
    """A figure that is built up on a small board. For right-to-left text it is mirrored."""

    def __init__(self, setter: Typesetter, board: Board, cell: float) -> None:
        self._setter, self._board, self._cell = setter, board, cell
        self._size = size_of(board.grid, cell)
        self._drawn = [picture.floor(board, cell, plain=True)]
        self._written: list[Drawing] = []  # Text is moved, but never mirrored.
        self._numbered = False

    def _at(self, index: int) -> Point:
        return middle(self._board.grid, index, self._cell)

    def _seen(self, x: float) -> float:
        """Returns where an x coordinate ends up after any mirroring."""
        return self._size[0] - x if self._setter.words.rtl else x

    def number_tiles(self) -> None:
        board, cell, self._numbered = self._board, self._cell, True
        for index, (tile, number) in enumerate(zip(board.tiles, board.numbers(), strict=True)):
            x, y = self._at(index)
            seen = _MIRRORED.get(tile, tile) if self._setter.words.rtl else tile
            plate = picture.corner_plate(seen, number, cell, SMALLEST)
            self._written.append(placed([plate], self._seen(x) - cell / 2, y - cell / 2))

    def light(self, cells: Iterable[int]) -> None:
        """Highlights these tiles, but not their walls."""
        half, wall = self._cell / 2 - 0.6, self._cell * picture.WALL / picture.CELL
        for index in cells:
            (x, y), tile = self._at(index), self._board.tiles[index]
            up, right, down, left = (half - wall * (tile == f"wall-{side}") for side in SIDES)
            patch = box(x - left, y - up, left + right, up + down, 1)
            self._drawn.append(Shape(patch, _LIGHT, opacity=(0.4, 1)))
            self._drawn.append(Shape(patch, None, INK, 0.35, (0.9, 0.9)))

    def token(self, kind: str, index: int) -> None:
        self._drawn.append(picture.token(kind, *self._at(index), self._cell * 0.6))

    def stand(self, art: str, index: int, share: float = _FIGURE) -> None:
        """Puts a character's drawing on this share of a tile."""
        (x, y), side = self._at(index), self._cell * share
        if self._board.tiles[index] == "radar":  # A dark figure would be lost on the radar.
            self._drawn.append(Shape(disc(x, y, side * 0.55), WHITE, INK, 0.15))
        self._drawn.append(Art(art, x - side * 0.44, y - side * 0.53, side, side))

    def _sign(self, text: str, x: float, y: float) -> None:
        style = self._setter.style(size=8, weight="bold", colour=WHITE, align="middle")
        x, wide = self._seen(x), max(4.2, measure(text, style) + 1.6)
        self._written += [
            Shape(box(x - wide / 2, y - 2.1, wide, 4.2, 2.1), picture.PALETTE.accent, INK, 0.25),
            label(text, x, y, style),
        ]

    def count(self, number: int, index: int) -> None:
        """Puts a number in a tile's corner."""
        x, y = self._at(index)
        self._sign(self._setter.words.number(number), x - self._cell * 0.3, y - self._cell * 0.3)

    def say(self, text: str, index: int) -> None:
        """Puts a word at the foot of a tile."""
        x, y = self._at(index)
        self._sign(text, x, y + self._cell / 2 - 2.3)

    def cross(self, index: int, share: float = _FIGURE) -> None:
        """Crosses out what stands on a tile."""
        self._drawn.append(cross(*self._at(index), self._cell * share * 0.27))

    def arrow(self, start: int, end: int, sign: str = "", shot: bool = False) -> None:
        (ax, ay), (bx, by) = self._at(start), self._at(end)
        length = abs(bx - ax) + abs(by - ay)
        dx, dy = ((b - a) / length * self._cell for a, b in ((ax, bx), (ay, by)))
        tail, head = (0.3, -0.46 if sign else 0.24) if shot else (0.26, -0.27)
        ends = (ax + dx * tail, ay + dy * tail), (bx + dx * head, by + dy * head)
        self._drawn.append(arrow(*ends, INK, 0.8, (1.2, 0.7) if shot else ()))
        if sign:
            # This keeps the sign away from the arrow and from the tiles' numbers.
            away = max(3.7 / self._cell, 0.3)
            aside = -away if self._numbered and self._setter.words.rtl else away
            self._sign(sign, ax + dx / 2 + abs(dy) * aside, ay + dy * 0.68 - abs(dx) * away)

    def drawing(self) -> Drawing:
        drawn: Drawing = Group(self._drawn)
        if self._setter.words.rtl:
            drawn = mirrored(drawn, self._size[0] / 2)
        return Group([drawn, *self._written])

    def block(self, caption: str = "") -> Block:
        return self._setter.figure(self.drawing(), *self._size, caption)
