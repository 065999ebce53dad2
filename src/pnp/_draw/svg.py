"""Renders a page as an SVG file. Letters are drawn as outlines, so a viewer needs no font."""

from typing import Any

import svgwrite

from pnp._draw import data_links
from pnp._draw.fonts import UNITS, Font
from pnp._draw.gallery import Gallery
from pnp._draw.path_data import number, path_data
from pnp._draw.resolve import measure_art, resolved
from pnp._draw.scene import IDENTITY, Drawing, Group, Image, Matrix, Page, Shape, Text


def _transform(matrix: Matrix) -> str:
    return "matrix({})".format(" ".join(f"{value + 0:.7g}" for value in matrix))


class _Writer:
    def __init__(self, page: Page, gallery: Gallery) -> None:
        width, height = number(page.width), number(page.height)
        size, view = (f"{width}mm", f"{height}mm"), f"0 0 {width} {height}"
        self.svg = svgwrite.Drawing(size=size, viewBox=view, debug=False)
        self._gallery = gallery
        self._defined: set[str] = set()
        self._clips = 0

    def draw(self, item: Drawing, parent: Any) -> None:
        item = resolved(item, self._gallery)
        if isinstance(item, Shape):
            parent.add(self._shape(item))
        elif isinstance(item, Text):
            parent.add(self._text(item))
        elif isinstance(item, Image):
            parent.add(self._image(item))
        elif item.items:
            self._group(item, parent)

    def _group(self, group: Group, parent: Any) -> None:
        svg, [first, *others] = self.svg, group.items
        if not (others or group.clip or group.key) and (key := self._repeated(first)):
            # Most of a board is art that is used again, and needs no group of its own.
            parent.add(svg.use(f"#{key}", transform=_transform(group.matrix)))
            return
        if group.matrix != IDENTITY:
            parent = parent.add(svg.g(transform=_transform(group.matrix)))
        if group.clip:
            self._clips += 1
            svg.defs.add(svg.clipPath(id=f"clip-{self._clips}")).add(
                svg.path(path_data(group.clip))
            )
            parent = parent.add(svg.g(clip_path=f"url(#clip-{self._clips})"))
        if group.key:
            parent.add(svg.use(f"#{group.key}"))
            if group.key in self._defined:
                return
            self._defined.add(group.key)
            parent = svg.defs.add(svg.g(id=group.key))
        for item in group.items:
            self.draw(item, parent)

    def _repeated(self, item: Drawing) -> str:
        """Returns the key of a plain group that the file has defined already, or else ''."""
        if not isinstance(item, Group) or item.matrix != IDENTITY or item.clip:
            return ""
        return item.key if item.key in self._defined else ""

    def _image(self, image: Image) -> Any:
        def square(link: str) -> Any:
            return self.svg.image(link, size=(1, 1), preserveAspectRatio="none")

        picture = square(data_links.picture(image))
        if image.is_jpeg and image.alpha:
            self._clips += 1
            mask = self.svg.defs.add(self.svg.mask(id=f"mask-{self._clips}"))
            mask.add(square(data_links.mask(image)))
            picture["mask"] = f"url(#mask-{self._clips})"
        return picture

    def _shape(self, shape: Shape) -> Any:
        path = self.svg.path(path_data(shape.outline), fill=shape.fill or "none")
        if shape.stroke:
            path.update({"stroke": shape.stroke, "stroke-width": number(shape.width)})
            if shape.rounded:
                path.update({"stroke-linecap": "round", "stroke-linejoin": "round"})
            if shape.dash:
                path["stroke-dasharray"] = " ".join(map(number, shape.dash))
        if shape.even_odd:
            path["fill-rule"] = "evenodd"
        if shape.opacity != (1, 1):
            path.update({"fill-opacity": shape.opacity[0], "stroke-opacity": shape.opacity[1]})
        return path

    def _text(self, text: Text) -> Any:
        scale, pen = text.size / UNITS, 0
        line = self.svg.g(
            fill=text.colour, transform=_transform((scale, 0, 0, -scale, text.x, text.y))
        )
        line["aria-label"] = text.source
        for run in text.runs:
            for glyph, (advance, right, up) in zip(run.glyphs, run.places, strict=True):
                line.add(self.svg.use(f"#{self._glyph(run.font, glyph)}", (pen + right, up)))
                pen += advance
        return line

    def _glyph(self, font: Font, glyph: int) -> str:
        if (key := f"{font.weight}-{glyph}") not in self._defined:
            self._defined.add(key)
            self.svg.defs.add(self.svg.path(path_data(font.outline(glyph)) or "M0 0", id=key))
        return key


def render_svg(page: Page, gallery: Gallery) -> bytes:
    measure_art([page], gallery)
    writer = _Writer(page, gallery)
    writer.draw(page.drawing, writer.svg)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{writer.svg.tostring()}\n'.encode()
