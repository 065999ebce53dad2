"""Turns colour drawings into line art on white, for the low-ink option."""

from pnp._draw.scene import BLACK, WHITE, Shape

_PENCIL = "#77728a"
# A line this fine, in mm, stays dark, as a laser printer would break a grey one into dots.
_CROP_MARK = 0.15
# Coloured strokes are thinned to this many mm. Rules and grids are thinner already.
_HAIRLINE = 0.5


def _is_dark(colour: str | None) -> bool:
    return colour is not None and max(bytes.fromhex(colour[1:])) < 56


def _is_pale(colour: str | None) -> bool:
    return colour is not None and min(bytes.fromhex(colour[1:])) > 235


def _fill(shape: Shape) -> str | None:
    return shape.fill and (_PENCIL if _is_dark(shape.fill) else WHITE)


def low_ink_shape(shape: Shape) -> Shape:
    """Returns a shape's low-ink version, in which dark fills are grey and other fills are white."""
    if shape.fill in (_PENCIL, BLACK) or shape.stroke == _PENCIL:
        return shape
    stroke, width = shape.stroke, shape.width
    if _is_dark(stroke):
        stroke = _PENCIL if width > _CROP_MARK else stroke
    elif not _is_pale(stroke):
        width = min(width, _HAIRLINE)
    return shape._replace(fill=_fill(shape), stroke=stroke, width=width)


def line_art(shapes: list[Shape], side: float) -> list[Shape]:
    """Thins a drawing's outlines and removes its colour. One without outlines is given them."""
    thin = side * 0.013
    if not any(_is_dark(shape.stroke) for shape in shapes):
        return [s._replace(fill=s.fill and WHITE, stroke=_PENCIL, width=thin / 2) for s in shapes]
    # A limb is a broad dark stroke with a coloured one on top.
    dark = {tuple(s.outline) for s in shapes if _is_dark(s.stroke)}
    limbs = {tuple(s.outline): s.width for s in shapes if s.stroke and not _is_dark(s.stroke)}
    lines, on_dark = [], False
    for shape in shapes:
        plain, outline = shape._replace(fill=_fill(shape)), tuple(shape.outline)
        if _is_dark(shape.stroke):
            width = limbs[outline] + 1.8 * thin if outline in limbs else shape.width * 0.42
            lines.append(plain._replace(stroke=_PENCIL, width=width))
        elif shape.stroke and outline in dark:
            lines.append(plain._replace(stroke=WHITE))
        elif shape.stroke and not _is_pale(shape.stroke):
            lines.append(plain._replace(stroke=_PENCIL, width=min(shape.width, thin * 0.7)))
        elif shape.fill and (on_dark or _is_dark(shape.fill)):
            lines.append(plain)
        elif _is_pale(shape.fill):
            lines.append(plain._replace(stroke=_PENCIL, width=thin * 0.7))
        on_dark = _is_dark(shape.fill) or (on_dark and not shape.stroke)
    return lines
