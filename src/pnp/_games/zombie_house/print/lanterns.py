"""Draws the team's lanterns: the tokens, and the card on which they stand."""

import math

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, decoration
from pnp._draw.shapes import Point, box, disc
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.character_cards import HEIGHT, PANEL, WIDTH
from pnp._games.zombie_house.print.style import LAMPLIGHT, PALETTE, TOKEN, frame
from pnp._games.zombie_house.print.variants import lantern_counts, variants
from pnp._press.flow import Typesetter

_TOP, _BOTTOM = 13.0, 70.0  # The lanterns' places lie between these heights.


def lantern_face() -> Drawing:
    glow = decoration([Shape(box(1.5, 1.5, TOKEN - 3, TOKEN - 3, 4), LAMPLIGHT)])
    return Group([glow, Art("lantern", 2, 2, TOKEN - 4, TOKEN - 4)], key="lantern-token")


def places(house: House) -> list[Point]:
    """Returns the middle of each lantern's place on the card."""
    count = max(lantern_counts(house))
    across = math.ceil(math.sqrt(count))
    rows = math.ceil(count / across)
    pitch = min(TOKEN + 5, (WIDTH - 6.5) / across, (_BOTTOM - _TOP) / rows)
    found = []
    for row, column in (divmod(n, across) for n in range(count)):
        x = WIDTH / 2 + (column - (min(across, count - row * across) - 1) / 2) * pitch
        found.append((x, (_TOP + _BOTTOM) / 2 + (row - (rows - 1) / 2) * pitch))
    return found


def _stars() -> Shape:
    across, down = WIDTH - 10, _BOTTOM - _TOP - 2
    points = ((5 + n * 32.7 % across, _TOP + 1 + n * n * 7.3 % down) for n in range(36))
    return Shape([s for n, at in enumerate(points) for s in disc(*at, 0.2 + n % 3 / 6)], LAMPLIGHT)


def _amount(house: House, words: Words) -> str:
    counts = variants(house, lambda each: each.lanterns)
    if len(counts) == 1:
        return words.number(next(iter(counts)))
    phrases = [words("lantern-card.amount", n=n, players=p) for n, p in counts.items() if n]
    return words.listed(phrases, "or")


def lantern_card(house: House, words: Words) -> Drawing:
    """Draws a place for each lantern. Taking a token off shows a lantern that has gone out."""
    setter, half = Typesetter(words, PALETTE, WIDTH, 8), TOKEN / 2
    title = words("lantern-card.title")
    night = decoration([Shape(PANEL, PALETTE.dark), _stars()])
    items: list[Drawing] = [night, frame(PANEL, PALETTE.dark, 0.7)]
    for x, y in places(house):
        items += [
            Shape(box(x - half, y - half, TOKEN, TOKEN, 2), PALETTE.tint, INK, 0.3),
            Art("lantern-out", x - half + 2, y - half + 2, TOKEN - 4, TOKEN - 4),
        ]
    text = words("lantern-card.text", amount=_amount(house, words))
    items += [
        setter.fit(
            title,
            5,
            3.2,
            WIDTH - 10,
            10,
            size=22,
            weight="display",
            colour=LAMPLIGHT,
            align="middle",
        ),
        setter.fit(
            text, 4.5, _BOTTOM, WIDTH - 9, HEIGHT - 3.4 - _BOTTOM, colour=WHITE, align="middle"
        ),
    ]
    return Group(items)
