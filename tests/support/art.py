"""Users' art, made up and then printed on a page of its own."""

import io

import pytest
from PIL import Image

from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Art, Group, Page, Shape
from pnp._draw.shapes import box
from support import pdf

RED, BLUE, GROUND = (255, 0, 0), (0, 0, 255), (176, 196, 208)
SIDE = 25.4  # mm
WHOLE_PAGE = Art("bat", 0, 0, SIDE, SIDE)


def halves(mode="RGB", left=RED, right=BLUE, size=(400, 400)):
    image = Image.new(mode, size, right)
    image.paste(left, (0, 0, size[0] // 2, size[1]))
    return image


def encoded(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, quality=95, **options)
    return stream.getvalue()


class Printed:
    """`files` holds bytes or a ScaledPhoto by name."""

    def __init__(self, files, art=WHOLE_PAGE, low_ink=False):
        sources = {
            name: (lambda file=file: file) if isinstance(file, bytes) else file
            for name, file in files.items()
        }
        self.gallery = Gallery(sources, low_ink)
        ground = Shape(box(0, 0, SIDE, SIDE), f"#{bytes(GROUND).hex()}")
        self.page = Page(SIDE, SIDE, Group([ground, art]))
        self.pdf = render_pdf([self.page], self.gallery)
        [self.picture] = pdf.pictures(self.pdf, 100)

    def at(self, x, y):
        """The coordinates are hundredths of the page."""
        return pytest.approx(self.picture.getpixel((x, y)), abs=6)
