"""Assembles the Vampire Radar kit."""

from functools import partial

from pnp._base.words import Words
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import (
    aids,
    charts,
    notes,
    picture,
    pieces,
    placements,
    rulebook,
    scenes,
)
from pnp._games.vampire_radar.print.inventory import inventory
from pnp._games.vampire_radar.print.setup_page import book_entry, set_up
from pnp._games.vampire_radar.rules import facts
from pnp._press import panels
from pnp._press.kit import Document, Kit
from pnp._press.options import Options
from pnp._press.paper import PageMaker
from pnp._press.pawns import pawn_figure

__all__ = ["MAPS_A_PAGE", "PARTS", "SMALLEST_CELL", "book_entry", "kit"]

PARTS: tuple[str, ...] = (
    "cover", "rules", "setup", "radar", "aids", "tiles", "tokens", "pawns", "board",
)  # fmt: skip
SMALLEST_CELL = 20.0
MAPS_A_PAGE = 2


def kit(layout: Board, options: Options, words: Words) -> Kit:
    cell = options.cell or picture.CELL
    words = words.given(
        activations=facts.ACTIVATIONS,
        moves=facts.VAMPIRE_MOVES,
        fewest=facts.PLAYERS[0],
        most=facts.PLAYERS[-1],
    )
    zoom = PageMaker(options, words, picture.THEME).zoom
    summaries = aids.summaries(words)
    batches = [
        pieces.tiles(layout, cell, words),
        pieces.tokens(layout, cell, words),
        summaries,
        pieces.pawns(layout, cell, words),
        aids.screen(len(summaries.pieces) + 1, options, words),
    ]
    # A one-piece board replaces the loose tiles, so it is printed only on request.
    if "board" in options.only:
        floor = picture.castle(layout, cell)
        batches += panels.batches(floor, layout.grid, cell, picture.GROUT, options, words)
    return Kit(
        name=layout.name,
        author=layout.author,
        theme=picture.THEME,
        words=words,
        cover=partial(scenes.cover, words),
        inside_cover=inventory,
        box_side=partial(scenes.box_side, words),
        set_up=partial(placements.set_up, layout, batches, cell),
        documents=[
            Document("rules", words("page.rules"), partial(rulebook.pages, board=layout)),
            Document("setup", words("page.setup"), partial(set_up, board=layout)),
            Document("radar", words("radar.title"), partial(charts.radar_chart, board=layout)),
            Document(
                "aids", words("deduction.title"), partial(notes.deduction_sheet, board=layout)
            ),
            Document("aids", words("log.title"), partial(notes.log_sheet, board=layout, zoom=zoom)),
        ],
        batches=batches,
        assembly=[words("cover.pawns"), *words.lines("game.assembly")],
        figure=lambda setter: pawn_figure(setter, "hunter-1", picture.HUNTER_TINTS[0]),
    )
