"""Hearts, plank markers and pawns."""

from pnp._draw.scene import INK, Art, Drawing, Group, Shape, trimmings
from pnp._draw.shapes import box, disc, line
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.cards import COLOURS
from pnp._games.zombie_house.print.picture import CARD
from pnp._games.zombie_house.rules import facts
from pnp._press.kit import Batch, Piece
from pnp._press.pawns import pawn, pawn_height
from pnp._press.words import Words

_HEART = 14.0


def hearts(house: House, words: Words) -> Batch:
    healed = house.deck["first-aid"] * max(facts.KIT_HEARTS.values())
    count = max(facts.HEART_TOKENS, sum(map(house.hearts_of, facts.CHARACTERS)) + healed)
    face = Art("heart", 2, 2, _HEART - 4, _HEART - 4)
    pieces = [Piece("token", n, "heart", face, "#fbdcd5") for n in range(1, count + 1)]
    return Batch("tokens", words("pieces.hearts", n=count), _HEART, _HEART, pieces)


def plank_face(width: float, height: float) -> Drawing:
    rim = height / 8
    grain = (
        line((width * a, height * y), (width * b, height * y), "#8a5a3b", 0.25)
        for a, b, y in ((0.25, 0.6, 0.36), (0.4, 0.75, 0.62))
    )
    nails = (
        Shape(disc(x, height / 2, height / 10), "#e2e8ee", INK, 0.25)
        for x in (height / 2, width - height / 2)
    )
    return Group(
        [
            Shape(box(rim, rim, width - 2 * rim, height - 2 * rim, 0.6), "#dcae78", INK, 0.3),
            trimmings(grain),
            *nails,
        ]
    )


def planks(house: House, first: int, cell: float, words: Words) -> Batch:
    size = CARD * cell, max(6, cell * 0.27)
    pieces = [
        Piece("token", first + n, "planks", plank_face(*size), "#8a5a3b")
        for n in range(house.deck["planks"])
    ]
    return Batch("tokens", words("pieces.planks", n=len(pieces)), *size, pieces)


def pawns(cell: float, words: Words) -> Batch:
    width = max(11, cell * 0.64)
    pieces = [
        pawn(n, name, colour, "#cfdcc0", width)
        for n, (name, colour) in enumerate(COLOURS.items(), 1)
    ]
    return Batch(
        "pawns",
        words("pieces.pawns", n=len(pieces)),
        width,
        pawn_height(width),
        pieces,
        words("pieces.pawns-note"),
    )
