"""Guesses which part of a picture a crop must keep.

On a plain background, that is everything that stands out from it. Otherwise it is a face, found as
an oval patch of skin colour. This is a guess from a thumbnail, and not face recognition.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp._draw.areas import WHOLE, Region, bounds

THUMBNAIL_SIDE = 96  # About this many pixels on the longer side are enough.
_EDGE = 10  # Neighbouring pixels that differ by more than this, of 255, show a detail.
_PLAIN_TOP = 0.02  # A background is plain if this share of the height has no detail.
_MARGIN = 0.03  # This share of the picture is kept around the subject.
# Skin of every tone lies in these ranges of Cb and Cr (Chai and Ngan, 1999).
SKIN_CB, SKIN_CR = range(77, 128), range(133, 174)
_FACE_SHARES = (0.004, 0.4)  # A face covers between these shares of a picture.
_HAIR = 0.4  # Hair reaches this many face widths above the skin.

Pixel = tuple[int, int]


class Thumbnail(NamedTuple):
    width: int
    height: int
    # These are the Y, Cb and Cr of each pixel, in rows from the top.
    colours: Sequence[Sequence[int]]


def find_subject(thumbnail: Thumbnail) -> Region:
    """Returns the area of the subject, or the whole picture if nothing stands out.

    The top of the area is the top of a head.
    """
    details = list(_details(thumbnail))
    subject = _box_around(details, thumbnail) if details else WHOLE
    if head := _head(thumbnail):
        if subject.top < _PLAIN_TOP:
            subject = head
        else:
            subject = subject._replace(left=head.left, right=head.right)
    left, top, right, bottom = subject
    return Region(left - _MARGIN, top - _MARGIN, right + _MARGIN, bottom + _MARGIN)


def _box_around(pixels: Sequence[Pixel], thumbnail: Thumbnail) -> Region:
    (left, top, right, bottom), (width, height, _) = bounds(pixels), thumbnail
    return Region(left / width, top / height, (right + 1) / width, (bottom + 1) / height)


def _details(thumbnail: Thumbnail) -> Iterator[Pixel]:
    """Yields the pixels that differ clearly from their neighbour to the right or below."""
    width, height, colours = thumbnail
    for y in range(height - 1):
        for x in range(width - 1):
            index = y * width + x
            neighbours = (*colours[index + 1], *colours[index + width])
            pairs = zip((*colours[index], *colours[index]), neighbours, strict=True)
            if any(abs(own - other) > _EDGE for own, other in pairs):
                yield x, y


def _skin_patches(thumbnail: Thumbnail) -> Iterator[list[Pixel]]:
    """Finds the connected patches by flood fill."""
    unvisited = {
        (index % thumbnail.width, index // thumbnail.width)
        for index, (_, cb, cr) in enumerate(thumbnail.colours)
        if cb in SKIN_CB and cr in SKIN_CR
    }
    while unvisited:
        patch = [unvisited.pop()]
        for x, y in patch:
            touching = unvisited & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            unvisited -= touching
            patch += touching
        yield patch


def _is_like_a_face(patch: Sequence[Pixel], thumbnail: Thumbnail) -> bool:
    """Tells whether a patch has a face's size and shape, and keeps off the picture's edge.

    Walls and floors can have the colour of skin, but they reach the edge.
    """
    box, (least, most) = bounds(patch), _FACE_SHARES
    width, height = box.width + 1, box.height + 1
    return (
        least <= len(patch) / len(thumbnail.colours) <= most
        and 0.7 <= height / width <= 2.2
        and len(patch) >= width * height / 2
        and min(box.left, box.top) > 0
        and box.right < thumbnail.width - 1
        and box.bottom < thumbnail.height - 1
    )


def _head(thumbnail: Thumbnail) -> Region | None:
    """Returns the area of a head with its hair.

    Of the largest faces, it takes the one nearest to the middle of the top.
    """
    faces = [patch for patch in _skin_patches(thumbnail) if _is_like_a_face(patch, thumbnail)]
    if not faces:
        return None
    largest = max(map(len, faces))
    boxes = [_box_around(face, thumbnail) for face in faces if len(face) >= largest / 3]
    face = min(boxes, key=lambda box: (abs(box.left + box.right - 1) + box.top, box))
    return face._replace(top=face.top - _HAIR * face.width * thumbnail.width / thumbnail.height)
