"""Draws the hunters' notes: a small map for each round, on which to rule tiles out."""

from math import ceil

from pnp._draw.scene import Drawing, Group
from pnp._draw.shapes import Point
from pnp._draw.text import SMALLEST, Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print.charts import radar_rows
from pnp._games.vampire_radar.print.plans import cell_within, plan, size_of
from pnp._games.vampire_radar.print.wording import passage
from pnp._press.flow import Typesetter, broken_into_columns, stack

# On a standard castle, about nine games in ten between skilled bots end within this many rounds.
ROUNDS = 20
_SMALLEST_CELL, _LARGEST_CELL = 5.0, 9.0
_GAP, _ROW_GAP, _CAPTION_GAP = 3.0, 2.4, 0.3


def round_maps(setter: Typesetter, small: Drawing, size: Point, across: int, first: int) -> Block:
    """Sets a row of one map under the rounds' names, of which the first is round `first`."""
    column = setter.at((setter.width + _GAP) / across - _GAP)
    captions = (setter.words("deduction.round", n=first + n) for n in range(across))
    figure = column.figure(small, *size)
    maps = (
        stack([column.text(text, size=SMALLEST, align="middle"), figure], _CAPTION_GAP)
        for text in captions
    )
    return setter.row([(column.width, each) for each in maps], _GAP)


def pages(
    setter: Typesetter, height: float, board: Board, with_maps: bool = False
) -> list[Drawing]:
    """Returns full pages of notes that last a usual game. They may begin with the radar maps."""
    grid, words, small = board.grid, setter.words, setter.at(size=8.5)
    top = [small.beside("hunter-1", 10, passage(words, "deduction.intro"))._replace(with_next=True)]
    if with_maps:
        intro = small.beside("radar", 10, " ".join(words.lines("radar.intro")))
        top = [intro, *radar_rows(small, board, 4, setter.width / 4), *top]
    *before, last = broken_into_columns(top, height, _ROW_GAP)
    room = height - stack(last, _ROW_GAP).height
    across = max(1, min(5, int((setter.width + _GAP) // (_SMALLEST_CELL * grid.width + _GAP))))
    down = ceil(ROUNDS / across)
    wide, caption = (
        (setter.width + _GAP) / across - _GAP,
        setter.style(size=SMALLEST).leading + _CAPTION_GAP,
    )
    fitting = cell_within(grid, wide, room / down - caption - _ROW_GAP - 0.01)
    cell = max(_SMALLEST_CELL, min(_LARGEST_CELL, fitting))
    pitch = cell * grid.height + caption + _ROW_GAP
    count = int(room // pitch)
    while count < down:
        count += int(height // pitch)
    one, size = Group([plan(board, cell)], key="notes-map"), size_of(grid, cell)
    rows = [round_maps(setter, one, size, across, 1 + n * across) for n in range(count)]
    filled = [*before, *broken_into_columns([*last, *rows], height, _ROW_GAP)]
    return [stack(page, _ROW_GAP).drawing for page in filled]
