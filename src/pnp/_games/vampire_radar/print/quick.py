"""Assembles the quick kit: the board, the rules and the vampire's log, with nothing to cut."""

from collections.abc import Iterator
from functools import partial

from pnp._base.words import Words
from pnp._draw.scene import Group, placed
from pnp._draw.text import Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import picture, rulebook
from pnp._games.vampire_radar.print.charts import distance_chart
from pnp._games.vampire_radar.print.ladder import ladder_table
from pnp._games.vampire_radar.print.logs import log
from pnp._games.vampire_radar.print.plans import (
    castle_with_starts,
    cell_within,
    plan,
    size_of,
    tokens_on,
)
from pnp._games.vampire_radar.print.setup_page import setup_steps
from pnp._games.vampire_radar.print.starts import start_table
from pnp._games.vampire_radar.print.wording import for_board, sentences
from pnp._games.vampire_radar.rules import facts
from pnp._press import qr
from pnp._press.chapters import Content
from pnp._press.flow import GUTTER, Typesetter, stack
from pnp._press.maps import outline
from pnp._press.options import Options
from pnp._press.panels import Panel, panel_of
from pnp._press.quick import COIN, QuickArea, QuickKit, QuickPage, fetch_list, small_print

_GAP = 2.5
_LOWEST_LOG, _SMALLEST_CHART = 90.0, 50.0
_LOG_ROWS = 13  # Two such columns outlast nearly every simulated game.


def _things_to_fetch(words: Words, board: Board) -> list[str]:
    fewer, more = (board.starts(hunters) for hunters in facts.START_CORNERS)
    each, more_each = (max(map(len, starts)) for starts in (fewer, more))
    pawns = words(
        "quick-kit.pawns",
        pieces=words("quick.markers", n=len(fewer) * each),
        players=words("setup.or").join(map(words.number, facts.PLAYERS[:-1])),
        kinds=len(fewer),
        each=each,
        more=len(more) * more_each,
        more_kinds=len(more),
        more_each=more_each,
    )
    return [pawns, *(words(f"quick-kit.{thing}") for thing in ("pencils", "rubber", "book"))]


def _part_of_castle(
    setter: Typesetter, board: Board, part: Panel, cell: float, at: float = 0.5
) -> Block:
    """Draws some of the board, with its tokens printed on it.

    `at` is the share of the spare width that lies to its left.
    """
    x, y, width, height = part.rect(cell)
    whole = [
        castle_with_starts(board, cell, setter.words),
        tokens_on(board, cell),
    ]
    shown = Group(whole, clip=outline(board.grid, cell, part.cells))
    return Block(height, placed([shown], (setter.width - width) * at - x, -y))


def _halves(board: Board, width: float) -> list[Panel]:
    """Returns the whole board if its cells would take a coin on one page, and else two halves."""
    grid = board.grid
    whole = panel_of(grid, grid.cells)
    if whole.width * COIN <= width:
        return [whole]
    seam = whole.x + whole.width // 2
    sides = ([c for c in grid.cells if (grid.xy(c)[0] >= seam) == right] for right in (False, True))
    return [panel_of(grid, cells)._replace(y=whole.y, height=whole.height) for cells in sides]


