"""Assembles the Vampire Radar kit."""

from functools import partial

from pnp._base.words import Words
from pnp._draw.text import Block
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import (
    aids,
    charts,
    logs,
    notes,
    picture,
    pieces,
    placements,
    random_castle,
    rulebook,
    scenes,
)
from pnp._games.vampire_radar.print.blanks import blanks
from pnp._games.vampire_radar.print.inventory import inventory
from pnp._games.vampire_radar.print.plans import castle_with_starts
from pnp._games.vampire_radar.print.quick import quick_kit
from pnp._games.vampire_radar.print.setup_page import book_entry, set_up
from pnp._games.vampire_radar.print.wording import for_board
from pnp._press import panels
from pnp._press.flow import Typesetter
from pnp._press.kit import Document, Kit, Step
from pnp._press.options import Options
from pnp._press.paper import PageMaker
from pnp._press.pawns import pawn_figure

__all__ = ["MAPS_A_PAGE", "PARTS", "SMALLEST_CELL", "book_entry", "kit", "quick_kit"]

PARTS: tuple[str, ...] = (
    "cover", "rules", "setup", "radar", "aids", "tiles", "tokens", "pawns", "board", "blanks",
)  # fmt: skip
SMALLEST_CELL = 20.0
MAPS_A_PAGE = 2


def _documents(board: Board, options: Options, words: Words) -> list[Document]:
    zoom = PageMaker(options, words, picture.PALETTE).zoom
    found = [
        Document("rules", words("page.rules"), partial(rulebook.pages, board=board)),
        Document("setup", words("page.setup"), partial(set_up, board=board)),
    ]
    if random_castle.has_standard_tiles(board):
        found.append(Document("rules", words("random.title"), random_castle.pages))
    hunters = partial(notes.pages, board=board)
    if not board.cells_with("radar"):
        found.append(Document("aids", words("deduction.title"), hunters))
    elif options.wants("radar") and options.wants("aids"):
        title = words("deduction.with-maps")
        found.append(Document("radar", title, partial(hunters, with_maps=True)))
    else:
        found += [
            Document("radar", words("radar.title"), partial(charts.radar_pages, board=board)),
            Document("aids", words("deduction.title"), hunters),
        ]
    log_sheet = partial(logs.log_sheet, board=board, zoom=zoom)
    return [*found, Document("aids", words("log.name"), log_sheet)]


def _pawn_figure(setter: Typesetter) -> Block:
    return pawn_figure(setter, "hunter-1", picture.HUNTER_TINTS[0])


def kit(layout: Board, options: Options, words: Words) -> Kit:
    cell, words, grid = options.cell or picture.CELL, for_board(words, layout), layout.grid
    summaries = aids.summaries(layout, words)
    batches = [
        pieces.tiles(layout, cell, words),
        pieces.tokens(layout, cell, words),
        summaries,
        pieces.pawns(layout, cell, words),
        aids.screen(layout, len(summaries.pieces) + 1, options, words),
    ]
    assembly = [
        Step("pawns", words("cover.pawns"), _pawn_figure),
        Step("tokens", words("making.tokens")),
        Step("aids", words("making.screen")),
    ]
    # A one-piece board replaces the loose tiles, so it is printed only on request.
    if "board" in options.only:
        floor = castle_with_starts(layout, cell, words)
        batches += panels.batches(floor, grid, cell, picture.GROUT, options, words)
        assembly += [Step("board", text) for text in panels.assembly(grid, cell, options, words)]
    return Kit(
        name=layout.name,
        author=layout.author,
        palette=picture.PALETTE,
        words=words,
        cover=partial(scenes.cover, words),
        inside_cover=partial(inventory, board=layout),
        box_side=partial(scenes.box_side, words),
        set_up=partial(placements.set_up, layout, batches, cell),
        documents=_documents(layout, options, words),
        batches=batches,
        assembly=assembly,
        household={part: words(f"household.{part}") for part in ("pawns", "tokens", "aids")},
        on_request={"blanks": partial(blanks, cell, words)},
        replaces={"board": "tiles"},
    )
