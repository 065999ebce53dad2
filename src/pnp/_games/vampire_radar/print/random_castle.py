"""Typesets the page on laying the standard tiles at random, with the layout rules in pictures."""

from pnp._draw.scene import Drawing, Group, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block, centred
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.print.charts import distance_chart
from pnp._games.vampire_radar.print.diagram import cross, small_board
from pnp._games.vampire_radar.print.outer_wall import THICKNESS, outer_wall
from pnp._games.vampire_radar.print.plans import blank_plan
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import Grid
from pnp._press.chapters import Content, TitledPage, chapter
from pnp._press.flow import GUTTER, Typesetter, stack
from pnp._press.maps import middle

# Each picture is the top left corner of a castle that breaks one rule.
BROKEN = {
    "corner-blank": small_board("bullet . .", ". . ."),
    "radar-corner": small_board(". radar .", ". . ."),
    "radar-adjacent": small_board(". . .", ". radar radar"),
    "bat-adjacent": small_board(". . .", ". bat bat"),
    "wall-outside": small_board(". wall-n .", ". . ."),
    "wall-doubled": small_board(". . .", ". wall-e wall-w"),
    "wall-chain": small_board(". wall-s wall-s", ". wall-w ."),
    "sealed-area": small_board(". wall-w .", "wall-n . ."),
}
_ACROSS = 4


def has_standard_tiles(board: Board) -> bool:
    return board.grid == facts.GRID and board.counts() == facts.TILES


def _broken_rule(setter: Typesetter, rule: str) -> Block:
    board = BROKEN[rule]
    grid, cell = board.grid, min(setter.size * 1.15, setter.width / board.grid.width)
    width, height = grid.width * cell, grid.height * cell
    # The outer wall of a larger castle is cut off, so that it shows on two sides only. It is moved
    # outwards, or it would hide a wall on the edge.
    rim, larger = THICKNESS * cell / picture.CELL, Grid(grid.width + 1, grid.height + 1)
    edge = Group([outer_wall(larger, cell)], clip=box(0, 0, width + rim, height + rim))
    items = [placed([edge], -rim, -rim), picture.floor(board, cell, plain=True)]
    items.append(cross(width - 3, 3, 1.6))
    for kind in picture.TOKEN_COLOURS:
        centres = (middle(grid, index, cell) for index in board.cells_with(kind))
        items += (picture.token(kind, x, y, cell * 0.62) for x, y in centres)
    caption = setter.words(f"random.rules.{rule}", n=facts.LONGEST_WALL)
    return setter.figure(placed(items, rim, rim), width + rim, height + rim, caption)


def _blank_map(setter: Typesetter) -> Block:
    """Draws an empty castle, whose corners say which of three hunters start there."""
    grid, cell = facts.GRID, setter.width / facts.GRID.width
    items: list[Drawing] = [blank_plan(grid, cell)]
    starts = facts.START_CORNERS[max(facts.START_CORNERS)]
    for corner, index in enumerate(grid.corners):
        hunters = [setter.words.number(n) for n, own in enumerate(starts, 1) if corner in own]
        items.append(centred("+".join(hunters), *middle(grid, index, cell), 9))
    return Block(setter.width, placed(items))


def _write(setter: Typesetter) -> Content:
    words, grid = setter.words, facts.GRID
    others = len(grid.cells) - len(grid.corners)
    steps = words.lines("random.steps", spare=facts.SPARE_BLANKS, side=grid.width, others=others)
    column = setter.share(_ACROSS)
    pictures = [(column.width, _broken_rule(column, rule)) for rule in BROKEN]
    square = setter.at(setter.size * 5.9)
    text = setter.at(setter.width - 2 * (square.width + GUTTER), setter.size - 0.5)
    aids = [
        (square.width, square.figure(block.drawing, square.width, block.height, words(caption)))
        for block, caption in (
            (_blank_map(square), "random.map"),
            (distance_chart(square, grid), "radar.chart-title"),
        )
    ]
    return [
        setter.beside("castle", 13, words("random.intro")),
        stack([setter.heading(words("random.steps-title")), *setter.steps(steps)], 1),
        setter.heading(words("random.rules-title")),
        *(setter.row(pictures[at : at + _ACROSS]) for at in range(0, len(pictures), _ACROSS)),
        setter.heading(words("random.play-title")),
        setter.row([(text.width, text.text(words("random.play"))), *aids]),
    ]


def pages(setter: Typesetter, height: float) -> list[TitledPage]:
    return chapter(setter, height, setter.words("random.title"), _write)
