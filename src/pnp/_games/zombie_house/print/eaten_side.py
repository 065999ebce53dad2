"""Draws the back of a character's card, which tells a player who is out how to play on."""

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import disc
from pnp._draw.text import centred
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.card_faces import speed
from pnp._games.zombie_house.print.character_cards import HEIGHT, PANEL, WIDTH
from pnp._games.zombie_house.print.icons import card_icon
from pnp._games.zombie_house.print.spinner import wheel
from pnp._games.zombie_house.print.style import PALETTE, frame
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.flow import Typesetter

_RED = "#b5202f"
_PICTURE = 12.5
_TOP, _BOTTOM = 24.0, HEIGHT - 5


def _steps(house: House, words: Words) -> list[tuple[Drawing, str]]:
    """Returns a picture and a sentence for each step of a turn that this deck allows."""
    monsters = house.in_deck(Kind.MONSTER)
    shown = max(monsters, key=lambda monster: bool(monster.steps))
    moving: list[Drawing] = [card_icon(house, shown.id, 0, 0, _PICTURE, words)]
    if shown.steps:
        moving += [
            Shape(disc(1.6, 2, 2.5), WHITE, INK, 0.3),
            centred(speed(shown, words), 1.6, 2, 7),
        ]
    steps = [
        (wheel(spinners(house, words)[0][0], words, _PICTURE), words("eaten.spin")),
        (Group(moving), words("eaten.move-by-speed" if shown.steps else "eaten.move")),
        (Art("lost-heart", 1, 1, _PICTURE - 2, _PICTURE - 2), words("eaten.reach")),
    ]
    for planks in house.in_deck(Kind.BARRICADE)[:1]:
        text = words("eaten.break", sector=words("sectors.teeth"))
        steps.append((card_icon(house, planks.id, 0, 0, _PICTURE, words), text))
    return steps


def eaten_side(house: House, words: Words) -> Drawing:
    setter, steps = Typesetter(words, PALETTE, WIDTH, 8.5), _steps(house, words)
    title = words("eaten.title")
    items = [
        frame(PANEL, _RED, 0.9),
        Art("eaten", setter.left(6.5, 10.5), 5.2, 10.5, 10.5),
        setter.fit(title, 21, 5, WIDTH - 26, 11, size=22, weight="display", colour=_RED),
        setter.fit(words("eaten.role"), 5, 16.5, WIDTH - 10, 6, size=9.5, align="middle"),
    ]
    row = (_BOTTOM - _TOP) / len(steps)
    for n, (picture, text) in enumerate(steps):
        y = _TOP + n * row
        items += [
            placed([picture], setter.left(6, _PICTURE), y + (row - _PICTURE) / 2),
            setter.fit(text, 21, y + 0.5, WIDTH - 26, row - 1),
        ]
    return Group(items, key="eaten-side")
