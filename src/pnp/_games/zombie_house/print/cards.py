"""The deck, and the character cards."""

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, trimmings
from pnp._draw.shapes import box, disc
from pnp._draw.text import centred
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.picture import CARD, CARD_EDGE, THEME
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import Setter
from pnp._press.kit import SAFE, Batch, Piece
from pnp._press.words import Words

ZOMBIES = ("zombie", "zombie-2", "zombie-3", "zombie-4", "zombie-5")
COLOURS = dict(
    zip(facts.CHARACTERS, ("#ffe68f", "#9cc2ea", "#8fe3d6", "#f6b3a8", "#cdbbe8"), strict=True)
)

_GROUND = {"monsters": "#dcecb8", "weapons": "#ffe68f", "items": "#cfe3f7"}
_NAMED_FROM = 20.0  # mm: a smaller card has no room for words
_POKER = (63.0, 88.0)


def speed(monster: str) -> str:
    return f"{facts.SPEED[monster]:+}".replace("+0", "±0").replace("-", "−")


def _symbol(card: str, x: float, y: float, side: float) -> list[Drawing]:
    """Speed for a monster; for a weapon, the sector with which it kills."""
    if card in facts.MONSTERS:
        radius = max(2.1, side * 0.5)
        return [
            Shape(disc(x + radius, y + radius, radius), WHITE, INK, 0.25),
            centred(speed(card), x + radius, y + radius, side * 1.5),
        ]
    if card in facts.MELEE | facts.FIREARMS:
        art = Art(
            "swords" if card in facts.MELEE else "target",
            x + side * 0.08,
            y + side * 0.08,
            side * 0.84,
            side * 0.84,
        )
        return [Shape(box(x, y, side, side, side / 4), WHITE, INK, 0.25), art]
    return []


def card_face(card: str, side: float, words: Words, art: str = "") -> Drawing:
    group = next(name for name, cards in facts.GROUPS.items() if card in cards)
    rim = min(SAFE, side / 12)
    strip = max(3.2, side * 0.135) if side >= _NAMED_FROM else 0
    inner = side - 2 * rim
    picture = inner - strip - 0.6
    symbol = _symbol(card, rim - 0.2, rim - 0.2, side * 0.22)
    left = side - rim - picture - 0.3 if symbol else (side - picture) / 2
    items = [
        Shape(
            box(rim - 0.6, rim - 0.6, inner + 1.2, inner + 1.2, side / 14),
            _GROUND[group],
            INK,
            0.25,
        ),
        Art(art or card, left, rim + 0.2, picture, picture),
        *symbol,
    ]
    if strip:
        name = Setter(words, THEME, side).fit(
            words(f"cards.{card}"),
            rim,
            side - rim - strip,
            inner,
            strip,
            size=side * 0.3,
            weight="bold",
            align="middle",
        )
        items.append(name)
    return Group(items)


def card_back(side: float) -> Drawing:
    return Art("card-back", side * 0.1, side * 0.1, side * 0.8, side * 0.8)


def deck(house: House, cell: float, words: Words) -> Batch:
    side, pieces = CARD * cell, list[Piece]()
    for card, copies in house.deck.items():
        faces = [
            card_face(card, side, words, art) for art in (ZOMBIES if card == "zombie" else [card])
        ]
        for copy in range(copies):
            pieces.append(
                Piece(
                    "card",
                    len(pieces) + 1,
                    card,
                    faces[copy % len(faces)],
                    CARD_EDGE,
                    card_back(side),
                )
            )
    return Batch("cards", words("pieces.cards", n=len(pieces)), side, side, pieces)


def _hearts(count: int, words: Words, middle: float, y: float) -> list[Drawing]:
    if count > 6:
        return [
            Art("heart", middle - 9, y, 8, 8),
            centred(words.number(count), middle + 5, y + 4, 16),
        ]
    return [Art("heart", middle + (n - count / 2) * 8.5 + 0.25, y, 8, 8) for n in range(count)]


def characters(house: House, words: Words) -> Batch:
    width, height = _POKER
    setter, pieces = Setter(words, THEME, width), []
    for number, (name, colour) in enumerate(COLOURS.items(), 1):
        face = [
            Shape(box(2.5, 2.5, width - 5, height - 5, 3), "#fdf9ec", INK, 0.3),
            trimmings([Shape(disc(width / 2, 35, 21), colour)]),
            Art(name, 14, 13.5, 35, 44),
            setter.fit(
                words(f"names.{name}"),
                5,
                3.5,
                width - 10,
                10,
                size=20,
                weight="display",
                align="middle",
                colour=THEME.dark,
            ),
            *_hearts(house.hearts_of(name), words, width / 2, 59),
            setter.fit(
                words(f"abilities.{name}"), 5.5, 68, width - 11, 15.5, size=9.5, align="middle"
            ),
        ]
        pieces.append(Piece("character", number, name, Group(face), THEME.dark))
    return Batch("characters", words("pieces.characters", n=len(pieces)), width, height, pieces)