def _board_pages(area: QuickArea, board: Board) -> Iterator[QuickPage]:
    """Yields what to fetch, the board and the table. A large board gets pages of its own."""
    setter, words = area.setter, area.setter.words
    top = [
        area.title_bar(f"{words('game.title')}: {board.name}"),
        fetch_list(setter, _things_to_fetch(words, board)),
    ]
    table = start_table(setter.at(size=8), board, boxes=True)
    room = area.height - stack([*top, table], _GAP).height - _GAP
    parts, title = _halves(board, area.width), words("quick-kit.board")

    def cell_for(height: float) -> float:
        fit = min(min(area.width / part.width, height / part.height) for part in parts)
        return min(picture.CELL, fit)

    if len(parts) == 1 and cell_for(room) >= COIN:
        castle = _part_of_castle(setter, board, parts[0], cell_for(room))
        yield area.page(title, stack([*top, castle, table], _GAP).drawing)
        return
    note = setter.text(words("quick-kit.next-pages" if parts[1:] else "quick-kit.next-page"))
    cell = cell_within(board.grid, area.width * 0.8, room - note.height - _GAP)
    overview = setter.figure(plan(board, cell), *size_of(board.grid, cell))
    yield area.page(title, stack([*top, table, note, overview], _GAP).drawing)
    sides = [words("quick-kit.board-part", side=side) for side in words.lines("quick-kit.sides")]
    # Each half lies against the edge of the page at which it meets the other.
    places = zip(sides, (1.0, 0.0), strict=True) if parts[1:] else [(title, 0.5)]
    for part, (name, at) in zip(parts, places, strict=True):
        bar = area.title_bar(name)
        cell = cell_for(area.height - bar.height - _GAP)
        castle = _part_of_castle(setter, board, part, cell, at)
        yield area.page(title, stack([bar, castle], _GAP).drawing)


def _rules(setter: Typesetter, board: Board) -> Content:
    return [
        rulebook.goal(setter, board, 11),
        *rulebook.playing(setter, board, setter.size * 1.1),
        setter.text(setter.words("quick-kit.notes")),
        *rulebook.questions(setter.at(size=setter.size - 0.5), 3),
    ]


def _advice(setter: Typesetter, board: Board) -> Block:
    """Sets how to keep the log, beside the distance chart."""
    words = setter.words
    if not board.cells_with("radar"):
        return stack(setter.steps(sentences(words, "log.how")), 1)
    chart = setter.at(max(_SMALLEST_CHART, setter.size * 6.2))
    text = setter.at(setter.width - chart.width - GUTTER)
    how = [
        *text.steps(sentences(words, "log.how")),
        text.heading(words("radar.chart-title")),
        text.text(words("radar.chart")),
    ]
    return setter.row(
        [(text.width, stack(how, 1)), (chart.width, distance_chart(chart, board.grid))]
    )


def _log_page(
    setter: Typesetter, board: Board, code: list[Block], height: float, has_ladder: bool
) -> Content:
    """Sets the steps to read before the page is hidden, and a log in the room that is left."""
    words, small = setter.words, setter.at(size=setter.size - 1)
    steps = setup_steps(small, board), small.text(words("quick-kit.last"))
    above = stack([setter.heading(words("quick-kit.setup-title")), *steps])
    ladder = [ladder_table(small, board)] if has_ladder else []
    below = stack([_advice(small, board), *ladder, *code, *small_print(small, board)], _GAP)
    size = setter.width, max(_LOWEST_LOG, height - above.height - below.height - 3 * _GAP)
    return [above, Block(size[1], log(setter, board, size, _LOG_ROWS)), below]


def _last_pages(area: QuickArea, board: Board, link: str) -> list[QuickPage]:
    """Sets the log, with the handicap ladder unless that would take another page."""
    code = [qr.captioned_code(link, area.setter)] if link else []
    write = partial(_log_page, board=board, code=code, height=area.body_height)
    title = area.setter.words("quick-kit.last-page")
    pages = area.chapter(title, partial(write, has_ladder=True))
    return pages if len(pages) == 1 else area.chapter(title, partial(write, has_ladder=False))


def quick_kit(layout: Board, options: Options, words: Words, link: str) -> QuickKit:
    words = for_board(words, layout, quick=True)
    area = QuickArea(options, words, picture.PALETTE, gap=_GAP)
    pages = list(_board_pages(area, layout))
    pages += area.chapter(words("rulebook.title"), partial(_rules, board=layout))
    pages += _last_pages(area, layout, link)
    return QuickKit(layout.name, picture.PALETTE, words, pages)
