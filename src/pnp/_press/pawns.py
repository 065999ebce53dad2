"""Makes fold-up pawns, which have two faces that meet at the top and two feet that overlap."""

from pnp._draw.bidi import starts_rtl
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed, turned
from pnp._draw.shapes import arrow, box, disc, line, polygon
from pnp._draw.text import SMALLEST, Block, Style, centred, fitted, in_lines
from pnp._press.flow import Typesetter
from pnp._press.kit import Cutout, Folded

_FACE, _FOOT = 1.45, 0.6  # These heights are multiples of the pawn's width.
_NAME_LINES = 2


def pawn_height(width: float) -> float:
    """Returns the length of the unfolded strip."""
    return 2 * (_FACE + _FOOT) * width


def _face(art: str, colour: str, width: float, sign: str, name: str = "") -> list[Drawing]:
    tall, inset = _FACE * width, min(1.2, width / 14)
    panel = Shape(box(inset, inset, width - 2 * inset, tall - 2 * inset, width / 9), None, INK, 0.3)
    look = Style(width * 0.42, "display", align="middle", rtl=starts_rtl(name))
    smallest = look._replace(size=SMALLEST)
    name = name and in_lines(name, width - 2 * inset - 1, _NAME_LINES, smallest)
    strip = max(smallest.leading * len(name.splitlines()), width * 0.18) if name else 0
    face: list[Drawing] = [panel._replace(fill=colour)]
    if art:
        face.append(Art(art, 2, 2, width - 4, tall - 2 - max(2, inset + strip), panel))
    if name:
        plate = inset, tall - inset - strip, width - 2 * inset, strip
        text = fitted(name, plate[0] + 0.5, plate[1], plate[2] - 1, strip, look)
        face += [Shape(box(*plate), WHITE, INK, 0.3), text]
    if sign:
        face += [Shape(disc(4, 4, 2), WHITE, INK, 0.3), centred(sign, 4, 4, 8)]
    return face


def pawn(
    number: int, art: str, colour: str, edge: str, width: float, sign: str = "", name: str = ""
) -> Cutout:
    """Returns a pawn with the drawing `art`, if any. `sign` is a short label for its corner."""
    middle, tall, foot = pawn_height(width) / 2, _FACE * width, _FOOT * width
    face = placed(_face(art, colour, width, sign, name), 0, middle)
    folds = [((0.0, y), (width, y)) for y in (foot, middle, 2 * middle - foot)]
    return Cutout(
        "pawn",
        number,
        art,
        Group([face, turned([face], 180, width / 2, middle)]),
        edge,
        folds=folds,
        joints=1,
        folded=Folded(
            Group([Shape(box(0, 0, width, tall), edge), *_face(art, colour, width, sign, name)]),
            width,
            tall,
            foot,
        ),
    )


def pawn_figure(setter: Typesetter, art: str, colour: str) -> Block:
    """Draws a pawn both flat and folded, for the assembly guide."""
    flat = pawn(0, art, colour, WHITE, 11)
    strip = [Shape(box(0, 0, 11, pawn_height(11)), setter.palette.tint, INK, 0.2), flat.front]
    strip += [line(*fold, INK, 0.2, (0.8, 0.6)) for fold in flat.folds]
    row, length = setter.at(80), pawn_height(11)
    x = row.left(61.5, 17.5)
    standing = Group(
        [Shape(box(0, 0, 11, _FACE * 11), WHITE, INK, 0.3), *_face(art, colour, 11, "")],
        (1, 0, -0.15, 1, x + 2.5, 1),
    )
    items: list[Drawing] = [
        Group(strip, (0, 1, -1, 0, row.left(0, length) + length, 3)),
        arrow((row.left(48, 0), 8.5), (row.left(58, 0), 8.5)),
        Shape(
            polygon([(x + 13.5, 1), (x + 17.5, 15), (x + 11.1, 17)]), setter.palette.tint, INK, 0.3
        ),
        standing,
    ]
    return setter.figure(Group(items), 80, 17.5, setter.words("cover.pawn-figure"))
