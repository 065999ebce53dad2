"""Shows how to set up one board, on its page in the kit and in its entry in a book."""

from pnp._draw.scene import Drawing, Shape, placed, turned
from pnp._draw.shapes import box
from pnp._draw.text import Block, Style, fitted
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.charts import radar_map
from pnp._games.vampire_radar.print.picture import HUNTER_TINTS
from pnp._games.vampire_radar.print.plans import RULE, cell_within, setup_map, size_of
from pnp._games.vampire_radar.print.rulebook import players_table
from pnp._games.vampire_radar.rules import facts
from pnp._press.flow import TableCell, Typesetter, stack

_SEAT, _SEAT_GAP = 6.0, 1.5


def _pawns_table(setter: Typesetter, board: Board) -> Block:
    """Sets a table of the tiles that each hunter's pawns start on."""
    words, numbers, setter = setter.words, board.numbers(), setter.at(size=8.5)
    head: list[TableCell] = [words("setup.pawns")]
    rows: list[list[TableCell]] = [
        [words("setup.hunter", n=n + 1)] for n in range(max(facts.START_CORNERS))
    ]
    for hunters in facts.START_CORNERS:
        players = [words.number(n) for n, count in facts.HUNTERS.items() if count == hunters]
        head.append(words("setup.players", n=words("setup.or").join(players)))
        starts = [sorted(numbers[cell] for cell in cells) for cells in board.starts(hunters)]
        for hunter, row in enumerate(rows):
            row.append(words.series(list(map(str, starts[hunter]))) if hunter < hunters else "–")
    return setter.table([head, *rows], (1, 1.2, 1.2))


def _with_seats(setter: Typesetter, board: Board, height: float) -> Block:
    """Draws the map, with each player's name on the side where they sit."""
    words, rim = setter.words, _SEAT + _SEAT_GAP
    cell = cell_within(board.grid, setter.width - 2 * rim, height - 2 * rim)
    across, down = size_of(board.grid, cell)
    hunters = [words("setup.hunter", n=n + 1) for n in range(len(HUNTER_TINTS))]
    seats = (
        (words("setup.vampire"), setter.theme.tint, across / 2, down + rim - _SEAT / 2, 0),
        (hunters[0], HUNTER_TINTS[0], _SEAT / 2 - rim, down / 2, -90),
        (hunters[1], HUNTER_TINTS[1], across / 2, _SEAT / 2 - rim, 0),
        (hunters[2], HUNTER_TINTS[2], across + rim - _SEAT / 2, down / 2, 90),
    )
    items = [setup_map(board, cell)]
    style = Style(10, "bold", align="middle", rtl=words.rtl)
    for name, tint, x, y, degrees in seats:
        area = (x - 22, y - _SEAT / 2, 44, _SEAT)
        sign: list[Drawing] = [
            Shape(box(*area, _SEAT / 2), tint, RULE, 0.2),
            fitted(name, *area, style),
        ]
        items.append(turned(sign, degrees, x, y))
    return setter.figure(placed(items, rim, rim), across + 2 * rim, down + 2 * rim)


def _tables(setter: Typesetter, board: Board) -> Block:
    half = setter.share(2)
    tables = (_pawns_table(half, board), players_table(half, board))
    return setter.row([(half.width, table) for table in tables])


def set_up(setter: Typesetter, height: float, board: Board) -> list[Drawing]:
    how = stack(setter.at(size=9).steps(setter.words.lines("setup.how")), 0.8)
    below = stack([how, _tables(setter, board), *setter.designer_notes(board)], 3)
    return [stack([_with_seats(setter, board, height - below.height - 4), below], 4).drawing]


def book_entry(setter: Typesetter, height: float, board: Board) -> list[Block]:
    """Returns a board's map and its radar maps. A standard board takes half a page."""
    grid, half = board.grid, setter.share(2).at(size=8)
    beside = cell_within(grid, half.share(2).width, height / 2 - 6)
    radars = board.cells_with("radar")
    small = beside >= 6.5 and len(radars) <= 4
    column, cell = (
        (half.share(2), beside) if small else (half, cell_within(grid, half.width, height - 6))
    )
    maps = [(column.width, radar_map(column, board, radar, cell)) for radar in radars]
    rows = [(half if small else setter).row(maps[at : at + 2]) for at in range(0, len(maps), 2)]
    cell = cell_within(grid, (half if small else setter).width, height)
    laid = (half if small else setter).figure(setup_map(board, cell), *size_of(grid, cell))
    blocks = (
        [setter.row([(half.width, laid), (half.width, stack(rows))])] if small else [laid, *rows]
    )
    if board.given_rules() or board.pawns:
        blocks.append(_tables(setter, board))
    return blocks
