"""Draws the logs in which the vampire writes its moves."""

from pnp._draw.scene import BLACK, INK, Drawing, Group, Shape, by_ink, placed
from pnp._draw.shapes import box, line
from pnp._draw.text import SMALLEST, Block, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.aids import LOG, standing_screen
from pnp._games.vampire_radar.print.picture import PALETTE
from pnp._games.vampire_radar.print.plans import RULE, blank_plan, cell_within, plan, size_of
from pnp._games.vampire_radar.print.random_castle import has_standard_tiles
from pnp._games.vampire_radar.print.wording import sentences
from pnp._press.chapters import TitledPage
from pnp._press.flow import GUTTER, Typesetter, stack
from pnp._press.maps import outline

_PAD = 2.5
_TITLE = 14.0
_ROWS = 10  # A log that lies behind the screen has this many lines, which a child can write on.
_MAP = 0.385  # The log's map takes this share of its width, unless its numbers need more.
_NARROWEST_COLUMN = 50.0
_STUB, _HEAD = 9.5, 4.0  # The rounds' numbers have this width, and the heading has this height.
_ROOM_FOR_A_DIGIT = 1.7


def _sample(board: Board) -> list[str]:
    """Returns the tiles that a vampire might write down for a turn of two moves."""
    exits, numbers = board.maze().exits(), board.numbers()
    first = (board.vampire_starts() or board.grid.cells)[0]  # An illegal board may have no start.
    return [str(numbers[cell]) for cell in (first, *exits[first][:1])]


def _rounds(setter: Typesetter, board: Board, height: float, rows: int, first: int) -> Drawing:
    """Draws a heading with a sample entry, and a numbered line for each round from `first`."""
    words, columns = setter.words, max(1, min(2, int(setter.width // _NARROWEST_COLUMN)))
    wide, high = setter.width / columns, (height - _HEAD) / rows
    sample = words("log.sample", tiles=_sample(board))
    items = [setter.fit(sample, _STUB + 1.5, 0, wide - _STUB - 1.5, _HEAD, size=SMALLEST)]
    lines: list[Drawing] = []
    for column in range(columns):
        stub = setter.left(column * wide, _STUB)
        lines += [
            Shape(box(stub, 0, _STUB, height), setter.palette.tint, RULE, 0.15),
            centred(words("log.round"), stub + _STUB / 2, _HEAD / 2, SMALLEST),
        ]
        for row in range(rows):
            number, y = words.number(first + column * rows + row), _HEAD + (row + 0.5) * high
            lines.append(centred(number, stub + _STUB / 2, y, SMALLEST, weight="regular"))
    for y in (_HEAD + row * high for row in range(rows + 1)):
        lines.append(line((0, y), (setter.width, y), RULE, 0.15))
    return Group([*lines, *items])


def _own_map(board: Board, cell: float, blank: bool) -> Drawing:
    """Draws the vampire's map, with a dashed line around the tiles on which it may start."""
    around = outline(board.grid, cell, board.vampire_starts())
    starts = by_ink(
        *(
            [Shape(around, None, colour, 0.55, (cell / 7, cell / 9), rounded=False)]
            for colour in (PALETTE.accent, BLACK)
        )
    )
    return Group([blank_plan(board.grid, cell), starts]) if blank else plan(board, cell, [starts])


def log(
    setter: Typesetter,
    board: Board,
    size: tuple[float, float] = LOG,
    rows: int = _ROWS,
    first: int = 1,
    blank: bool = False,
) -> Drawing:
    """Draws a log from round `first` on. A `blank` one has an empty map, for a random castle."""
    (width, height), words, grid = size, setter.words, board.grid
    setter, inner, usual = setter.at(width, 8), height - 2 * _PAD, width * _MAP
    legible = _ROOM_FOR_A_DIGIT * max(2.4, len(str(max(board.numbers()))))
    cell = min(max(cell_within(grid, usual, usual + 6), legible), (inner - 7) / grid.height)
    across, down = size_of(grid, cell)
    side = max(across, usual)
    table = setter.at(width - side - 3 * _PAD)
    title = min(_TITLE, inner - 7 - down)
    top, row = _PAD + title, min(_PAD + title + down + 2, height - _PAD - 6)
    where = words("log.start" if first == 1 else "log.go-on")
    rounds = _rounds(table, board, inner, rows, first)
    items: list[Drawing] = [
        Shape(box(0, 0, width, height), None, INK, 0.2),
        placed([_own_map(board, cell, blank)], setter.left(_PAD, side) + (side - across) / 2, top),
        setter.fit(where, _PAD, row, side - 13, 6, weight="bold"),
        Shape(box(setter.left(_PAD + side - 12, 12), row, 12, 6, 1), None, INK, 0.3),
        placed([rounds], setter.left(side + 2 * _PAD, table.width), _PAD),
    ]
    if title > 5:
        look = {"weight": "display", "size": 12, "colour": setter.palette.dark}
        items.append(setter.fit(words("log.title"), _PAD, _PAD, side, title - 1, **look))
    return Group(items, key=f"{'blank-' * blank}log-{first}")


def log_sheet(setter: Typesetter, height: float, board: Board, zoom: float) -> list[TitledPage]:
    """Returns a page of logs. They undo the page's `zoom`, so that the screen still hides them."""
    wide, deep = (side / zoom for side in LOG)
    words, column = setter.words, setter.at(setter.width - wide - GUTTER)
    one, later = (
        Block(deep, placed([log(setter, board, first=first)], scale=1 / zoom))
        for first in (1, 1 + _ROWS)
    )
    logs = [*[one] * (int(height // deep) - 1), later]
    advice = column.at(size=9).steps(sentences(words, "log.how"))
    # One more log lies on its side under the advice.
    blank = has_standard_tiles(board)
    lying = Group([log(setter, board, blank=blank)], (0, 1 / zoom, -1 / zoom, 0, deep, 0))
    last = column.figure(lying, deep, wide, words("log.blank") if blank else "")
    if stack([*advice, last], 2).height <= height:
        advice.append(last)
    # The picture of the screen takes the room that is left.
    room = height - stack(advice, 2).height - 2
    width = column.width * min(1, room / standing_screen(words, column.width).height)
    if width > column.width / 3:
        screen = standing_screen(words, width)
        advice.insert(0, column.figure(screen.drawing, width, screen.height))
    body = setter.row([(wide, stack(logs, 0)), (column.width, stack(advice, 2))])
    return [TitledPage(words("log.title"), body.drawing)]
