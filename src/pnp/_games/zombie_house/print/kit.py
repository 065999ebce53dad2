"""Assembles the Zombie House kit."""

from functools import partial

from pnp._base.words import Words
from pnp._draw.scene import placed
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import (
    board_parts,
    cards,
    characters,
    cover,
    die,
    figures,
    picture,
    placements,
    setup_page,
    spinner,
    tokens,
)
from pnp._games.zombie_house.print.online import online as online
from pnp._games.zombie_house.print.rulebook.pages import documents
from pnp._games.zombie_house.print.style import CELL, THEME
from pnp._games.zombie_house.print.variants import describe, with_facts
from pnp._press import panels
from pnp._press.flow import Typesetter
from pnp._press.kit import Kit, Placement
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
)
SMALLEST_CELL = 16.0
MAPS_A_PAGE = 1

book_entry = setup_page.book_entry


def kit(layout: House, options: Options, words: Words) -> Kit:
    cell, grid = picture.cell_size(layout, options.cell), layout.grid
    words = with_facts(words, layout)
    hearts = tokens.hearts(layout, words)
    batches = [
        *board_parts.batches(layout, cell, options, words),
        cards.deck(layout, cell, words),
        characters.cards(layout, words),
        tokens.planks(layout, len(hearts.pieces) + 1, cell, words),
        hearts,
        characters.pawns(layout, cell, words),
        *spinner.batches(layout, words),
        *die.batches(layout, words),
    ]

    def crafting(setter: Typesetter) -> Block:
        if len(split := panels.split(grid, cell, options)) == 1:
            return spinner.mounting_figure(setter)
        half, small = setter.share(2), placed([picture.plan(layout)], scale=1 / CELL)
        both = (panels.assembly_figure(half, small, grid, split, 34), spinner.mounting_figure(half))
        return setter.row([(half.width, figure) for figure in both], middle=True)

    def set_up(players: int) -> list[Placement]:
        pieces = placements.pieces_in(layout, placements.dealt(layout, players), batches, cell)
        return [*panels.placements(grid, cell, options), *pieces]

    return Kit(
        name=layout.name,
        author=layout.author,
        theme=THEME,
        words=words,
        cover=partial(cover.cover, words),
        box_side=partial(cover.box_side, words),
        inside_cover=partial(figures.pieces, layout),
        set_up=set_up,
        documents=documents(layout, options, words),
        batches=batches,
        warnings=board_parts.warnings(layout, cell, words),
        assembly=[
            *panels.assembly(grid, cell, options, words),
            words("cover.pawns"),
            words("game.spinner"),
            describe(
                layout, words, lambda each: words("game.die" if each.die() else "game.no-die")
            ),
        ],
        figure=crafting,
    )
