"""Shows how to set up one board, on its page in the kit and in its entry in a book."""

from dataclasses import replace

from pnp._draw.scene import Drawing, Shape, placed, turned
from pnp._draw.shapes import box
from pnp._draw.text import Block, Style, fitted, measure
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.charts import radar_map
from pnp._games.vampire_radar.print.picture import HUNTER_TINTS
from pnp._games.vampire_radar.print.plans import RULE, cell_within, setup_map, size_of
from pnp._games.vampire_radar.print.starts import start_table
from pnp._games.vampire_radar.print.wording import HUNTERS, for_board, hunter_name, sentences
from pnp._press.flow import Typesetter, stack

_SEAT, _SEAT_GAP = 6.0, 1.5


def _with_seats(setter: Typesetter, board: Board, height: float) -> Block:
    """Draws the map, with each player's name on the side where they sit."""
    words, rim = setter.words, _SEAT + _SEAT_GAP
    cell = cell_within(board.grid, setter.width - 2 * rim, height - 2 * rim)
    across, down = size_of(board.grid, cell)
    hunters = [hunter_name(words, board, hunter) for hunter in HUNTERS]
    seats = (
        (words("setup.vampire"), setter.theme.tint, across / 2, down + rim - _SEAT / 2, 0),
        (hunters[0], HUNTER_TINTS[0], _SEAT / 2 - rim, down / 2, -90),
        (hunters[1], HUNTER_TINTS[1], across / 2, _SEAT / 2 - rim, 0),
        (hunters[2], HUNTER_TINTS[2], across + rim - _SEAT / 2, down / 2, 90),
    )
    items = [setup_map(board, cell, words)]
    style = Style(10, "bold", align="middle", rtl=words.rtl)
    for name, tint, x, y, degrees in seats:
        length = min(across if not degrees else down, max(44, measure(name, style) + 8))
        area = (x - length / 2, y - _SEAT / 2, length, _SEAT)
        sign: list[Drawing] = [
            Shape(box(*area, _SEAT / 2), tint, RULE, 0.2),
            fitted(name, area[0] + 2, area[1], length - 4, _SEAT, style),
        ]
        items.append(turned(sign, degrees, x, y))
    return setter.figure(placed(items, rim, rim), across + 2 * rim, down + 2 * rim)


def setup_steps(setter: Typesetter, board: Board) -> Block:
    numbers = board.numbers()
    corners = [str(number) for number in sorted({numbers[c] for c in board.grid.corners})]
    return stack(setter.steps(sentences(setter.words, "setup.how", corners=corners)), 0.7)


def set_up(setter: Typesetter, height: float, board: Board) -> list[Drawing]:
    how, table = setup_steps(setter.at(size=10), board), start_table(setter.at(size=8.5), board)
    below = stack([how, table, *setter.designer_notes(board)], 3)
    return [stack([_with_seats(setter, board, height - below.height - 4), below], 4).drawing]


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
