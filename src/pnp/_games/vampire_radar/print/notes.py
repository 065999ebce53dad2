"""Draws the sheets to write on, which are the vampire's logs and the hunters' notes."""

from pnp._draw.scene import INK, Drawing, Group, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import SMALLEST, Block, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.aids import LOG, standing_screen
from pnp._games.vampire_radar.print.plans import RULE, cell_within, plan, size_of
from pnp._press.flow import GUTTER, Typesetter, stack

_PAD = 2.5
_ROWS = 13  # A log's column has this many rows. Two columns outlast nearly every simulated game.
_MAP = 40.0  # The log's map has this width, unless its numbers need more.
_NARROWEST_COLUMN = 26.0
_ROOM_FOR_A_DIGIT = 1.7


def _rounds(setter: Typesetter, height: float) -> Drawing:
    """Draws a numbered line for each round."""
    columns = max(1, min(2, int(setter.width // _NARROWEST_COLUMN)))
    wide, high = setter.width / columns, height / _ROWS
    items: list[Drawing] = []
    for n in range(columns * _ROWS):
        start, y = n // _ROWS * wide, n % _ROWS * high
        stub = setter.left(start, 4)
        items += [
            Shape(box(stub, y, 4, high), setter.theme.tint),
            centred(setter.words.number(n + 1), stub + 2, y + high / 2, SMALLEST),
            Shape(box(setter.left(start, wide), y, wide, high), None, RULE, 0.15),
        ]
    return Group(items)


def log(setter: Typesetter, board: Board) -> Drawing:
    """Draws the log for one game, at the size LOG."""
    (width, height), words, grid = LOG, setter.words, board.grid
    setter, inner = setter.at(width, 8), height - 2 * _PAD
    legible = _ROOM_FOR_A_DIGIT * max(2.4, len(str(max(board.numbers()))))
    cell = min(max(cell_within(grid, _MAP, _MAP + 6), legible), (inner - 7) / grid.height)
    across, down = size_of(grid, cell)
    side = max(across, _MAP)
    table = setter.at(width - side - 3 * _PAD)
    left, foot = setter.left(_PAD, side), height - _PAD
    top = foot - 7 - down - min(2, inner - 7 - down)
    items: list[Drawing] = [
        Shape(box(0, 0, width, height), None, INK, 0.2),
        placed([plan(board, cell)], left + (side - across) / 2, top),
        setter.fit(words("log.start"), _PAD, foot - 6, side - 13, 6, weight="bold"),
        Shape(box(setter.left(_PAD + side - 12, 12), foot - 6, 12, 6, 1), None, INK, 0.3),
        placed([_rounds(table, inner)], setter.left(side + 2 * _PAD, table.width), _PAD),
    ]
    if top > _PAD + 5:
        look = {"weight": "display", "size": 12, "colour": setter.theme.dark}
        items.append(setter.fit(words("log.title"), _PAD, _PAD, side, top - _PAD - 1, **look))
    return Group(items, key="log")


def log_sheet(setter: Typesetter, height: float, board: Board, zoom: float) -> list[Drawing]:
    """Returns a page of logs. They undo the page's `zoom`, so that the screen still hides them."""
    wide, deep = (side / zoom for side in LOG)
    words, column = setter.words, setter.at(setter.width - wide - 2 * GUTTER, 10.5)
    logs = [Block(deep, placed([log(setter, board)], scale=1 / zoom))] * int(height // deep)
    advice = stack(
        [standing_screen(words, column.width), *column.steps(words.lines("log.how"))], 3.5
    )
    return [setter.row([(wide, stack(logs, 0)), (column.width, advice)], 2 * GUTTER).drawing]


def deduction_sheet(setter: Typesetter, height: float, board: Board) -> list[Drawing]:
    """Returns a page of small maps, on which the hunters mark where the vampire may be."""
    grid, words = board.grid, setter.words
    intro = setter.beside("hunter-1", 18, *words.lines("deduction.intro"))
    room = height - intro.height
    across, down = (
        max(1, min(most, int((space + gap) // (6.8 * cells + gap))))
        for space, cells, gap, most in (
            (setter.width, grid.width, GUTTER, 3),
            (room - 9, grid.height, 9, 4),
        )
    )
    column = setter.share(across)
    cell = cell_within(grid, column.width, room / down - 8)
    drawing = Group([plan(board, cell)], key="deduction-map")
    small = column.figure(drawing, *size_of(grid, cell), words("deduction.round"))
    row = setter.row([(column.width, small)] * across)
    return [stack([intro, *[row] * down], 2.6).drawing]
