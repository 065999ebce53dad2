"""What cutting machines ask of a sheet."""

from pnp._draw.scene import BLACK, Drawing, Group, Shape
from pnp._draw.shapes import box

# A Silhouette finds the sheet by a square and two L-shapes, and is blinded by ink near them.
INSET, ARM, THICKNESS = 10.0, 20.0, 0.5
_SQUARE = 5.0
CORNER = INSET + ARM + 2  # from the paper's edge to the end of a clear corner

# A Cricut prints its own marks, around at most 6.75 by 9.25 inches.
CRICUT_ROOM = (171.0, 234.5)


def registration_marks(width: float, height: float) -> Drawing:
    """Each line, the square's outline included, is centred on the inset."""
    outer, arm, square = INSET - THICKNESS / 2, ARM + THICKNESS / 2, _SQUARE + THICKNESS
    right, bottom = width - outer, height - outer
    bars = (
        (outer, outer, square, square),
        (right - arm, outer, arm, THICKNESS),
        (right - THICKNESS, outer, THICKNESS, arm),
        (outer, bottom - arm, THICKNESS, arm),
        (outer, bottom - THICKNESS, arm, THICKNESS),
    )
    return Group([Shape(box(*bar), BLACK) for bar in bars])
