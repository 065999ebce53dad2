"""Shows how to set up one board, on its page in the kit and in its entry in a book."""

from dataclasses import replace

from pnp._draw.scene import Drawing, Group, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block, Style, fitted, measure
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.charts import radar_map
from pnp._games.vampire_radar.print.picture import HUNTER_TINTS
from pnp._games.vampire_radar.print.pieces import spare_tiles
from pnp._games.vampire_radar.print.plans import RULE, cell_within, setup_map, size_of
from pnp._games.vampire_radar.print.starts import start_table
from pnp._games.vampire_radar.print.wording import HUNTERS, for_board, hunter_name, sentences
from pnp._press.flow import Typesetter, stack

_SEAT, _SEAT_GAP = 6.0, 1.5


def _with_seats(setter: Typesetter, board: Board, height: float) -> Block:
    """Draws the map with the seats. The hunters face the vampire, so that none sees its log."""
    words, rim = setter.words, _SEAT + _SEAT_GAP
    cell = cell_within(board.grid, setter.width, height - 2 * rim)
    across, down = size_of(board.grid, cell)
    style, centre = Style(10, "bold", align="middle", rtl=words.rtl), setter.width / 2

    def seat(name: str, tint: str, x: float, y: float, length: float) -> Drawing:
        plate = Shape(box(x - length / 2, y, length, _SEAT, _SEAT / 2), tint, RULE, 0.2)
        return Group([plate, fitted(name, x - length / 2 + 2, y, length - 4, _SEAT, style)])

    names = [hunter_name(words, board, hunter) for hunter in HUNTERS]
    vampire = words("setup.vampire")
    longest = max(measure(name, style) for name in names) + 10
    pitch = min(setter.width / len(names), max(across / len(names), longest))
    length = min(setter.width, max(44, measure(vampire, style) + 8))
    items = [
        placed([setup_map(board, cell, words)], centre - across / 2, rim),
        seat(vampire, setter.palette.tint, centre, down + rim + _SEAT_GAP, length),
        *(
            seat(name, tint, centre + (n - 1) * pitch, 0, pitch - 2)
            for n, (name, tint) in enumerate(zip(names, HUNTER_TINTS, strict=True))
        ),
    ]
    return Block(down + 2 * rim, Group(items))


def setup_steps(setter: Typesetter, board: Board) -> Block:
    numbers = board.numbers()
    corners = [str(number) for number in sorted({numbers[c] for c in board.grid.corners})]
    spares = [str(number) for number in spare_tiles(board)]
    steps = sentences(setter.words, "setup.how", corners=corners, spares=spares)
    return stack(setter.steps(steps), 0.7)


def set_up(setter: Typesetter, height: float, board: Board) -> list[Drawing]:
    how, table = setup_steps(setter.at(size=10), board), start_table(setter.at(size=8.5), board)
    below, above = stack([how, table], 3), []
    if notes := setter.designer_notes(board):
        about = setter.text(setter.words("setup.about"), size=8.5, weight="bold")
        above.append(stack([about, *notes], 0))
    room = height - stack([*above, below], 3).height - 3
    return [stack([*above, _with_seats(setter, board, room), below], 3).drawing]


def book_entry(setter: Typesetter, height: float, board: Board) -> list[Block]:
    """Returns a board's map and its radar maps. A standard board takes half a page."""
    setter = replace(setter, words=for_board(setter.words, board))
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
    drawn = setup_map(board, cell, setter.words)
    laid = (half if small else setter).figure(drawn, *size_of(grid, cell))
    blocks = (
        [setter.row([(half.width, laid), (half.width, stack(rows))])] if small else [laid, *rows]
    )
    if board.given_rules() or board.pawns or board.names or grid.gaps:
        blocks.append(start_table(setter.at(size=8), board))
    return blocks
