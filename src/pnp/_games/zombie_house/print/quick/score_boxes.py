"""Sets the boxes in which players keep track of their hearts, their cards and the lanterns."""

from collections.abc import Callable
from math import ceil

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, line
from pnp._draw.text import SMALLEST, Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.abilities import ability
from pnp._games.zombie_house.print.icons import card_icon, character_icon
from pnp._games.zombie_house.print.rulebook.chart import die_face
from pnp._games.zombie_house.print.rulebook.wording import RulesText
from pnp._games.zombie_house.print.variants import name_of, only_with, variants
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.flow import GREY, Typesetter, stack
from pnp._press.tick_boxes import in_rows

_PAD, _PORTRAIT, _DIE, _BOX, _TICK = 1.8, 13.0, 5.5, 6.4, 5.0
_TICKS_A_BOX = 2
_MOST_PICTURED = 16  # With more kinds of card than this, players write their names on lines.


def _outlined(setter: Typesetter, inner: Block) -> Block:
    height = inner.height + 2 * _PAD
    frame = Shape(box(0, 0, setter.width, height, 2), None, setter.palette.dark, 0.35)
    return Block(height, Group([frame, placed([inner.drawing], _PAD, _PAD)]))


def _to_cross_off(
    setter: Typesetter, house: House, art: str, count: Callable[[House], int], side: float
) -> Block:
    """Draws as many hearts or lanterns as every game has. Empty boxes, for more, fill the row."""
    counts, words = variants(house, count), setter.words
    least, across = min(counts), int((setter.width + 1) / (side + 1))
    empty = Shape(box(0, 0, side, side, side / 8), WHITE, GREY, 0.2)
    full = Group([empty, Art(art, side * 0.1, side * 0.1, side * 0.8, side * 0.8)])
    spare = max(counts) - least + -max(counts) % across
    more = [
        setter.text(
            words("quick-kit.panel.more", n=n - least, players=only_with(house, who, words))
        )
        for n, who in counts.items()
        if n > least
    ]
    return stack([in_rows(setter, [*[full] * least, *[empty] * spare], side), *more], 0.4)


def _hand(setter: Typesetter, say: RulesText) -> Block:
    """Draws a box to tick for each card. A layout's own cards look alike, so they get names."""
    things = [card for card in say.deck if card.kind is not Kind.MONSTER]
    if len(things) > _MOST_PICTURED:
        rules = Group([line((0, y), (setter.width, y), GREY, 0.15) for y in (6, 12, 18)])
        return stack([setter.text(say.words("quick-kit.panel.cards")), Block(19, rules)], 0)
    are_named, copies = any(card.is_own for card in things), say.house.most_copies()
    across = 2 if are_named else int(setter.width / (_BOX + _TICK + 1))
    step, slot = setter.width / across, 0
    items: list[Drawing] = []
    # A card that comes many times has a wider box, for more ticks. These come first, to fill rows.
    for card in sorted(things, key=lambda card: copies[card.id] <= _TICKS_A_BOX):
        many = copies[card.id] > _TICKS_A_BOX
        slots = 2 if many and not are_named else 1
        slot += -slot % across if slot % across + slots > across else 0
        start, y = slot % across * step, slot // across * (_BOX + 1)
        wide = _TICK + (step if slots > 1 else 0.8 * _TICK * many)
        tick = box(setter.left(start + _BOX, wide), y + 0.7, wide, _TICK, 0.8)
        items += [
            card_icon(say.house, card.id, setter.left(start, _BOX), y, _BOX, say.words),
            Shape(tick, WHITE, INK, 0.2),
        ]
        if are_named:
            name, taken = say.name(card), _BOX + wide + 1
            items.append(setter.fit(name, start + taken, y, step - taken, _BOX + 1, size=SMALLEST))
        slot += slots
    height = ceil(slot / across) * (_BOX + 1) - 1
    return Block(height, Group(items, key=f"hand-{setter.width:.2f}"))


def _character(setter: Typesetter, say: RulesText, number: int, who: str) -> Block:
    house, words = say.house, say.words
    inner = setter.at(setter.width - 2 * _PAD, SMALLEST + 0.5)
    text = inner.at(inner.width - _PORTRAIT - 1)
    title = text.at(text.width - _DIE - 1)
    name = title.text(
        name_of(house, who, words), size=11, weight="display", colour=setter.palette.dark
    )
    named = text.row([(title.width, name), (_DIE, Block(_DIE, die_face(number, _DIE)))], 1, True)
    head = [
        (_PORTRAIT, Block(_PORTRAIT, character_icon(house, who, 0, 0, _PORTRAIT))),
        (text.width, stack([named, text.text(ability(house, who, words))], 0.3)),
    ]
    hearts = _to_cross_off(inner, house, "heart", lambda game: game.hearts_of(who), _BOX)
    return _outlined(setter, stack([inner.row(head, 1), hearts, _hand(inner, say)]))


def _lanterns(setter: Typesetter, say: RulesText) -> Block:
    inner = setter.at(setter.width - 2 * _PAD)
    row = _to_cross_off(inner, say.house, "lantern", lambda game: game.lanterns, 10)
    return _outlined(setter, stack([inner.text(say.words("quick-kit.panel.lanterns")), row]))


def score_boxes(setter: Typesetter, say: RulesText) -> list[Block]:
    cast = enumerate(say.house.cast, 1)
    team = [_lanterns(setter, say)] if say.house.has_lanterns else []
    return [*(_character(setter, say, number, who) for number, who in cast), *team]
