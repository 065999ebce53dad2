"""Collects and paints the pictures of an export, so that each distinct one is drawn once."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Drawing, Group, Outline, Page, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.sketch import render_sketch
from pnp._press.kit import Cutout

INCH = 25.4


def file_stem(piece: Cutout) -> str:
    """Returns the start of the names of a piece's files, which has none of a user's free text."""
    return f"{piece.id}-{(piece.alias or piece.name).lower()}"


class Picture(NamedTuple):
    """The content of one PNG file. Sizes are in mm."""

    drawing: Drawing
    width: float
    height: float
    ground: str  # This colour fills the background and the bleed.
    cut: Outline = ()  # The picture is transparent outside this outline.
    bleed: float = 0
    pixels: tuple[int, int] | None = None  # If a template fixes the file's size, this is it.

    def page(self) -> Page:
        width, height = self.width + 2 * self.bleed, self.height + 2 * self.bleed
        ground = Shape(box(-self.bleed - 1, -self.bleed - 1, width + 2, height + 2), self.ground)
        face = Group([ground, self.drawing], clip=self.cut)
        return Page(width, height, placed([face], self.bleed, self.bleed))


class Painter(NamedTuple):
    """Turns pictures into PNG files, or into sketches for a browser."""

    gallery: Gallery
    dpi: int
    longest: float = math.inf  # A picture with a longer side, in pixels, gets a lower resolution.
    vector: bool = False  # If true, it gives sketches, from which a browser makes the PNG files.

    def _dpi(self, page: Page) -> float:
        return min(self.dpi, (self.longest - 0.5) * INCH / max(page.width, page.height))

    def pixels(self, picture: Picture) -> tuple[int, int]:
        if picture.pixels:
            return picture.pixels
        dpi = self._dpi(page := picture.page())
        return math.ceil(page.width * dpi / INCH), math.ceil(page.height * dpi / INCH)

    def _sketch(self, picture: Picture) -> bytes:
        page, (width, height) = picture.page(), self.pixels(picture)
        filling = Group([page.drawing], (width / page.width, 0, 0, height / page.height, 0, 0))
        return render_sketch(Page(width, height, filling), self.gallery).encode()

    def paint(self, pictures: Sequence[Picture]) -> Iterator[bytes]:
        if self.vector:
            return map(self._sketch, pictures)
        from pnp._draw.png import PngSettings, render_each  # The site lacks pypdfium2.

        pdf = render_pdf([picture.page() for picture in pictures], self.gallery)
        settings = (PngSettings(self._dpi(p.page()), bool(p.cut), self.pixels(p)) for p in pictures)
        return render_each(pdf, settings)


class PictureSet:
    """The distinct pictures of an export, by file name."""

    def __init__(self) -> None:
        self.pictures: dict[str, Picture] = {}

    def add(self, name: str, picture: Picture) -> str:
        """Keeps a picture and returns its name. An equal, earlier picture lends its name."""
        name = next((known for known, each in self.pictures.items() if each == picture), name)
        self.pictures[name] = picture
        return name

    def number(self, name: str) -> int:
        return list(self.pictures).index(name) + 1

    def files(self, painter: Painter) -> Iterator[tuple[str, bytes]]:
        return zip(self.pictures, painter.paint(list(self.pictures.values())), strict=True)
