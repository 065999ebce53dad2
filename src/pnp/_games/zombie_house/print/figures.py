"""Draws the legend of the board, and the pictures of all the pieces."""

from pnp._base.words import Words
from pnp._draw.scene import WHITE, Art, Drawing, placed
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import character_cards, die, picture, walls
from pnp._games.zombie_house.print.artwork import character_art, character_colour
from pnp._games.zombie_house.print.rulebook.diagram import whole_card
from pnp._games.zombie_house.print.spinner import wheel
from pnp._games.zombie_house.print.style import CELL
from pnp._games.zombie_house.print.tokens import laid_plank
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules.content import CardType, Kind
from pnp._press.flow import Typesetter, stack
from pnp._press.pawns import pawn

# This is a caption's key, and a drawing with its width and height.
LegendItem = tuple[str, Drawing, float, float]


def _signs(setter: Typesetter, signs: list[LegendItem]) -> Block:
    """Sets captioned drawings in a row, standing on one line."""
    column, tall = setter.at((setter.width + 2) / len(signs) - 2), max(s[3] for s in signs)
    figures = (
        column.figure(placed([art], 0, tall - height), width, tall, setter.words(f"figures.{key}"))
        for key, art, width, height in signs
    )
    return setter.row([(column.width, figure) for figure in figures], 2)


def _square(key: str, side: float) -> LegendItem:
    return key, Art(key, 0, 0, side, side), side, side


def _ways(house: House, length: float) -> list[LegendItem]:
    """Returns the signs for walls, and for those ways through them that the house has."""
    scale, drawings = length / CELL, {"wall": walls.WALL}
    drawings |= {"door": walls.DOOR} if house.doors else {}
    drawings |= {"window": walls.WINDOW} if house.windows else {}
    signs: list[LegendItem] = [
        (key, placed([drawing], 0, 3.5 * scale, scale), length, 7 * scale)
        for key, drawing in drawings.items()
    ]
    return signs + [_square("stairs", length / 2)] * bool(house.stairs)


def legend(setter: Typesetter, house: House) -> Block:
    return _signs(setter, _ways(house, min(18, setter.width / 4 - 2)))


def _sort_of(card: CardType) -> str:
    if card.kind is Kind.MONSTER:
        return "boss" if card.beaten_by else "monster"
    return "escape" if card.kind is Kind.ESCAPE else card.group.removesuffix("s")


def _cards(house: House, words: Words, side: float) -> list[LegendItem]:
    """Returns a face-down card, and one card of each sort that the deck has."""
    sorts = {"back": ""}
    for card in house.in_deck():
        sorts.setdefault(_sort_of(card), card.id)
    return [(key, whole_card(house, card, side, words), side, side) for key, card in sorts.items()]


def _other_pieces(house: House, words: Words, side: float) -> list[LegendItem]:
    """Returns the other pieces without their words, which would be too small to read."""
    scale, (first, _) = side / character_cards.HEIGHT, spinners(house, words)[0]
    who, width = house.cast[0], character_cards.WIDTH * scale
    art, colour = character_art(house, who), character_colour(house, who)
    standing = pawn(0, art, colour, WHITE, side * 0.55).folded
    assert standing
    signs: list[LegendItem] = [
        ("character", placed([character_cards.portrait(house, who, 80)], scale=scale), width, side),
        ("pawn", *standing[:3]),
        _square("heart", side / 2),
    ]
    if house.has_lanterns:
        signs.append(_square("lantern", side * 0.6))
    if house.in_deck(Kind.BARRICADE):
        signs.append(("plank", laid_plank(side * 0.75, side / 4), side * 0.75, side / 4))
    signs.append(("spinner", wheel(first, words, side * 0.8), side * 0.8, side * 0.8))
    if first.die():
        signs.append(("die", placed([die.face("target", words)], scale=0.7), 14, 14))
    return signs


def _on_the_board(house: House, side: float) -> list[LegendItem]:
    half = side / 2
    signs: list[LegendItem] = [
        (art, Art(art, 0, 0, side, half), side, half) for art in ("car", "truck")
    ]
    if house.cards:
        signs.append(("marks", placed([picture.card_mark()], scale=half / CELL), half, half))
    return signs + _ways(house, side)


def pieces(house: House, setter: Typesetter, height: float) -> Block:
    """Draws everything that lies on the table, each with its name."""
    words, setter = setter.words, setter.at(size=9.5)
    side = max(10, min(24, (height - 50) / 2.75))
    rows = (
        _cards(house, words, side),
        _other_pieces(house, words, side * 1.25),
        _on_the_board(house, side),
    )
    return stack([setter.heading(words("figures.title")), *(_signs(setter, r) for r in rows)], 3)
