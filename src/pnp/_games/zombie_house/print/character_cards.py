"""Draws the front of a character's card."""

from pnp._base.words import Words
from pnp._draw.scene import WHITE, Art, Drawing, Group, Shape, decoration, placed
from pnp._draw.shapes import box, line
from pnp._draw.text import centred, fitted, in_lines
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.abilities import PICTURE, Ability, abilities
from pnp._games.zombie_house.print.artwork import character_art, character_colour
from pnp._games.zombie_house.print.icons import countable
from pnp._games.zombie_house.print.style import PALETTE, frame, rays
from pnp._games.zombie_house.print.variants import name_of, variants
from pnp._press.flow import GREY, Typesetter

WIDTH, HEIGHT = 63.0, 88.0
PANEL = box(2.5, 2.5, WIDTH - 5, HEIGHT - 5, 3)
PORTRAIT_TOP = 13.5
_HEARTS = 10.4  # This is the height of the row of hearts.
_SMALLEST_HEART = 3.5  # Where hearts would be smaller, they are given as a number.
_PHOTO = 58 / 46  # A wider frame would cut more off an upright photo.
_BOTTOM = HEIGHT - 3.5
_ROW = 10.4  # Each of several abilities has a row of this height.


def portrait(house: House, character: str, bottom: float = 54) -> Drawing:
    """Draws a card's frame and picture, down to `bottom`."""
    tall = bottom - PORTRAIT_TOP
    lit = box(2.5, PORTRAIT_TOP, WIDTH - 5, tall)
    glare = Shape(rays(WIDTH / 2, PORTRAIT_TOP + tall / 2, 40, 14), WHITE, opacity=(0.65, 1))
    art, wide = character_art(house, character), min(WIDTH - 5, tall * _PHOTO)
    photo = Shape(box((WIDTH - wide) / 2, PORTRAIT_TOP, wide, tall))
    return Group(
        [
            decoration([Shape(lit, character_colour(house, character)), Group([glare], clip=lit)]),
            Art(art, 12, PORTRAIT_TOP + 0.6, WIDTH - 24, tall - 1.2, photo),
            decoration([Shape(lit, None, PALETTE.dark, 0.4)]),
            frame(PANEL, PALETTE.dark, 0.7),
        ]
    )


def _starting_hearts(house: House, character: str, setter: Typesetter, y: float) -> list[Drawing]:
    words, counts = setter.words, variants(house, lambda each: each.hearts_of(character))
    if len(counts) == 1:
        return [countable("heart", next(iter(counts)), 5, y + 1, WIDTH - 10, _HEARTS - 1.6)]
    items: list[Drawing] = []
    wide = (WIDTH - 7) / len(counts)
    for n, (hearts, players) in enumerate(counts.items()):
        start, caption = 3.5 + n * wide, words("words.players", n=players)
        x = setter.left(start, wide)
        if n:
            between = setter.left(start, 0)
            items.append(line((between, y + 1), (between, y + _HEARTS - 1), PALETTE.dark, 0.35))
        if (wide - 2) / hearts >= _SMALLEST_HEART:
            items.append(countable("heart", hearts, x + 2, y + 0.9, wide - 4, 5.4))
        else:
            number = centred(words.number(hearts), x + wide / 2 + 2.6, y + 3.4, 12)
            items += [Art("heart", x + wide / 2 - 5.4, y + 1, 5, 5), number]
        items.append(
            setter.fit(caption, start + 0.3, y + 6.2, wide - 0.6, 3.6, size=7, align="middle")
        )
    return items


def _one_ability(only: Ability, setter: Typesetter, y: float) -> list[Drawing]:
    width, height = PICTURE
    above = [placed([only.picture], (WIDTH - width) / 2, y)] if only.picture else []
    top = y + height * len(above)
    return [*above, setter.fit(only.text, 5, top, WIDTH - 10, _BOTTOM - top, align="middle")]


def _ability_row(each: Ability, setter: Typesetter, y: float) -> list[Drawing]:
    scale = 0.62
    width, height = (scale * mm for mm in PICTURE)
    picture = [each.picture] if each.picture else []
    return [
        line((5, y), (WIDTH - 5, y), GREY, 0.15),
        placed(picture, setter.left(4.5, width), y + (_ROW - height) / 2, scale),
        setter.fit(each.text, width + 6, y, WIDTH - width - 10, _ROW, size=7.5),
    ]


def character_card(house: House, character: str, words: Words) -> Drawing:
    """Draws the front of the card of any character that the house knows."""
    setter, name = Typesetter(words, PALETTE, WIDTH, 9), name_of(house, character, words)
    look = setter.own_style(name, size=22, weight="display", align="middle", colour=PALETTE.dark)
    first, *more = every = abilities(house, character, words)
    top = _BOTTOM - (_ROW * len(every) if more else 20 if first.picture else 14)
    rows = (_ability_row(each, setter, top + n * _ROW) for n, each in enumerate(every))
    lines = in_lines(name, WIDTH - 10, 2, look._replace(size=10))
    return Group(
        [
            portrait(house, character, top - _HEARTS),
            fitted(lines, 5, 3.2, WIDTH - 10, PORTRAIT_TOP - 3.6, look),
            *_starting_hearts(house, character, setter, top - _HEARTS),
            *(map(Group, rows) if more else _one_ability(first, setter, top)),
        ]
    )
