"""Shows the marks that players make with a pencil, in place of moving cards and markers."""

import re
from collections.abc import Iterator

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, disc, line, path
from pnp._draw.text import Block, centred
from pnp._games.zombie_house.print import figures, walls
from pnp._games.zombie_house.print.rulebook.chart import die_face
from pnp._games.zombie_house.print.rulebook.wording import RulesText
from pnp._games.zombie_house.print.style import CELL
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.flow import GREY, Typesetter, stack

_SIDE = 9.0


def monster_letters(say: RulesText) -> dict[str, str]:
    """Returns a short sign for each monster, from its name if that has one that is still free."""
    letters: dict[str, str] = {}
    for number, card in enumerate(say.monsters, 1):
        parts = re.findall(r"[^\W\d_]+", say.name(card).title())
        signs = [*(part[:n] for n in (1, 2) for part in parts), say.words.number(number)]
        letters[card.id] = next(sign for sign in signs if sign not in letters.values())
    return letters


def _marks(say: RulesText) -> Iterator[tuple[str, list[Drawing]]]:
    middle = _SIDE / 2
    cell = Shape(box(0, 0, _SIDE, _SIDE, 1), WHITE, GREY, 0.2)
    stroke = line((1, _SIDE - 1), (_SIDE - 1, 1), INK, 0.5)
    cross = Shape(
        [*path([(4.8, 0.9), (8.2, 4.3)]), *path([(8.2, 0.9), (4.8, 4.3)])], None, INK, 0.4
    )
    searched: list[Drawing] = [cell, Art("hiding-mark", 4.5, 0.6, 4, 4), cross]
    yield "searched", searched
    for letter in list(monster_letters(say).values())[:1]:
        yield "monster", [*searched, centred(letter, 3.2, 6.2, 10)]
    if say.of_kind(Kind.BARRICADE):
        zigzag = path([(1 + n, middle + (2.6 if n % 2 else -2.6)) for n in range(8)])
        door = placed([walls.DOOR], 0, middle, _SIDE / CELL)
        yield "planks", [door, Shape(zigzag, None, INK, 0.4)]
    if say.plays_monsters:
        ring = Shape(disc(middle, middle, 3.2), None, INK, 0.4)
        yield "dropped", [cell, ring, centred(say.words.number(2), middle, middle, 11)]
    yield "hearts", [Art("heart", 1, 1, _SIDE - 2, _SIDE - 2), stroke]
    tick = Shape(path([(2.2, 4.8), (4, 6.8), (7, 2.2)]), None, INK, 0.5)
    yield "hand", [cell, tick]


def _steps_for_rolls(setter: Typesetter, say: RulesText) -> list[Block]:
    """Repeats each roll's steps, if one table serves every game. A child would count the pips."""
    (game, _), *others = spinners(say.house, say.words)
    if others or not (faces := game.die()):
        return []
    width = setter.width / len(faces)
    side, items = min(6.0, width - 2), list[Drawing]()
    for n, sector in enumerate(faces):
        x = setter.left(n * width, width) + width / 2
        items += [
            placed([die_face(n + 1, side)], x - side / 2),
            centred(say.words.number(facts.STEPS[sector]), x, side + 2.6, 11),
        ]
    title = setter.text(say.words("quick-kit.marks.steps"))
    return [stack([title, Block(side + 5, Group(items))], 0.6)]


def legend(setter: Typesetter, say: RulesText, across: int) -> Block:
    """Sets the marks in this many columns, and then the signs that are printed on the board."""
    column, entries = setter.share(across), []
    text = column.at(column.width - _SIDE - 2)
    for id, items in _marks(say):
        meaning = text.text(say.words(f"quick-kit.marks.{id}"))
        entries.append(
            column.row([(_SIDE, Block(_SIDE, Group(items))), (text.width, meaning)], 2, True)
        )
    entries += [figures.legend(column, say.house), *_steps_for_rolls(column, say)]
    return stack(
        [setter.heading(say.words("quick-kit.marks.title")), *setter.rows(entries, across)]
    )
