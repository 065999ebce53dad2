"""The pages that belong to one board: set-up, radar distances, log and deduction sheets."""

from pnp._draw.fonts import Weight
from pnp._draw.scene import INK, Art, Drawing, Group, Shape
from pnp._draw.shapes import box
from pnp._draw.text import Block, centred
from pnp._games.vampire_radar import facts
from pnp._games.vampire_radar.layout import Board
from pnp._games.vampire_radar.picture import MORTAR, pawn_marks, plan, setup_map
from pnp._games.vampire_radar.rules import players_table
from pnp._press.flow import GUTTER, Setter, fill, stack
from pnp._press.maps import RIM, cell_to_fit, map_size, middle

_RINGS = (
    "#ffffff",
    "#8fe3d6",
    "#d7f5f0",
    "#ffffff",
    "#ffe9ad",
    "#fff6dc",
    "#ffffff",
    "#d9cbef",
    "#efeaf6",
)
_DIAMOND = 5  # cells from the middle: as far as a standard board reaches


def _starts(setter: Setter, board: Board, hunters: int) -> list[Block]:
    words = setter.words
    players = [words.number(n) for n, count in facts.HUNTERS.items() if count == hunters]
    return [
        setter.heading(words("setup.players", n=words("setup.or").join(players))),
        *(
            setter.text(words("setup.pawns", n=hunter, cells=" ".join(board.grid.names(cells))))
            for hunter, cells in enumerate(board.starts(hunters), 1)
        ),
    ]


def set_up(setter: Setter, height: float, board: Board) -> list[Drawing]:
    words, grid = setter.words, board.grid
    third = setter.share(3).at(size=8.5)
    cell = cell_to_fit(grid, third.width, 58)
    maps = []
    for hunters in facts.START_CORNERS:
        blocks = _starts(third, board, hunters)
        if cell >= 8:
            marks = pawn_marks(board, board.starts(hunters), cell)
            blocks.insert(1, third.figure(plan(board, cell, marks), *map_size(grid, cell)))
        maps.append((third.width, stack(blocks, 0.8)))
    advice = stack(
        [third.heading(words("setup.how-title")), *third.bullets(words.lines("setup.how"))]
    )
    below = stack(
        [
            setter.row([*maps, (third.width, advice)]),
            players_table(setter, board),
            *setter.about(board),
        ],
        3,
    )
    cell = cell_to_fit(grid, setter.width, height - below.height - 3)
    return [stack([setter.figure(setup_map(board, cell), *map_size(grid, cell)), below], 3).drawing]


def distances(board: Board, radar: int, cell: float) -> Drawing:
    items: list[Drawing] = []
    for index in board.grid.cells:
        x, y = middle(board.grid, index, cell)
        distance = board.grid.distance(radar, index)
        items.append(
            Shape(
                box(x - cell / 2, y - cell / 2, cell, cell),
                _RINGS[distance % len(_RINGS)],
                MORTAR,
                0.15,
            )
        )
        x, y = x + cell * 0.12, y + cell * 0.17
        if distance:
            items.append(centred(str(distance), x, y, cell * 1.25))
        else:
            items.append(Art("radar", x - cell * 0.29, y - cell * 0.29, cell * 0.58, cell * 0.58))
    return plan(board, cell, items, icons=False)


def _diamond(cell: float) -> Drawing:
    items: list[Drawing] = []
    for row in range(2 * _DIAMOND + 1):
        for column in range(2 * _DIAMOND + 1):
            x, y = column * cell, row * cell
            distance = abs(column - _DIAMOND) + abs(row - _DIAMOND)
            items.append(Shape(box(x, y, cell, cell), _RINGS[distance % len(_RINGS)], MORTAR, 0.15))
            weight: Weight = "bold" if distance <= _DIAMOND else "regular"
            number = centred(str(distance), x + cell / 2, y + cell / 2, 9, INK, weight)
            items.append(number if distance else Art("radar", x, y, cell, cell))
    return Group(items)


def _radar_map(setter: Setter, board: Board, radar: int, cell: float) -> Block:
    caption = setter.words(
        "radar.caption", cell=board.grid.name(radar), tile=str(board.numbers()[radar])
    )
    return setter.figure(distances(board, radar, cell), *map_size(board.grid, cell), caption)


