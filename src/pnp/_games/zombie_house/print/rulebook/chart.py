"""Sets the chart of what each spinner sector means for a move and in a fight."""

from collections.abc import Sequence

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, placed
from pnp._draw.shapes import box, disc
from pnp._draw.text import Block
from pnp._games.zombie_house.print.icons import card_icon, dots, sector_icon
from pnp._games.zombie_house.print.rulebook.wording import MOST_NAMED, RulesText
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import SECTOR_OF
from pnp._press.flow import TableCell, Typesetter

# Each face's pips, on a square of three by three that is numbered like a telephone's keys.
_PIPS = ("5", "37", "357", "1379", "13579", "134679")


def die_face(number: int, side: float) -> Drawing:
    """Draws one face of an ordinary die."""
    places = (divmod(int(key) - 1, 3) for key in _PIPS[number - 1])
    pips = (disc((x + 1) * side / 4, (y + 1) * side / 4, side * 0.09) for y, x in places)
    body = Shape(box(0, 0, side, side, side / 6), WHITE, INK, 0.25)
    return Group([body, Shape([part for pip in pips for part in pip], INK)])


def die_faces(setter: Typesetter, numbers: Sequence[int], side: float) -> Block:
    """Draws faces of a die in a row, in the reading direction."""
    step = side + 0.7
    faces = [
        placed([die_face(number, side)], setter.left(n * step, side))
        for n, number in enumerate(numbers)
    ]
    return Block(side, Group(faces))


def _bite(say: RulesText) -> str:
    least = min(monster.bite for monster in say.monsters)
    worse = sorted((each for each in say.monsters if each.bite > least), key=lambda m: m.bite)
    if len(worse) > MOST_NAMED:
        return say("chart.many-bites")
    more = sorted({monster.bite for monster in worse})
    id = "chart.bites" if worse else "chart.bite"
    return say(id, n=least, more=more, monsters=say.names(worse))


def _in_a_fight(setter: Typesetter, say: RulesText, sector: str, side: float) -> Block:
    if sector not in SECTOR_OF.values():
        return setter.text(say("chart.flee") if sector == "runner" else _bite(say))
    weapons = [weapon for weapon in say.weapons if weapon.sector == sector]
    if not weapons:
        return setter.text(say("chart.miss"))
    if len(weapons) > MOST_NAMED:
        return setter.text(say("chart.many-hits"))
    text = setter.at(setter.width - len(weapons) * (side + 0.5))
    icons = [Block(side, card_icon(say.house, w.id, 0, 0, side, say.words)) for w in weapons]
    sentence = text.text(say("chart.hit", weapons=say.names(weapons)))
    return setter.row([(text.width, sentence), *((side, icon) for icon in icons)], 0.5, True)


def _named(setter: Typesetter, picture: Drawing, width: float, height: float, name: str) -> Block:
    text = setter.at(setter.width - width - 1.5)
    cells = [(width, Block(height, picture)), (text.width, text.text(name, weight="bold"))]
    return setter.row(cells, 1.5, True)


def chart(setter: Typesetter, say: RulesText) -> Block:
    """Sets the chart, with a column for each spinner that an ordinary die can stand in for."""
    side = setter.size * 0.85
    wheels = spinners(say.house, say.words)
    dice = [(faces, for_whom) for game, for_whom in wheels if (faces := game.die())]
    widths = [side + 18.0, *[side * 2.2] * len(dice), 15 + setter.size * 1.5]
    widths.append(setter.width - sum(widths) - 2 * len(widths) - 3)
    first, *_, steps, fight = map(setter.at, widths)
    head = [say("chart.picture"), *(f"{say('chart.die')} {whom}".strip() for _, whom in dice)]
    rows: list[list[TableCell]] = [
        [*head, say("chart.move"), say("chart.fight") * bool(say.monsters)]
    ]
    for sector, count in facts.STEPS.items():
        rolls = ([n for n, face in enumerate(faces, 1) if face == sector] for faces, _ in dice)
        name = say.words(f"sectors.{sector}")
        rows.append(
            [
                _named(first, sector_icon(sector, 0, 0, side), side, side, name),
                *(die_faces(setter.at(widths[1]), numbers, side * 0.62) for numbers in rolls),
                _named(steps, dots(count, 5.5, 2, 2.4), 11, 4, say("chart.steps", n=count)),
                _in_a_fight(fight, say, sector, side * 0.9) if say.monsters else "",
            ]
        )
    return setter.table(rows, widths, 0.6)
