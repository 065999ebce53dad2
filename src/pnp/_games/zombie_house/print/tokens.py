"""Makes the hearts and the plank markers."""

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, decoration
from pnp._draw.shapes import box, disc, line, polygon
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.style import CARD
from pnp._games.zombie_house.print.variants import most_copies, variants
from pnp._games.zombie_house.rules import facts
from pnp._press.kit import SAFE, Batch, Cutout

HEART = 18.0
PLANK_EDGE = "#6b4a38"


def _hearts_in_play(house: House) -> int:
    """Returns the most hearts that a game can need, with all healing and all handicap help."""
    help_each = sum(n for what, n in facts.HANDICAPS["survivors"] if what == "hearts")
    healed = house.deck["first-aid"] * max(facts.KIT_HEARTS.values())
    return sum(house.hearts_of(name) + help_each for name in facts.CHARACTERS) + healed


def hearts(house: House, words: Words) -> Batch:
    count, side = max(facts.HEART_TOKENS, *variants(house, _hearts_in_play)), HEART - 2 * SAFE
    face = Art("heart", SAFE, SAFE, side, side)
    pieces = [Cutout("token", n, "heart", face, WHITE) for n in range(1, count + 1)]
    return Batch("tokens", words("pieces.hearts", n=count), HEART, HEART, pieces)


def plank_face(width: float, height: float) -> Drawing:
    """Draws two planks nailed across each other, so that they cannot be taken for a door."""
    items: list[Drawing] = []
    rim, thick = height / 9, height * 0.42
    high, low = rim, height - rim - thick
    for left, right, colour in ((high, low, "#c9a47c"), (low, high, "#ecd2a8")):
        ends = [
            (rim, left),
            (width - rim, right),
            (width - rim, right + thick),
            (rim, left + thick),
        ]
        a, b = (thick, left + thick * 0.52), (width - thick, right + thick * 0.48)
        items += [
            Shape(polygon(ends), colour, INK, 0.3),
            decoration([line(a, b, "#9a7552", 0.2, (width / 5, width / 9))]),
            *(Shape(disc(*nail, height / 16), INK) for nail in (a, b)),
        ]
    return Group(items)


def laid_plank(width: float, height: float) -> Drawing:
    """Draws a plank marker as it looks when it is cut out, for figures."""
    return Group([Shape(box(0, 0, width, height), PLANK_EDGE), plank_face(width, height)])


def planks(house: House, first: int, cell: float, words: Words) -> Batch:
    size = CARD * cell, max(6, cell * 0.26)
    pieces = [
        Cutout("token", first + n, "planks", plank_face(*size), PLANK_EDGE)
        for n in range(most_copies(house)["planks"])
    ]
    return Batch("tokens", words("pieces.planks", n=len(pieces)), *size, pieces)
