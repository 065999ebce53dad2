"""Draws small figures for the rules: the legend, the fight chart and the list of pieces."""

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import characters, die, picture, walls
from pnp._games.zombie_house.print.cards import card_back, card_face
from pnp._games.zombie_house.print.spinner import SECTOR_COLOURS, wheel
from pnp._games.zombie_house.print.style import CARD_EDGE, CELL, CHARACTER_COLOURS
from pnp._games.zombie_house.print.tokens import laid_plank
from pnp._games.zombie_house.print.variants import most_copies, spinners
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import GREY, Typesetter, stack
from pnp._press.pawns import pawn

# This is a caption's key, and a drawing with its width and height.
LegendItem = tuple[str, Drawing, float, float]


def as_card(face: Drawing, side: float) -> Drawing:
    """Puts a face on a white card with an outline."""
    return Group([Shape(box(0, 0, side, side, side / 16), CARD_EDGE, INK, 0.2), face])


def _signs(setter: Typesetter, signs: list[LegendItem]) -> Block:
    """Sets captioned drawings in a row, standing on one line."""
    column, tall = setter.at((setter.width + 2) / len(signs) - 2), max(s[3] for s in signs)
    figures = (
        column.figure(placed([art], 0, tall - height), width, tall, setter.words(f"figures.{key}"))
        for key, art, width, height in signs
    )
    return setter.row([(column.width, figure) for figure in figures], 2)


def _wall_signs(length: float) -> list[LegendItem]:
    scale, drawings = (
        length / CELL,
        {"wall": walls.WALL, "door": walls.DOOR, "window": walls.WINDOW},
    )
    return [
        (key, placed([drawing], 0, 3.5 * scale, scale), length, 7 * scale)
        for key, drawing in drawings.items()
    ]


def legend(setter: Typesetter) -> Block:
    return _signs(setter, _wall_signs(21))


def _cards(house: House, words: Words, side: float) -> list[LegendItem]:
    """Returns one card of each sort that the deck has."""
    copies, faces = most_copies(house), {"back": card_back(side)}
    sorts = {
        "monster": [card for card in facts.MONSTERS if card != facts.BOSS],
        "boss": [facts.BOSS],
        "weapon": list(facts.WEAPONS),
        "item": [card for card in facts.ITEMS if card not in facts.ESCAPE_ITEMS],
    } | {card: [card] for card in facts.ESCAPE_ITEMS}
    for key, cards in sorts.items():
        if card := next(filter(copies.get, cards), None):
            faces[key] = card_face(card, side, words)
    return [(key, as_card(face, side), side, side) for key, face in faces.items()]


def _other_pieces(house: House, words: Words, side: float) -> list[LegendItem]:
    """Returns the other pieces without their words, which would be too small to read."""
    scale, (first, _) = side / characters.HEIGHT, spinners(house, words)[0]
    front = characters.portrait("nadya") + characters.hearts_row(3, words, 31.5, 66, 12)
    back: list[Drawing] = [characters.EATEN_FRAME, Art("eaten", 19, 6, 25, 25)]
    back += [Art(m, 7 + n % 2 * 25, 33 + n // 2 * 25, 24, 24) for n, m in enumerate(facts.MONSTERS)]
    standing = pawn(0, "nadya", CHARACTER_COLOURS["nadya"], WHITE, side * 0.55).folded
    assert standing
    signs: list[LegendItem] = [
        ("character", placed(front, scale=scale), characters.WIDTH * scale, side),
        ("eaten", placed(back, scale=scale), characters.WIDTH * scale, side),
        ("pawn", *standing[:3]),
        ("heart", Art("heart", 0, 0, side / 2, side / 2), side / 2, side / 2),
        ("plank", laid_plank(side * 0.75, side / 4), side * 0.75, side / 4),
        ("spinner", wheel(first, words, side * 0.8), side * 0.8, side * 0.8),
    ]
    if first.die():
        signs.append(("die", placed([die.face("target", words)], scale=0.6), 12, 12))
    return signs


def _on_the_board(house: House, side: float) -> list[LegendItem]:
    half = side / 2
    signs: list[LegendItem] = [
        (art, Art(art, 0, 0, side, half), side, half) for art in ("car", "truck")
    ]
    if house.cards:
        signs.append(("marks", placed([picture.card_mark()], scale=half / CELL), half, half))
    return signs + _wall_signs(side)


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


def fight_chart(setter: Typesetter) -> Block:
    """Draws a table of what each spinner sector does with each kind of weapon."""
    words, first, row = setter.words, setter.width * 0.28, 8.4
    wide, head, size = (setter.width - first) / 3, 13.0, min(setter.size, 9.5)
    items: list[Drawing] = []

    def cell(text: str, start: float, y: float, width: float, colour: str) -> None:
        items.append(Shape(box(setter.left(start, width), y, width, row), colour, GREY, 0.2))
        items.append(setter.fit(text, start + 1, y, width - 2, row, size=size, align="middle"))

    arms = {"unarmed": (), "melee": sorted(facts.MELEE), "firearm": sorted(facts.FIREARMS)}
    for n, (kind, weapons) in enumerate(arms.items()):
        start, title = first + n * wide, words(f"chart.{kind}")
        items.append(setter.fit(title, start, head - 5, wide, 4.6, weight="bold", align="middle"))
        for k, weapon in enumerate(weapons):
            items.append(Art(weapon, setter.left(start + (k + 0.1) * wide / 3.2, 6.6), 1, 6.6, 6.6))
    for n, sector in enumerate(facts.SECTORS):
        y, colour = head + n * row, SECTOR_COLOURS[sector]
        items += [
            Shape(box(setter.left(0, first), y, first, row), colour, GREY, 0.2),
            Art(sector, setter.left(0.8, 7), y + 0.7, 7, 7),
            setter.fit(words(f"sectors.{sector}"), 9, y, first - 9.5, row, weight="bold"),
        ]
        if sector not in facts.WEAPONS_FOR:
            cell(words(f"chart.{sector}"), first, y, 3 * wide, WHITE)
            continue
        for k, weapons in enumerate(arms.values()):
            kills = facts.WEAPONS_FOR[sector] == set(weapons)
            text = words("chart.kill" if kills else "chart.miss")
            cell(text, first + k * wide, y, wide, colour if kills else WHITE)
    return Block(head + len(facts.SECTORS) * row + 1, Group(items))
