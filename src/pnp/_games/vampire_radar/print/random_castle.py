"""Typesets the page on laying the standard tiles at random, with the layout rules in pictures."""

from pnp._base.words import Words
from pnp._draw.scene import Group, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import picture
from pnp._games.vampire_radar.print.charts import distance_chart
from pnp._games.vampire_radar.print.diagram import cross, small_board
from pnp._games.vampire_radar.print.notes import round_maps
from pnp._games.vampire_radar.print.outer_wall import THICKNESS, outer_wall
from pnp._games.vampire_radar.print.plans import blank_plan
from pnp._games.vampire_radar.rules import facts
from pnp._layouts.grid import Grid
from pnp._press.chapters import Content, TitledPage, chapter
from pnp._press.flow import Typesetter, stack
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
_CHART, _MAP = 48.0, 24.0  # These are the sides of the distance chart and of a blank map.


def has_standard_tiles(board: Board) -> bool:
    return board.grid == facts.GRID and board.counts() == facts.TILES


def _broken_rule(setter: Typesetter, rule: str) -> Block:
    board = BROKEN[rule]
    grid, cell = board.grid, min(setter.size * 0.95, setter.width / board.grid.width)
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


def _skipped_corners(words: Words) -> dict[str, str]:
    """Names the corner in which each of three hunters has no pawn."""
    names, starts = words.lines("random.corners"), facts.START_CORNERS[max(facts.START_CORNERS)]
    return {
        f"skipped_{hunter}": name
        for hunter, own in enumerate(starts, 1)
        for corner, name in enumerate(names)
        if corner not in own
    }


def _playing(setter: Typesetter) -> list[Block]:
    """Sets how to play beside the distance chart, and then blank maps for the hunters' notes."""
    words, grid, square = setter.words, facts.GRID, setter.at(_CHART)
    chart = square.figure(
        distance_chart(square, grid).drawing, _CHART, _CHART, words("radar.chart-title")
    )
    rest = setter.at(setter.width - _CHART - 3, setter.size - 0.5)
    beside, below = (max(1, int((each.width + 3) // (_MAP + 3))) for each in (rest, setter))
    blank, size = Group([blank_plan(grid, _MAP / grid.width)], key="blank-map"), (_MAP, _MAP)
    text = rest.text(words("random.play", **_skipped_corners(words)))
    first = stack([text, round_maps(rest, blank, size, beside, 1)])
    return [
        setter.row([(rest.width, first), (_CHART, chart)], 3),
        round_maps(setter, blank, size, below, 1 + beside),
    ]


def _write(setter: Typesetter) -> Content:
    words, grid = setter.words, facts.GRID
    others = len(grid.cells) - len(grid.corners)
    steps = words.lines("random.steps", spare=facts.SPARE_BLANKS, side=grid.width, others=others)
    column = setter.share(_ACROSS)
    rows = setter.rows([_broken_rule(column, rule) for rule in BROKEN], _ACROSS)
    return [
        setter.beside("castle", 10, words("random.intro")),
        stack([setter.heading(words("random.rules-title")), *rows], 2.5),
        stack([setter.heading(words("random.steps-title")), *setter.steps(steps)], 1),
        stack([setter.heading(words("random.play-title")), *_playing(setter)]),
    ]


def pages(setter: Typesetter, height: float) -> list[TitledPage]:
    return chapter(setter, height, setter.words("random.title"), _write)
