"""Draws the character cards, with their "eaten" sides, and the pawns."""

from typing import Any

from pnp._base.words import Words
from pnp._draw.scene import WHITE, Art, Drawing, Group, Shape, decoration
from pnp._draw.shapes import box, line
from pnp._draw.text import centred, fitted
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.cards import rays
from pnp._games.zombie_house.print.style import CARD_EDGE, CHARACTER_COLOURS, THEME, frame
from pnp._games.zombie_house.print.variants import name_of, variants
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import GREY, Typesetter
from pnp._press.kit import Batch, Cutout
from pnp._press.pawns import pawn, pawn_height

WIDTH, HEIGHT = 63.0, 88.0
_PANEL = box(2.5, 2.5, WIDTH - 5, HEIGHT - 5, 3)
_RED = "#b5202f"
EATEN_FRAME = frame(_PANEL, _RED, 0.9)
_MOST_DRAWN = 7  # This many hearts are drawn in a row. More are given as a number.


def ability(house: House, character: str, words: Words) -> str:
    """Words a character's ability. Boris is called tough only if he has the most hearts."""
    if character not in facts.EXTRA_HEARTS:
        return words(f"abilities.{character}")
    others = [name for name in facts.CHARACTERS if name != character]
    has_most = variants(house, lambda h: h.hearts_of(character) > max(map(h.hearts_of, others)))
    return words("abilities.plain" if False in has_most else f"abilities.{character}")


def hearts_row(count: int, words: Words, middle: float, y: float, side: float) -> list[Drawing]:
    if count > _MOST_DRAWN:
        number = centred(words.number(count), middle + side * 0.6, y + side / 2, side * 2.2)
        return [Art("heart", middle - side * 1.1, y, side, side), number]
    return [Art("heart", middle + (n - count / 2) * side, y, side, side) for n in range(count)]


def _starting_hearts(house: House, character: str, setter: Typesetter, y: float) -> list[Drawing]:
    words, counts = setter.words, variants(house, lambda each: each.hearts_of(character))
    if len(counts) == 1:
        return hearts_row(next(iter(counts)), words, WIDTH / 2, y, 7.6)
    items: list[Drawing] = []
    wide = (WIDTH - 7) / len(facts.PLAYERS)
    for n, players in enumerate(facts.PLAYERS):
        start, hearts = 3.5 + n * wide, house.for_players(players).hearts_of(character)
        x, caption = setter.left(start, wide) + wide / 2, words("words.players", n=players)
        items += [
            Art("heart", x - 5.4, y, 5, 5),
            centred(words.number(hearts), x + 2.6, y + 2.4, 12),
            setter.fit(caption, start, y + 5, wide, 3.6, size=7, align="middle"),
        ]
    return items


def portrait(character: str) -> list[Drawing]:
    """Draws a card's front without its words."""
    lit = box(2.5, 14, WIDTH - 5, 46)
    glare = Shape(rays(WIDTH / 2, 38, 40, 14), WHITE, opacity=(0.5, 1))
    return [
        decoration([Shape(lit, CHARACTER_COLOURS[character]), Group([glare], clip=lit)]),
        Art(character, 12, 14.6, 39, 44.8, Shape(lit)),
        decoration([Shape(lit, None, THEME.dark, 0.4)]),
        frame(_PANEL, THEME.dark, 0.7),
    ]


def _front(house: House, character: str, setter: Typesetter) -> Drawing:
    name = name_of(house, character, setter.words)
    look = setter.own_style(name, size=22, weight="display", align="middle", colour=THEME.dark)
    text = ability(house, character, setter.words)
    return Group(
        [
            *portrait(character),
            fitted(name, 5, 3.2, WIDTH - 10, 10.4, look),
            *_starting_hearts(house, character, setter, 61.6),
            setter.fit(text, 5, 70.4, WIDTH - 10, 14, size=9.5, align="middle"),
        ]
    )


def _monsters_moves(setter: Typesetter, top: float, row: float) -> list[Drawing]:
    """Draws a table of how far each monster moves for each spinner sector."""
    words, items = setter.words, list[Drawing]()
    columns = [setter.left(29.5 + 8.2 * n, 0) for n in range(len(facts.SECTORS))]
    items += [Art(s, x - 3.4, top, 6.8, 6.8) for s, x in zip(facts.SECTORS, columns, strict=True)]
    for n, monster in enumerate(facts.MONSTERS, 1):
        y = top + n * row
        items += [
            line((5, y - 0.5), (WIDTH - 5, y - 0.5), GREY, 0.2),
            decoration([Art(monster, setter.left(4.6, 7.4), y, 7.4, 7.4)]),
            setter.fit(words(f"cards.{monster}"), 12.8, y, 12.6, row - 0.8, size=7.5),
        ]
        for steps, x in zip(facts.STEPS.values(), columns, strict=True):
            # A dash stands for none, as a Persian zero is only a dot.
            far = steps + facts.SPEED[monster]
            items.append(centred(words.number(far) if far else "–", x, y + 3.7, 12))
    return items


def _eaten(setter: Typesetter) -> Drawing:
    """Draws a character card's back, which has the rules for a player who was eaten."""
    words = setter.words
    title: dict[str, Any] = {
        "size": 22,
        "weight": "display",
        "colour": _RED,
        "align": "middle",
    }
    items = [
        EATEN_FRAME,
        Art("eaten", setter.left(5, 10), 4.2, 10, 10),
        setter.fit(words("eaten.title"), 16, 3.6, WIDTH - 24, 10.6, **title),
        setter.fit(words("eaten.turn"), 5, 14.4, WIDTH - 10, 11, size=8.5, align="middle"),
        setter.fit(words("eaten.steps"), 5, 27, 19, 6, size=8, weight="bold"),
        *_monsters_moves(setter, 26.2, 8.3),
        setter.fit(words("eaten.notes"), 4.5, 68, WIDTH - 9, 16.4, size=7.5, align="middle"),
    ]
    return Group(items, key="eaten-side")


def cards(house: House, words: Words) -> Batch:
    setter = Typesetter(words, THEME, WIDTH)
    eaten = _eaten(setter)
    pieces = [
        Cutout("character", number, name, _front(house, name, setter), CARD_EDGE, eaten)
        for number, name in enumerate(facts.CHARACTERS, 1)
    ]
    return Batch("characters", words("pieces.characters", n=len(pieces)), WIDTH, HEIGHT, pieces)


def pawns(house: House, cell: float, words: Words) -> Batch:
    width = max(11, cell * 0.62)
    pieces = [
        pawn(n, character, colour, WHITE, width, name=name_of(house, character, words))
        for n, (character, colour) in enumerate(CHARACTER_COLOURS.items(), 1)
    ]
    title, note = words("pieces.pawns", n=len(pieces)), words("pieces.pawns-note")
    return Batch("pawns", title, width, pawn_height(width), pieces, note)
