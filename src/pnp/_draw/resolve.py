"""Prepares items for any renderer: it replaces `Art` by its drawing, and saves ink if asked."""

import math
from collections.abc import Iterable, Iterator

from pnp._draw.gallery import Gallery
from pnp._draw.ink import low_ink_shape
from pnp._draw.scene import BLACK, Art, Drawing, Group, Image, Page, Shape, Text


def _drawings_in(item: Drawing, low_ink: bool, scale: float = 1) -> Iterator[tuple[Art, float]]:
    """Yields each `Art` within an item, with the scale at which it is drawn."""
    if isinstance(item, Art):
        yield item, scale
    elif isinstance(item, Group) and item.shows(low_ink):
        for child in item.items:
            yield from _drawings_in(child, low_ink, scale * math.hypot(*item.matrix[:2]))


def measure_art(pages: Iterable[Page], gallery: Gallery) -> None:
    """Tells the gallery where each drawing prints in the file that these pages make up."""
    if gallery.has_rasters:
        everything = Group([page.drawing for page in pages])
        gallery.begin_file(_drawings_in(everything, gallery.low_ink))


def resolved(item: Drawing, gallery: Gallery) -> Shape | Text | Image | Group:
    """Returns an item in the form in which it is rendered.

    A group's children are left as they are.
    """
    item = gallery.recoloured(item)
    if isinstance(item, Art):
        return gallery.place(item)
    if isinstance(item, Group):
        return item if item.shows(gallery.low_ink) else Group([])
    if not gallery.low_ink or isinstance(item, Image) or item.for_low_ink:
        return item
    return low_ink_shape(item) if isinstance(item, Shape) else item._replace(colour=BLACK)
