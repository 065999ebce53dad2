"""Turns colour drawings into black line art on white, for the low-ink option.

A laser printer breaks any grey or coloured line into dots, so every line that stays is pure black.
"""

from pnp._draw.scene import BLACK, WHITE, Shape

# Coloured strokes are thinned to these many mm, so that black is no louder than their colour was.
_COLOURED_LINE, _LIGHT_LINE = 0.2, 0.1
_THINNED, _FINEST = 0.65, 0.15  # A dark stroke keeps this share of its width, but this many mm.
_LIGHT = 135  # A colour is light if all its channels are above this.
_FAINT = 0.6  # A fill that is less opaque than this is a shadow or a glow.
_OPAQUE = (1, 1)


def is_dark(colour: str | None) -> bool:
    return colour is not None and max(bytes.fromhex(colour[1:])) < 56


def is_pale(colour: str | None, least: int = 235) -> bool:
    return colour is not None and min(bytes.fromhex(colour[1:])) > least


def _fill(shape: Shape) -> str | None:
    if not shape.fill or shape.opacity[0] < _FAINT:
        return None
    return BLACK if is_dark(shape.fill) else WHITE


def low_ink_shape(shape: Shape) -> Shape:
    """Returns a shape's low-ink version, in which dark fills are black and other fills white."""
    stroke, width = shape.stroke, shape.width
    if is_pale(stroke):
        stroke = WHITE
    elif stroke:
        if is_pale(stroke, _LIGHT) or shape.opacity[1] < _FAINT:
            width = min(width, _LIGHT_LINE)
        elif is_dark(stroke):
            width = max(width * _THINNED, min(width, _FINEST))
        else:
            width = min(width, _COLOURED_LINE)
        stroke = BLACK
    return shape._replace(fill=_fill(shape), stroke=stroke, width=width, opacity=_OPAQUE)
