"""The Zombie House kit."""

from functools import partial

from pnp._draw.scene import INK, Art, Drawing, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import cards, die, picture, rulebook, spinner, tokens
from pnp._games.zombie_house.print.floors import GRASS
from pnp._games.zombie_house.print.picture import CELL, THEME
from pnp._games.zombie_house.rules import facts
from pnp._press import panels
from pnp._press.flow import Setter, stack
from pnp._press.kit import Document, Kit, rules_document
from pnp._press.maps import cell_to_fit, lettered, map_size
from pnp._press.options import Options
from pnp._press.words import Words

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


def book_entry(setter: Setter, height: float, layout: House) -> list[Block]:
    """The whole plan with its cell names, and what this house needs."""
    words, grid, half = setter.words, layout.grid, setter.share(2)
    deck = [
        words("setup.copies", n=n, name=words(f"cards.{card}"))
        for card, n in layout.deck.items()
        if n
    ]
    needs = [
        words("setup.deck", n=sum(layout.deck.values()), cards=words.series(deck)),
        words("setup.marked" if layout.cards else "setup.unmarked"),
        words("setup.hearts", n=layout.hearts, boris=layout.hearts_of("boris")),
    ]
    key = stack([rulebook.legend(half), spinner.spin_table(half.at(size=8), layout, 5)], 3)
    below = setter.row([(half.width, stack(half.bullets(needs))), (half.width, key)])
    cell = cell_to_fit(grid, setter.width, height - below.height - 4)
    plan: list[Drawing] = [
        placed([picture.board(layout)], scale=cell / CELL),
        Shape(box(0, 0, grid.width * cell, grid.height * cell), None, INK),
    ]
    return [stack([setter.figure(lettered(plan, grid, cell), *map_size(grid, cell)), below], 4)]


def _set_up(setter: Setter, height: float, house: House) -> list[Drawing]:
    notes = setter.about(house)
    return [
        stack([*book_entry(setter, height - stack(notes).height - 3, house), *notes], 3).drawing
    ]


def kit(layout: House, options: Options, words: Words) -> Kit:
    cell, grid, board = options.cell or CELL, layout.grid, picture.board(layout)
    words = words.given(
        hearts=layout.hearts,
        extra_hearts=facts.EXTRA_HEARTS["boris"],
        extra_step=facts.EXTRA_STEP["max"],
        kit_hearts=min(facts.KIT_HEARTS.values()),
        nurse_hearts=facts.KIT_HEARTS["nastya"],
        deck=sum(layout.deck.values()),
        fewest=facts.PLAYERS[0],
        most=facts.PLAYERS[-1],
    )
    hearts = tokens.hearts(layout, words)

    def figures(setter: Setter) -> Block:
        half, small = setter.share(2), placed([board], scale=1 / CELL)
        joining = panels.assembly_figure(half, small, grid, panels.split(grid, cell, options), 34)
        return setter.row(
            [(half.width, joining), (half.width, spinner.mounting_figure(half))], middle=True
        )

    return Kit(
        name=layout.name,
        author=layout.author,
        theme=THEME,
        words=words,
        cover=lambda width, height: Art("haunted-house", 0, 0, width, height),
        box_side=lambda width, height: Art("haunted-house", 0, 0, width, height),
        set_up=lambda players: panels.placements(grid, cell, options),
        documents=[
            rules_document(words("page.rules"), partial(rulebook.write, house=layout), 2),
            rules_document(words("reference.title"), partial(rulebook.reference, house=layout), 1),
            Document("setup", words("page.setup"), partial(_set_up, house=layout)),
        ],
        batches=[
            *panels.batches(placed([board], scale=cell / CELL), grid, cell, GRASS, options, words),
            cards.deck(layout, cell, words),
            cards.characters(layout, words),
            tokens.planks(layout, len(hearts.pieces) + 1, cell, words),
            hearts,
            tokens.pawns(cell, words),
            die.table(layout, words),
            *spinner.batches(layout, words),
            die.die(layout, words),
        ],
        assembly=[
            words("panel.assembly"),
            words("cover.pawns"),
            words("game.spinner"),
            words("game.die" if layout.die() else "game.no-die"),
        ],
        figure=figures,
    )