def radar_chart(setter: Setter, height: float, board: Board) -> list[Drawing]:
    half, side = setter.share(2), 6.0 * (2 * _DIAMOND + 1)
    intro = stack(map(half.text, setter.words.lines("radar.intro")), 2)
    top = setter.row(
        [(half.width, intro), (half.width, half.figure(_diamond(6), side, side))], middle=True
    )
    column = half if cell_to_fit(board.grid, half.width, height) >= 7 else setter
    cell = max(7, cell_to_fit(board.grid, column.width, (height - top.height) / 2 - 11))
    maps = [
        (column.width, _radar_map(column, board, radar, cell))
        for radar in board.cells_with("radar")
    ]
    across = 2 if column is half else 1
    rows = [setter.row(maps[at : at + across]) for at in range(0, len(maps), across)]
    return [page.drawing for page in fill([top, *rows], height, 4)]


def log_sheet(setter: Setter, height: float, board: Board) -> list[Drawing]:
    words, half = setter.words, setter.share(2)
    cell = cell_to_fit(
        board.grid, half.width, max(58, 7 * board.grid.height if board.grid.height < 13 else 130)
    )
    intro = half.beside("vampire", 20, *words.lines("log.intro"))
    top = setter.row(
        [
            (half.width, intro),
            (half.width, half.figure(plan(board, cell), *map_size(board.grid, cell))),
        ],
        middle=True,
    )
    small, pad = half.at(size=8), 1.3
    rows = int((height - top.height - 4) // (small.style().leading + 2 * pad)) - 1
    rounds = [words("log.start"), *(words.number(n) for n in range(1, 2 * rows))]
    tables = [
        (
            half.width,
            small.table(
                [words.lines("log.columns"), *([name, "", "", ""] for name in names)],
                (1.1, 3, 1.3, 1),
                pad,
                ruled=True,
            ),
        )
        for names in (rounds[:rows], rounds[rows:])
    ]
    return [stack([top, setter.row(tables)], 4).drawing]


def deduction_sheet(setter: Setter, height: float, board: Board) -> list[Drawing]:
    grid, intro = board.grid, setter.text(setter.words("deduction.intro"))
    room = height - intro.height
    across, down = (
        max(1, int((space + gap) // (RIM + 6.8 * cells + gap)))
        for space, cells, gap in ((setter.width, grid.width, GUTTER), (room - 9, grid.height, 9))
    )
    column = setter.share(min(across, 3))
    down = min(down, 4)
    cell = cell_to_fit(grid, column.width, room / down - 8)
    drawing = Group([plan(board, cell)], key="deduction-map")
    small = column.figure(drawing, *map_size(grid, cell), setter.words("deduction.round"))
    row = setter.row([(column.width, small)] * min(across, 3))
    return [stack([intro, *[row] * down], 2.2).drawing]


def book_entry(setter: Setter, height: float, board: Board) -> list[Block]:
    """Half a page for a standard board: its map, and beside it the distances from each radar."""
    grid, half = board.grid, setter.share(2).at(size=8)
    beside = cell_to_fit(grid, half.share(2).width, height / 2 - 6)
    radars = board.cells_with("radar")
    small = beside >= 5.8 and len(radars) <= 4
    column, cell = (
        (half.share(2), beside) if small else (half, cell_to_fit(grid, half.width, height - 6))
    )
    maps = [(column.width, _radar_map(column, board, radar, cell)) for radar in radars]
    rows = [(half if small else setter).row(maps[at : at + 2]) for at in range(0, len(maps), 2)]
    cell = cell_to_fit(grid, (half if small else setter).width, height)
    laid = (half if small else setter).figure(setup_map(board, cell), *map_size(grid, cell))
    blocks = (
        [setter.row([(half.width, laid), (half.width, stack(rows))])] if small else [laid, *rows]
    )
    if board.house_rules or board.pawns:
        blocks += [
            players_table(setter, board),
            setter.row([(half.width, stack(_starts(half, board, n))) for n in facts.START_CORNERS]),
        ]
    return blocks
