"""The Vampire Radar kit."""

from functools import partial

from pnp._draw.scene import Art
from pnp._games.vampire_radar.board.layout import Board
from pnp._games.vampire_radar.print import charts, notes, pieces, rulebook
from pnp._games.vampire_radar.print.picture import CELL, HUNTER_COLOURS, THEME
from pnp._games.vampire_radar.print.setup_page import book_entry, set_up
from pnp._games.vampire_radar.rules import facts
from pnp._press.kit import Document, Kit, rules_document
from pnp._press.options import Options
from pnp._press.pawns import pawn_figure
from pnp._press.words import Words

__all__ = ["MAPS_A_PAGE", "PARTS", "SMALLEST_CELL", "book_entry", "kit"]

PARTS: tuple[str, ...] = ("cover", "rules", "setup", "radar", "aids", "tiles", "tokens", "pawns")
SMALLEST_CELL = 20.0
MAPS_A_PAGE = 2


def kit(layout: Board, options: Options, words: Words) -> Kit:
    cell = options.cell or CELL
    words = words.given(
        life=layout.life,
        bullets=layout.bullets,
        activations=facts.ACTIVATIONS,
        moves=facts.VAMPIRE_MOVES,
        fewest=facts.PLAYERS[0],
        most=facts.PLAYERS[-1],
    )
    summaries = pieces.summaries(words)
    return Kit(
        name=layout.name,
        author=layout.author,
        theme=THEME,
        words=words,
        cover=lambda width, height: Art("castle", 0, 0, width, height),
        box_side=lambda width, height: Art("castle", 0, 0, width, height),
        set_up=lambda players: [],
        documents=[
            rules_document(words("page.rules"), partial(rulebook.write, board=layout), 2),
            Document("setup", words("page.setup"), partial(set_up, board=layout)),
            Document("radar", words("radar.title"), partial(charts.radar_chart, board=layout)),
            Document("aids", words("log.title"), partial(notes.log_sheet, board=layout)),
            Document(
                "aids", words("deduction.title"), partial(notes.deduction_sheet, board=layout)
            ),
        ],
        batches=[
            pieces.tiles(layout, cell, words),
            pieces.tokens(layout, cell, words),
            summaries,
            pieces.pawns(layout, cell, words),
            pieces.screen(layout, len(summaries.pieces) + 1, words),
        ],
        assembly=[words("cover.pawns"), *words.lines("game.assembly")],
        figure=lambda setter: pawn_figure(setter, "hunter-1", HUNTER_COLOURS[0]),
    )
