"""Draws the default picture and kit of a tile game: a cover, the rules, the board and the pawns."""

from functools import partial

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block, Style, fitted
from pnp._games.defaults.board import TileLayout
from pnp._games.defaults.rules import OpenState
from pnp._press import panels
from pnp._press.chapters import Columns, Content, TitledPage, chapter
from pnp._press.flow import PLAIN, Typesetter
from pnp._press.kit import Batch, Document, Kit, Placement, Step
from pnp._press.maps import cell_to_fit, lettered, map_size, middle
from pnp._press.options import Options
from pnp._press.pawns import pawn, pawn_figure, pawn_height

_PAWN_WIDTH = 20.0  # mm


class TilePicture:
    """Draws a chequered board, with the drawing that the layout names for each tile."""

    CELL = 30.0
    PALETTE = PLAIN

    def board(self, layout: TileLayout) -> Drawing:
        items: list[Drawing] = []
        for cell, tile in enumerate(layout.tiles):
            column, row = layout.grid.xy(cell)
            x, y, inner = column * self.CELL, row * self.CELL, self.CELL - 6
            colour = WHITE if (column + row) % 2 else self.PALETTE.tint
            items.append(Shape(box(x, y, self.CELL, self.CELL), colour, INK, 0.4))
            if tile in layout.drawings:
                items.append(Art(layout.drawings[tile], x + 3, y + 3, inner, inner))
        return Group(items)


class TileKit:
    """Makes a simple kit. Its rules are the list `rules.steps` in the game's catalogue."""

    PARTS: tuple[str, ...] = ("cover", "rules", "board", "pawns")
    SMALLEST_CELL = 15.0
    MAPS_A_PAGE = 2

    def __init__(self, picture: TilePicture, state: type[OpenState]) -> None:
        self._picture, self._state, self._palette = picture, state, picture.PALETTE

    def kit(self, layout: TileLayout, options: Options, words: Words) -> Kit:
        cell, palette = options.cell or self._picture.CELL, self._palette
        drawings = list(self._state.pawn_drawings.values())
        pawns = [
            pawn(n, art, palette.tint, WHITE, _PAWN_WIDTH) for n, art in enumerate(drawings, 1)
        ]
        title = words("pieces.pawns", n=len(pawns))
        board = self._board(layout, cell)
        return Kit(
            name=layout.name,
            author=layout.author,
            palette=palette,
            words=words,
            cover=partial(self._cover, words),
            box_side=partial(self._title, words),
            documents=[Document("rules", words("page.rules"), partial(self._rules, layout))],
            batches=[
                *panels.batches(board, layout.grid, cell, palette.dark, options, words),
                Batch("pawns", title, _PAWN_WIDTH, pawn_height(_PAWN_WIDTH), pawns),
            ],
            assembly=[
                *(Step("board", t) for t in panels.assembly(layout.grid, cell, options, words)),
                Step(
                    "pawns",
                    words("cover.pawns"),
                    lambda setter: pawn_figure(setter, drawings[0], palette.tint),
                ),
            ],
            set_up=lambda players: self._set_up(layout, cell, options),
        )

    def book_entry(self, setter: Typesetter, height: float, layout: TileLayout) -> list[Block]:
        grid = layout.grid
        cell = cell_to_fit(grid, setter.width, height)
        drawing = lettered([self._board(layout, cell)], grid, cell)
        return [setter.figure(drawing, *map_size(grid, cell))]

    def _board(self, layout: TileLayout, cell: float) -> Drawing:
        return placed([self._picture.board(layout)], scale=cell / self._picture.CELL)

    def _rules(self, layout: TileLayout, setter: Typesetter, height: float) -> list[TitledPage]:
        def write(sized: Typesetter) -> Content:
            column = sized.share(2)
            steps = column.steps(column.words.lines("rules.steps"))
            board = self.book_entry(column, column.width, layout)
            return [Columns([*steps, *column.designer_notes(layout), *board])]

        return chapter(setter, height, setter.words("page.rules"), write)

    def _set_up(self, layout: TileLayout, cell: float, options: Options) -> list[Placement]:
        starts = enumerate(self._state.starts(layout).values(), 1)
        pawns = (Placement(f"pawn-{n}", *middle(layout.grid, start, cell)) for n, start in starts)
        return [*panels.placements(layout.grid, cell, options), *pawns]

    def _title(self, words: Words, width: float, height: float) -> Drawing:
        style = Style(height * 1.2, "display", self._palette.dark, align="middle", rtl=words.rtl)
        title = fitted(words("game.title"), 0.1 * width, 0, 0.8 * width, height, style)
        return Group([Shape(box(0, 0, width, height), self._palette.tint), title])

    def _cover(self, words: Words, width: float, height: float) -> Drawing:
        drawings = (
            Art(art, (0.08 + 0.44 * n) * width, 0.35 * height, 0.4 * width, 0.4 * height)
            for n, art in enumerate(self._state.pawn_drawings.values())
        )
        ground = Shape(box(0, 0, width, height), self._palette.tint)
        return Group([ground, self._title(words, width, 0.3 * height), *drawings])
