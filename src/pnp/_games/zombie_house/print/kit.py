"""Assembles the Zombie House kit."""

from functools import partial

from pnp._base.words import Words
from pnp._draw.scene import placed
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import (
    blanks,
    board_parts,
    cards,
    characters,
    cover,
    die,
    figures,
    making,
    picture,
    placements,
    setup_page,
    spinner,
    tokens,
)
from pnp._games.zombie_house.print.online import online as online
from pnp._games.zombie_house.print.quick.kit import quick_kit as quick_kit
from pnp._games.zombie_house.print.rulebook.pages import documents
from pnp._games.zombie_house.print.style import CELL, PALETTE
from pnp._games.zombie_house.print.variants import with_blurb
from pnp._press import panels
from pnp._press.flow import Typesetter
from pnp._press.kit import Kit, Placement, Step
from pnp._press.options import Options

PARTS: tuple[str, ...] = (
    "cover",
    "rules",
    "setup",
    "board",
    "cards",
    "characters",
    "pawns",
    "tokens",
    "spinner",
    blanks.PART,
)
SMALLEST_CELL = 16.0
MAPS_A_PAGE = 1

book_entry = setup_page.book_entry


def kit(layout: House, options: Options, words: Words) -> Kit:
    cell, grid = picture.cell_size(layout, options.cell), layout.grid
    words = with_blurb(words, layout)
    batches = [
        *board_parts.batches(layout, cell, options, words),
        cards.deck(layout, cell, words),
        *characters.cards(layout, words),
        *tokens.batches(layout, cell, words),
        characters.pawns(layout, cell, words),
        *spinner.batches(layout, words),
        *die.batches(layout, words),
    ]

    def joining(setter: Typesetter) -> Block:
        small = placed([picture.plan(layout)], scale=1 / CELL)
        return panels.assembly_figure(setter, small, grid, panels.split(grid, cell, options), 34)

    def set_up(players: int) -> list[Placement]:
        pieces = placements.pieces_in(layout, placements.dealt(layout, players), batches, cell)
        return [*panels.placements(grid, cell, options), *pieces]

    taping = panels.assembly(grid, cell, options, words)
    to_read = documents(layout, options, words)
    has_set_up = any(document.part == "setup" for document in to_read)
    return Kit(
        name=layout.name,
        author=layout.author,
        palette=PALETTE,
        words=words,
        cover=partial(cover.cover, layout, words),
        box_side=partial(cover.box_side, layout, words),
        inside_cover=partial(figures.pieces, layout),
        set_up=set_up,
        documents=to_read,
        batches=batches,
        warnings=board_parts.warnings(layout, cell) * options.wants("board"),
        assembly=[
            *(Step("board", text, joining, words("game.tape")) for text in taping),
            *making.steps(layout, words),
        ],
        household=making.household(layout, words),
        on_request={blanks.PART: partial(blanks.batches, layout, cell, words)},
        notes=None if has_set_up else partial(Typesetter.designer_notes, layout=layout),
        compact=layout.has_lanterns and len(panels.split(grid, cell, options)) == 1,
    )
