"""Where a picture goes: fitted into its box, or covering its frame."""

from typing import NamedTuple

from pnp._draw.scene import Art, Group, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.sources import COVERED, Vector

_CORNER = 0.12  # of the shorter side
_ABOVE = 1 / 3  # the share of the excess height that is cut from the top, as faces are high up


class Spot(NamedTuple):
    """A picture's top left and scale, and what it is cut to."""

    x: float
    y: float
    scale: float
    frame: Shape | None = None

    def holding(self, picture: Group) -> Group:
        moved = placed([picture], self.x, self.y, self.scale)
        if self.frame is None:
            return moved
        return Group([Group([moved], clip=self.frame.outline), self.frame._replace(fill=None)])


def fitting(art: Art, width: float, height: float) -> Spot:
    scale = min(art.width / width, art.height / height)
    spare_x, spare_y = art.width - width * scale, art.height - height * scale
    return Spot(art.x + spare_x / 2, art.y + spare_y / 2, scale)


def covering(art: Art, width: float, height: float) -> Spot:
    corner = _CORNER * min(art.width, art.height)
    frame = art.frame or Shape(box(art.x, art.y, art.width, art.height, corner))
    numbers = [number for _, points in frame.outline for number in points]
    left, top = min(numbers[::2]), min(numbers[1::2])
    across, down = max(numbers[::2]) - left, max(numbers[1::2]) - top
    scale = max(across / width, down / height)
    excess_x, excess_y = width * scale - across, height * scale - down
    return Spot(left - excess_x / 2, top - excess_y * _ABOVE, scale, frame)


def has_background(picture: Vector) -> bool:
    """Whether one solid shape lies behind all of it, but perhaps the corners."""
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
