"""The pictures of an export: each distinct one is drawn once."""

from collections.abc import Iterator
from typing import NamedTuple

from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Drawing, Group, Outline, Page, Shape, placed
from pnp._draw.shapes import box


class Picture(NamedTuple):
    """Sizes are in mm."""

    drawing: Drawing
    width: float
    height: float
    ground: str  # the colour under it
    cut: Outline = ()  # outside this it is transparent
    bleed: float = 0

    def page(self) -> Page:
        width, height = self.width + 2 * self.bleed, self.height + 2 * self.bleed
        ground = Shape(box(-self.bleed - 1, -self.bleed - 1, width + 2, height + 2), self.ground)
        face = Group([ground, self.drawing], clip=self.cut)
        return Page(width, height, placed([face], self.bleed, self.bleed))


class Album:
    def __init__(self) -> None:
        self._pictures: dict[str, Picture] = {}

    def add(self, name: str, picture: Picture) -> str:
        """The name under which this picture is kept, which is an earlier one's if they agree."""
        name = next((known for known, each in self._pictures.items() if each == picture), name)
        self._pictures[name] = picture
        return name

    def number(self, name: str) -> int:
        return list(self._pictures).index(name) + 1

    def pngs(self, gallery: Gallery, dpi: int, longest: int = 0) -> Iterator[tuple[str, bytes]]:
        """A picture with a side of more than `longest` pixels gets a lower resolution."""
        from pnp._draw.png import render_each

        pages = [picture.page() for picture in self._pictures.values()]
        finest = [(longest - 0.5) * 25.4 / max(page.width, page.height) for page in pages]
        looks = [
            (min(dpi, most) if longest else dpi, bool(picture.cut))
            for picture, most in zip(self._pictures.values(), finest, strict=True)
        ]
        return zip(self._pictures, render_each(render_pdf(pages, gallery), looks), strict=True)
