"""The sheets to write on: the vampire's log and the hunters' notes."""

from pnp._draw.scene import Drawing, Group
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.picture import plan
from pnp._press.flow import GUTTER, Setter, stack
from pnp._press.maps import RIM, cell_to_fit, map_size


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
