"""Places a picture: it is either fitted whole into its box, or cropped to cover its frame."""

from typing import NamedTuple

from pnp._draw.areas import Polygon, Region, bounds, flattened
from pnp._draw.scene import Art, Group, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.sources import COVERED, Vector

_CORNER = 0.12  # A default frame's corners have this radius, as a share of its shorter side.
_ABOVE = 1 / 3  # Spare height is shared so that this much of it lies above the subject.
_NEARLY = 1.25  # A crop moves sideways only for a subject that nearly fits into it.


class Framing(NamedTuple):
    """Where a picture is drawn: its top left corner, its scale, and any frame that crops it."""

    x: float
    y: float
    scale: float
    frame: Shape | None = None

    def apply(self, picture: Group) -> Group:
        moved = placed([picture], self.x, self.y, self.scale)
        if self.frame is None:
            return moved
        return Group([Group([moved], clip=self.frame.outline), self.frame._replace(fill=None)])

    def visible_part(self, width: float, height: float) -> Polygon | None:
        """Returns the part of a picture of this size that shows, or None if all of it does."""
        if self.frame is None:
            return None
        across, down = width * self.scale, height * self.scale
        return tuple(
            (round((x - self.x) / across, 5), round((y - self.y) / down, 5))
            for x, y in flattened(self.frame.outline)
        )


def fit_whole(art: Art, width: float, height: float) -> Framing:
    """Centres a whole picture of this size in the art's box, as large as fits."""
    scale = min(art.width / width, art.height / height)
    spare_x, spare_y = art.width - width * scale, art.height - height * scale
    return Framing(art.x + spare_x / 2, art.y + spare_y / 2, scale)


def fit_in_border(art: Art, width: float, height: float) -> Framing:
    """Fits a whole picture that has a background, with the line of the art's frame around it."""
    x, y, scale, _ = fitted = fit_whole(art, width, height)
    if not (art.frame and art.frame.stroke):
        return fitted
    border = art.frame._replace(outline=box(x, y, width * scale, height * scale))
    return fitted._replace(frame=border)


def crop_to_frame(art: Art, width: float, height: float, subject: Region) -> Framing:
    """Scales a picture to cover the art's frame, and moves it so that the subject shows.

    If the subject is too tall, the crop keeps its top, where a head would be.
    """
    corner = _CORNER * min(art.width, art.height)
    frame = art.frame or Shape(box(art.x, art.y, art.width, art.height, corner))
    window = bounds(flattened(frame.outline))
    scale = max(window.width / width, window.height / height)
    # From here on, lengths are shares of the picture's width or height.
    across, down = window.width / (width * scale), window.height / (height * scale)
    left = (1 - across) / 2
    if subject.width <= _NEARLY * across and (subject.left < left or subject.right > left + across):
        left = (subject.left + subject.right - across) / 2
    top = subject.top - max(0, down - subject.height) * _ABOVE
    left, top = max(0, min(left, 1 - across)), max(0, min(top, 1 - down))
    x, y = window.left - left * width * scale, window.top - top * height * scale
    return Framing(x, y, scale, frame)


def has_background(picture: Vector) -> bool:
    """Tells whether one solid shape lies behind the whole picture, except perhaps its corners."""
    for shape in picture.shapes:
        if shape.fill and shape.opacity[0] == 1:
            numbers = [number for _, points in shape.outline for number in points]
            xs = [min(max(x / picture.width, 0), 1) for x in numbers[::2]]
            ys = [min(max(y / picture.height, 0), 1) for y in numbers[1::2]]
            twice_area = sum(xs[at - 1] * ys[at] - xs[at] * ys[at - 1] for at in range(len(xs)))
            one_piece = [command for command, _ in shape.outline].count("M") == 1
            if one_piece and abs(twice_area) >= 2 * COVERED:
                return True
    return False
