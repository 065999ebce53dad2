"""The paper die and the die table, which can stand in for the spinner."""

from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed, trimmings
from pnp._draw.shapes import Point, box, polygon
from pnp._draw.text import centred
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.picture import THEME
from pnp._games.zombie_house.print.spinner import SECTOR_COLOURS, spin_table
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import GREY, Setter
from pnp._press.kit import SAFE, Batch, Piece
from pnp._press.words import Words

_FACE, _TAB = 20.0, 6.0
_TABLE = (88.0, 57.0)


def _net(faces: list[str], words: Words) -> Piece:
    """A cross of six faces, with tabs on the two that stick out and on the end of the row."""
    side, tab, slant = _FACE, _TAB, 4.0
    corners = [(n * side, side + tab) for n in range(4)] + [(side, tab), (side, 2 * side + tab)]
    items: list[Drawing] = []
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
    # Crop marks cannot show a shape like this, so it has a faint line to follow.
    items += [
        trimmings([Shape(outline, THEME.tint, THEME.tint, 2)]),
        Shape(outline, None, GREY, 0.15),
    ]
    folds: list[tuple[Point, Point]] = [
        ((n * side, side + tab), (n * side, 2 * side + tab)) for n in range(1, 5)
    ]
    folds += [((side, tab + n * side), (2 * side, tab + n * side)) for n in range(4)]
    folds += [((x, y), (x, y + side)) for x in (side, 2 * side) for y in (tab, 2 * side + tab)]
    for name, (x, y) in zip(faces, corners, strict=True):
        face: list[Drawing] = [
            Shape(box(1.5, 1.5, side - 3, side - 3, 2.5), SECTOR_COLOURS[name], INK, 0.25),
            Art(name, 6, 2.3, 12, 12),
            centred(words.number(facts.STEPS[name]), 5, 15, 13, INK, "display"),
        ]
        items.append(placed(face, x, y))
    return Piece("die", 1, "die", Group(items), WHITE, folds=folds, outline=outline)


def die(house: House, words: Words) -> Batch:
    """Like the table, it has no piece where six faces cannot give the spinner's odds."""
    pieces = [_net(faces, words)] if (faces := house.die()) else []
    size = 4 * _FACE + _TAB, 3 * _FACE + 2 * _TAB
    return Batch("spinner", words("pieces.die"), *size, pieces, words("pieces.die-note"))


def table(house: House, words: Words) -> Batch:
    width, height = _TABLE
    setter = Setter(words, THEME, width - 8, 8.5)
    rows = spin_table(setter, house, 7.4)
    title = setter.fit(
        words("spinner.table"), 0, 0, setter.width, 8, size=12, weight="display", align="middle"
    )
    face: list[Drawing] = [
        Shape(box(SAFE, SAFE, width - 2 * SAFE, height - 2 * SAFE, 2), WHITE, INK, 0.3),
        placed([title], 4, 3),
        placed([rows.drawing], 4, height - 4 - rows.height),
    ]
    pieces = [Piece("aid", 1, "die-table", Group(face), THEME.dark)] if house.die() else []
    return Batch("spinner", words("pieces.die"), width, height, pieces)
