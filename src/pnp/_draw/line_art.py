"""Turns one of the drawings into black line art, for the low-ink option."""

from pnp._draw.areas import bounds, flattened
from pnp._draw.ink import is_dark, is_pale
from pnp._draw.scene import BLACK, WHITE, Shape

# These are shares of the drawing's shorter side.
_FINE_LINE = 0.007
_LARGEST_SOLID = 0.2  # A dark area wider than this is only outlined. Eyes and mouths stay solid.
_THINNED = 0.26  # An outline keeps this share of its width.
_LARGE, _LARGE_WEIGHT = 36, 0.55  # The lines of a drawing larger than this many mm are thinner.


def _is_solid(shape: Shape, side: float) -> bool:
    if not (is_dark(shape.fill) and shape.outline):
        return False
    box = bounds(flattened(shape.outline))
    return box.width * box.height < (_LARGEST_SOLID * side) ** 2


def _drawn(shape: Shape, side: float, stroke: str | None, width: float = 0) -> Shape:
    fill = shape.fill and (BLACK if _is_solid(shape, side) else WHITE)
    return shape._replace(fill=fill, stroke=stroke, width=width, opacity=(1, 1), for_low_ink=True)


def line_weight(mm: float) -> float:
    """Returns how far to thin the lines of a drawing that prints this large."""
    return _LARGE_WEIGHT if mm > _LARGE else 1


def line_art(shapes: list[Shape], side: float, weight: float) -> list[Shape]:
    """Thins a drawing's outlines and removes its colour. One without outlines is given them."""
    fine, thinned = weight * side * _FINE_LINE, weight * _THINNED
    if not any(is_dark(shape.stroke) for shape in shapes):
        return [_drawn(shape, side, BLACK, fine * 0.7) for shape in shapes]
    # A limb is a broad dark stroke with a coloured one on top.
    dark = {tuple(s.outline) for s in shapes if is_dark(s.stroke)}
    limbs = {tuple(s.outline): s.width for s in shapes if s.stroke and not is_dark(s.stroke)}
    lines, beneath = [], None  # `beneath` is the dark shape on which the next ones lie, if any.
    for shape in shapes:
        outline = tuple(shape.outline)
        if is_dark(shape.stroke):
            width = limbs[outline] + 2.4 * fine if outline in limbs else shape.width * thinned
            lines.append(_drawn(shape, side, BLACK, width))
        elif shape.stroke and outline in dark:
            lines.append(_drawn(shape, side, WHITE, shape.width))
        elif shape.stroke and not is_pale(shape.stroke):
            lines.append(_drawn(shape, side, BLACK, min(shape.width, fine)))
        elif _is_solid(shape, side) or (shape.fill and beneath and _is_solid(beneath, side)):
            lines.append(_drawn(shape, side, None))
        elif shape.fill and (beneath or is_dark(shape.fill) or is_pale(shape.fill)):
            lines.append(_drawn(shape, side, BLACK, fine))
        beneath = shape if is_dark(shape.fill) else None if shape.stroke else beneath
    return lines
