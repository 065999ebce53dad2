"""What each back end does first: put drawings in for their names, and save ink if asked."""

import math
from collections.abc import Iterable

from pnp._draw.gallery import Gallery
from pnp._draw.ink import TEXT, saving
from pnp._draw.scene import Art, Drawing, Group, Image, Page, Shape, Text


def survey(pages: Iterable[Page], gallery: Gallery) -> None:
    """Tell the gallery how large each drawing prints."""

    def visit(item: Drawing, scale: float) -> None:
        if isinstance(item, Art):
            gallery.expect(item, scale)
        elif isinstance(item, Group):
            for child in item.items:
                visit(child, scale * math.hypot(*item.matrix[:2]))

    if gallery.has_rasters:
        for page in pages:
            visit(page.drawing, 1)


def resolved(item: Drawing, gallery: Gallery) -> Shape | Text | Image | Group:
    if isinstance(item, Art):
        return gallery.place(item)
    if gallery.low_ink:
        if isinstance(item, Shape):
            return saving(item)
        if isinstance(item, Text):
            return item._replace(colour=TEXT)
        if isinstance(item, Group) and item.trimming:
            return Group([])
    return item
