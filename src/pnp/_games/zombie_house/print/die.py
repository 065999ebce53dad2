"""Draws the paper die and the table for an ordinary die, which can both replace the spinner."""

from pnp._base.words import Words
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import Point, box, polygon
from pnp._draw.text import Block, Style, centred, fitted
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.icons import card_icon, dots
from pnp._games.zombie_house.print.style import PALETTE, SECTOR_COLOURS, frame
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import SECTOR_OF
from pnp._press.flow import TableCell, Typesetter, icon
from pnp._press.kit import SAFE, Batch, Cutout, Folded

FACE, _TAB = 20.0, 6.0
_TABS = 7
_TABLE = (88.0, 57.0)
_OUTCOME, _ICON = 33.5, 5.0  # These are the widths of the last column, and of a weapon in it.
_MOST_SHOWN = 3


def face(sector: str, words: Words) -> Drawing:
    return Group(
        [
            Shape(box(1.5, 1.5, FACE - 3, FACE - 3, 2.5), SECTOR_COLOURS[sector], INK, 0.25),
            Art(sector, 6.4, 2.4, 11, 11),
            centred(words.number(facts.STEPS[sector]), 4.2, 4.9, 12, INK, "display"),
            dots(facts.STEPS[sector], FACE / 2, 15.7, 3),
        ]
    )


def _net(number: int, faces: list[str], for_whom: str, words: Words) -> Cutout:
    """Returns the die unfolded as a cross of six faces, with tabs to glue."""
    side, tab, slant = FACE, _TAB, 4.0
    corners = [(n * side, side + tab) for n in range(4)] + [(side, tab), (side, 2 * side + tab)]
    top: list[Point] = [
        (0, side + tab),
        (side, side + tab),
        (side - tab, side + tab - slant),
        (side - tab, tab + slant),
        (side, tab),
        (side + slant, 0),
        (2 * side - slant, 0),
        (2 * side, tab),
        (2 * side + tab, tab + slant),
        (2 * side + tab, side + tab - slant),
        (2 * side, side + tab),
        (4 * side, side + tab),
        (4 * side + tab, side + tab + slant),
    ]
    outline = polygon([*top, *((x, 3 * side + 2 * tab - y) for x, y in reversed(top))])
    folds: list[tuple[Point, Point]] = [
        ((n * side, side + tab), (n * side, 2 * side + tab)) for n in range(1, 5)
    ]
    folds += [((side, tab + n * side), (2 * side, tab + n * side)) for n in range(4)]
    folds += [((x, y), (x, y + side)) for x in (side, 2 * side) for y in (tab, 2 * side + tab)]
    items = [placed([face(s, words)], *corner) for s, corner in zip(faces, corners, strict=True)]
    if for_whom:  # The note goes on a tab, where it shows until the die is glued.
        note = fitted(for_whom, side + slant, 1, side - 2 * slant, tab - 1, Style(rtl=words.rtl))
        items.append(note)
    rolled = Group([Shape(box(0, 0, side, side), WHITE), face(faces[-1], words)])
    folded = Folded(rolled, side, side, side)
    return Cutout("die", number, "die", Group(items), WHITE, None, folds, outline, folded, _TABS)


def rolls(house: House, sector: str) -> list[int]:
    """Returns the faces of an ordinary die that stand for a sector."""
    return [n for n, each in enumerate(house.die() or (), 1) if each == sector]


def _outcome(setter: Typesetter, house: House, sector: str) -> TableCell:
    """Says what a sector does in a fight, with this deck's weapons and monsters."""
    words = setter.words
    if sector not in SECTOR_OF.values():
        costs_more = sector == "teeth" and any(card.bite > 1 for card in house.in_deck())
        return words("outcomes.hearts" if costs_more else f"outcomes.{sector}")
    weapons = [card for card in house.weapons_in_play() if card.sector == sector]
    if not 0 < len(weapons) <= _MOST_SHOWN:
        return words("outcomes.many-hits" if weapons else "outcomes.miss")
    text = setter.at(setter.width - _MOST_SHOWN * (_ICON + 0.4))
    icons = (Block(_ICON, card_icon(house, card.id, 0, 0, _ICON, words)) for card in weapons)
    cells = [(text.width, text.text(words("outcomes.hit"))), *((_ICON, each) for each in icons)]
    return setter.row(cells, 0.4, True)


def _row(setter: Typesetter, house: House, sector: str) -> list[TableCell]:
    words = setter.words
    return [
        words.series([*map(words.number, rolls(house, sector))]),
        icon(sector, 7.4),
        words(f"sectors.{sector}"),
        words.number(facts.STEPS[sector]),
        _outcome(setter.at(_OUTCOME), house, sector),
    ]


def _table(number: int, house: House, for_whom: str, words: Words) -> Cutout:
    width, height = _TABLE
    setter = Typesetter(words, PALETTE, width - 8, 8.5)
    head = [words("spinner.die"), "", *words.lines("spinner.columns")]
    body = (_row(setter, house, sector) for sector in facts.SECTORS)
    rows = setter.table([head, *body], (9, 8, 12.5, 9, _OUTCOME), 0.5)
    heading = words.series(list(filter(None, (words("spinner.table"), for_whom))))
    title = setter.fit(heading, 0, 0, setter.width, 8, size=12, weight="display", align="middle")
    items: list[Drawing] = [
        frame(box(SAFE, SAFE, width - 2 * SAFE, height - 2 * SAFE, 2), PALETTE.dark, 0.7),
        placed([title], 4, 3),
        placed([rows.drawing], 4, height - 4 - rows.height),
    ]
    return Cutout("aid", number, "die-table", Group(items), WHITE)


def batches(house: House, words: Words) -> list[Batch]:
    """Returns a table and a die for each spinner whose odds six faces can give."""
    tables, dice = list[Cutout](), list[Cutout]()
    for each, for_whom in spinners(house, words):
        if faces := each.die():
            tables.append(_table(len(tables) + 1, each, for_whom, words))
            dice.append(_net(len(dice) + 1, faces, for_whom, words))
    title, net = words("pieces.die"), (4 * FACE + _TAB, 3 * FACE + 2 * _TAB)
    return [Batch("spinner", title, *_TABLE, tables), Batch("spinner", title, *net, dice)]
