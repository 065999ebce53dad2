"""Defines the marks and margins that cutting machines need on a sheet."""

from pnp._draw.scene import BLACK, Drawing, Group, Shape
from pnp._draw.shapes import box

# A Silhouette finds the sheet by a square and two L-shapes, and ink near them confuses it.
INSET, ARM, THICKNESS = 10.0, 20.0, 0.5
_SQUARE = 5.0
CORNER = INSET + ARM + 2  # Each corner stays blank this far from the paper's edge.

# A Cricut prints its own marks, around at most 6.75 by 9.25 inches.
CRICUT_ROOM = (171.0, 234.5)


def registration_marks(width: float, height: float) -> Drawing:
    """Draws a Silhouette's marks. Each line is centred at INSET from the paper's edge."""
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
