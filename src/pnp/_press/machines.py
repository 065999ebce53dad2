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
    right, bottom = width - INSET, height - INSET
    bars = (
        (INSET, INSET, _SQUARE, _SQUARE),
        (right - ARM, INSET, ARM, THICKNESS),
        (right - THICKNESS, INSET, THICKNESS, ARM),
        (INSET, bottom - ARM, THICKNESS, ARM),
        (INSET, bottom - THICKNESS, ARM, THICKNESS),
    )
    return Group([Shape(box(*bar), BLACK) for bar in bars])
