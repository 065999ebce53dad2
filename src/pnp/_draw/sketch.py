"""Renders a page as a sketch: a JSON display list that shell/painting.js paints on a canvas.

SVG would be slower. A browser copies each drawing for each use, which for a house takes several
megabytes that are slow to be freed.
"""

import json
from typing import Any

from pnp._draw import data_links
from pnp._draw.fonts import UNITS
from pnp._draw.gallery import Gallery
from pnp._draw.path_data import path_data
from pnp._draw.resolve import measure_art, resolved
from pnp._draw.scene import IDENTITY, Drawing, Group, Image, Page, Shape, Text

Item = dict[str, Any]

_USUAL = Shape(())._asdict()


def _shape(shape: Shape) -> Item:
    """Returns a shape's JSON, without the fields that have their default values."""
    unusual = {key: value for key, value in shape._asdict().items() if value != _USUAL[key]}
    width = {"width": shape.width} if shape.stroke else {}
    return unusual | width | {"outline": path_data(shape.outline)}


class _Writer:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self.parts: dict[str, list[Item]] = {}
        self.glyphs: dict[str, str] = {}
        self.images: list[Item] = []

    def item(self, drawing: Drawing) -> Item:
        drawing = resolved(drawing, self._gallery)
        if isinstance(drawing, Group):
            return self._group(drawing)
        if isinstance(drawing, Shape):
            return _shape(drawing)
        return self._text(drawing) if isinstance(drawing, Text) else self._image(drawing)

    def _group(self, group: Group) -> Item:
        if not group.key:
            item: Item = {"items": list(map(self.item, group.items))}
        else:
            item = {"part": group.key}
            if group.key not in self.parts:
                self.parts[group.key] = list(map(self.item, group.items))
        if group.matrix != IDENTITY:
            item["matrix"] = group.matrix
        if group.clip:
            item["clip"] = path_data(group.clip)
        return item

    def _text(self, text: Text) -> Item:
        scale, pen, letters = text.size / UNITS, 0, []
        for run in text.runs:
            for glyph, (advance, right, up) in zip(run.glyphs, run.places, strict=True):
                if (key := f"{run.font.weight}-{glyph}") not in self.glyphs:
                    self.glyphs[key] = path_data(run.font.outline(glyph))
                letters.append((key, pen + right, up))
                pen += advance
        matrix = scale, 0, 0, -scale, text.x, text.y
        return {"letters": letters, "fill": text.colour, "matrix": matrix}

    def _image(self, image: Image) -> Item:
        mask = data_links.mask(image) if image.is_jpeg and image.alpha else ""
        self.images.append({"link": data_links.picture(image), "mask": mask})
        return {"image": len(self.images) - 1}


def render_sketch(page: Page, gallery: Gallery) -> str:
    """Returns JSON text, which the page can hold and compare more cheaply than parsed values."""
    measure_art([page], gallery)
    writer = _Writer(gallery)
    sketch = {
        "width": page.width,
        "height": page.height,
        "drawing": writer.item(page.drawing),
        "parts": writer.parts,
        "glyphs": writer.glyphs,
        "images": writer.images,
    }
    return json.dumps(sketch, separators=(",", ":"))
