"""Makes cards, characters and pawns to draw on. They have the same sizes and backs as the kit's."""

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape
from pnp._draw.shapes import box, disc, line
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import cards, characters
from pnp._games.zombie_house.print.card_faces import ground, rim_of
from pnp._games.zombie_house.print.character_cards import HEIGHT, PANEL, PORTRAIT_TOP, WIDTH
from pnp._games.zombie_house.print.style import CARD, CARD_EDGE, PALETTE, frame
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import CardType, Kind
from pnp._press.flow import GREY
from pnp._press.kit import Batch, Cutout
from pnp._press.pawns import pawn, pawn_height

PART = "blanks"
# These fill one sheet with folded backs. Each stands for all the cards that share its frame.
_CARDS = (
    (CardType("", Kind.MONSTER, ""), 10),
    (CardType("", Kind.MONSTER, "", beaten_by=PART), 2),
    (CardType("", Kind.MELEE, ""), 6),
    (CardType("", Kind.HEALING, ""), 4),
    (CardType("", Kind.ESCAPE, ""), 2),
)
_HEARTS = 6  # A blank character has this many hearts to colour in.


def _card(sort: CardType, side: float) -> Drawing:
    """Draws a frame round room for a picture, a name and a sign in the corner."""
    rim = rim_of(side)
    inset, strip = rim + side * 0.075, side * 0.16
    foot, radius = side - rim - side * 0.03 - strip, side * 0.115
    return Group(
        [
            *ground(sort, side),
            Shape(box(inset, inset, side - 2 * inset, foot - inset - side / 60, side / 14), WHITE),
            Shape(box(rim + 1, foot, side - 2 * rim - 2, strip, strip / 4), WHITE, GREY, 0.15),
            Shape(disc(rim + radius, rim + radius, radius), WHITE, INK, 0.3),
        ]
    )


def _character() -> Drawing:
    left, side = 7.5, (WIDTH - 15) / _HEARTS
    return Group(
        [
            frame(PANEL, PALETTE.dark, 0.7),
            *(line((2.5, y), (WIDTH - 2.5, y), PALETTE.dark, 0.3) for y in (PORTRAIT_TOP, 58)),
            *(Art("empty-heart", left + n * side, 60, side, side) for n in range(_HEARTS)),
            *(line((6, y), (WIDTH - 6, y), GREY, 0.15) for y in (75, 82)),
        ]
    )


def batches(house: House, cell: float, words: Words) -> list[Batch]:
    """Returns the blanks, whose numbers follow those of the kit's own pieces."""
    side, width = CARD * cell, characters.pawn_width(cell)
    faces = [face for sort, count in _CARDS for face in [_card(sort, side)] * count]
    back, first = cards.card_back(side), sum(house.most_copies().values()) + 1
    deck = [
        Cutout("card", n, "blank", face, CARD_EDGE, back) for n, face in enumerate(faces, first)
    ]
    numbers = [len(house.cast) + n + 1 for n in range(facts.CAST_SIZES[-1])]
    front, eaten = _character(), characters.card_back(house, words)
    cast = [Cutout("character", n, "blank", front, CARD_EDGE, eaten) for n in numbers]
    pawns = [pawn(n, "", WHITE, WHITE, width)._replace(name="blank") for n in numbers]
    note = words("pieces.pawns-note")
    return [
        Batch(PART, words("pieces.blank-cards", n=len(deck)), side, side, deck),
        Batch(PART, words("pieces.blank-characters", n=len(cast)), WIDTH, HEIGHT, cast),
        Batch(
            PART, words("pieces.blank-pawns", n=len(pawns)), width, pawn_height(width), pawns, note
        ),
    ]
