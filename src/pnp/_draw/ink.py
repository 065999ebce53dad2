"""Line art on white, for `--ink low`."""

from pnp._draw.scene import INK, WHITE, Shape

_HAIRLINE = 0.5  # mm: thinner strokes are rules and grids, which have to stay


def _is_dark(colour: str | None) -> bool:
    return colour is not None and max(bytes.fromhex(colour[1:])) < 56


def _is_pale(colour: str) -> bool:
    return min(bytes.fromhex(colour[1:])) > 235


def saving(shape: Shape) -> Shape:
    """Only what is drawn in the ink colour stays solid."""
    fill = shape.fill and (INK if _is_dark(shape.fill) else WHITE)
    stroke, width = shape.stroke, shape.width
    if stroke and not _is_dark(stroke) and not _is_pale(stroke):
        width = min(width, _HAIRLINE)
    return shape._replace(fill=fill, stroke=stroke, width=width)


def line_art(shapes: list[Shape], side: float) -> list[Shape]:
    """A drawing with thinner outlines and no colour. One without outlines is given them."""
    outlined = any(_is_dark(shape.stroke) for shape in shapes)
    thin = side * 0.013
    lines = []
    for shape in shapes:
        fill = shape.fill and (INK if outlined and _is_dark(shape.fill) else WHITE)
        if not outlined:
            lines.append(shape._replace(fill=fill, stroke=INK, width=thin / 2))
        elif _is_dark(shape.stroke):
            # A broad dark stroke is the outline of a limb, with a coloured stroke on top.
            width = shape.width - 2.6 * thin if shape.width > 5 * thin else shape.width * 0.42
            lines.append(shape._replace(fill=fill, width=width))
        elif shape.stroke:
            lines.append(shape._replace(fill=fill, stroke=WHITE))
        elif fill == INK or (shape.fill and _is_pale(shape.fill)):
            lines.append(shape._replace(fill=fill))
    return lines
