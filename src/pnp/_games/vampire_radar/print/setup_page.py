"""How to lay one board out: its page in the kit, and its entry in a book."""

from pnp._draw.scene import Drawing
from pnp._draw.text import Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.charts import radar_map
from pnp._games.vampire_radar.print.picture import pawn_marks, plan, setup_map
from pnp._games.vampire_radar.print.rulebook import players_table
from pnp._games.vampire_radar.rules import facts
from pnp._press.flow import Setter, stack
from pnp._press.maps import cell_to_fit, map_size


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


def book_entry(setter: Setter, height: float, board: Board) -> list[Block]:
    """Half a page for a standard board: its map, and beside it the distances from each radar."""
    grid, half = board.grid, setter.share(2).at(size=8)
    beside = cell_to_fit(grid, half.share(2).width, height / 2 - 6)
    radars = board.cells_with("radar")
    small = beside >= 5.8 and len(radars) <= 4
    column, cell = (
        (half.share(2), beside) if small else (half, cell_to_fit(grid, half.width, height - 6))
    )
    maps = [(column.width, radar_map(column, board, radar, cell)) for radar in radars]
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
