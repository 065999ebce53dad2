"""Draws the logs in which the vampire writes its moves."""

from pnp._draw.scene import INK, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, line
from pnp._draw.text import SMALLEST, Block, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.aids import LOG, standing_screen
from pnp._games.vampire_radar.print.plans import RULE, blank_plan, cell_within, plan, size_of
from pnp._games.vampire_radar.print.random_castle import has_standard_tiles
from pnp._games.vampire_radar.print.wording import sentences
from pnp._press.chapters import TitledPage
from pnp._press.flow import GUTTER, Typesetter, stack

_PAD = 2.5
_ROWS = 13  # A log's column has this many rows. Two columns outlast nearly every simulated game.
_MAP = 40.0  # The log's map has this width, unless its numbers need more.
_NARROWEST_COLUMN = 24.0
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
        ]
    for y in (row * high for row in range(_ROWS + 1)):
        items.append(line((0, y), (setter.width, y), RULE, 0.15))
    return Group(items)


def log(setter: Typesetter, board: Board, width: float = LOG[0], blank: bool = False) -> Drawing:
    """Draws the log for one game. A `blank` one has an empty map, for a castle laid at random."""
    height, words, grid = LOG[1], setter.words, board.grid
    setter, inner = setter.at(width, 8), height - 2 * _PAD
    legible = _ROOM_FOR_A_DIGIT * max(2.4, len(str(max(board.numbers()))))
    cell = min(max(cell_within(grid, _MAP, _MAP + 6), legible), (inner - 7) / grid.height)
    across, down = size_of(grid, cell)
    side = max(across, _MAP)
    table = setter.at(width - side - 3 * _PAD)
    left, foot = setter.left(_PAD, side), height - _PAD
    top = foot - 7 - down - min(2, inner - 7 - down)
    own_map = blank_plan(grid, cell) if blank else plan(board, cell, bold=board.vampire_starts())
    items: list[Drawing] = [
        Shape(box(0, 0, width, height), None, INK, 0.2),
        placed([own_map], left + (side - across) / 2, top),
        setter.fit(words("log.start"), _PAD, foot - 6, side - 13, 6, weight="bold"),
        Shape(box(setter.left(_PAD + side - 12, 12), foot - 6, 12, 6, 1), None, INK, 0.3),
        placed([_rounds(table, inner)], setter.left(side + 2 * _PAD, table.width), _PAD),
    ]
    if top > _PAD + 5:
        look = {"weight": "display", "size": 12, "colour": setter.theme.dark}
        items.append(setter.fit(words("log.title"), _PAD, _PAD, side, top - _PAD - 1, **look))
    return Group(items, key="blank-log" if blank else "log")


def log_sheet(setter: Typesetter, height: float, board: Board, zoom: float) -> list[TitledPage]:
    """Returns a page of logs. They undo the page's `zoom`, so that the screen still hides them."""
    wide, deep = (side / zoom for side in LOG)
    words, column = setter.words, setter.at(setter.width - wide - GUTTER)
    logs = [Block(deep, placed([log(setter, board)], scale=1 / zoom))] * int(height // deep)
    screen = standing_screen(words, column.width)
    advice = [screen, *column.at(size=9).steps(sentences(words, "log.how"))]
    # One more log lies on its side under the advice.
    blank = has_standard_tiles(board)
    lying = Group([log(setter, board, blank=blank)], (0, 1 / zoom, -1 / zoom, 0, deep, 0))
    last = column.figure(lying, deep, wide, words("log.blank") if blank else "")
    if stack([*advice, last], 2).height <= height:
        advice.append(last)
    body = setter.row([(wide, stack(logs, 0)), (column.width, stack(advice, 2))])
    return [TitledPage(words("log.title"), body.drawing)]
