"""Splits a JPEG file into its segments, and joins them again without the metadata."""

import re
import struct
from typing import NamedTuple

# These are the markers of ITU-T T.81, table B.1.
BASELINE_FRAME, HUFFMAN_TABLES, QUANTISATION_TABLES = 0xC0, 0xC4, 0xDB
RESTART_INTERVAL, SCAN = 0xDD, 0xDA
_JFIF, _EXIF, _ADOBE, _COMMENT = 0xE0, 0xE1, 0xEE, 0xFE
_NEEDED = (BASELINE_FRAME, HUFFMAN_TABLES, QUANTISATION_TABLES, RESTART_INTERVAL, SCAN)

START, _END = b"\xff\xd8", b"\xff\xd9"
_PLAIN_JFIF = b"JFIF\0\x01\x01\0\0\x01\0\x01\0\0"
# The app writes these comments: see page/shell/jpeg.js.
_WHOLE_COMMENT, _PHOTO_COMMENT = b"pnp:whole", b"pnp:photo"
_MARKER = re.compile(rb"\xff+([^\xff])(..)", re.DOTALL)
_END_OF_SCAN = re.compile(rb"\xff[^\0\xd0-\xd7]")
# This is EXIF's orientation tag with any value but "upright", in either byte order.
_TURNED = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0[\x02-\x08]|\x12\x01\x03\0\x01\0\0\0[\x02-\x08]")

JpegSegment = tuple[int, bytes]  # This is a marker and its content.


class Jpeg(NamedTuple):
    segments: list[JpegSegment]  # These end with the header of the first scan.
    data: bytes  # These are the compressed pixels of that scan.

    def all(self, marker: int) -> bytes:
        """Returns the contents of all segments with this marker, joined together."""
        return b"".join(content for each, content in self.segments if each == marker)

    @property
    def size(self) -> tuple[int, int]:
        height, width = struct.unpack_from(">HH", self.all(BASELINE_FRAME), 1)
        return width, height

    @property
    def is_simple(self) -> bool:
        """Tells whether it is like those that a canvas writes: baseline, YCbCr and upright."""
        return (
            self.all(BASELINE_FRAME)[5:6] == self.all(SCAN)[:1] == b"\x03"
            and not self.all(_ADOBE)
            and not _TURNED.search(self.all(_EXIF))
        )

    def without_metadata(self) -> bytes:
        kept = [(_JFIF, _PLAIN_JFIF), *(each for each in self.segments if each[0] in _NEEDED)]
        written = [struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body for marker, body in kept]
        return b"".join([START, *written, self.data, _END])


def _header(content: bytes) -> tuple[list[JpegSegment], int]:
    """Returns the segments before the pixels, and the position after them."""
    segments: list[JpegSegment] = []
    position = len(START)
    while content.startswith(START) and (found := _MARKER.match(content, position)):
        position = found.start(2) + max(2, int.from_bytes(found[2]))
        segments.append((found[1][0], content[found.end() : position]))
        if found[1][0] == SCAN:
            break
    return segments, position


def split(content: bytes) -> Jpeg:
    """Splits a JPEG into its segments. Raises ValueError if it is not a JPEG, or is cut short."""
    segments, start = _header(content)
    end = _END_OF_SCAN.search(content, start)
    if not (segments and segments[-1][0] == SCAN and end):
        raise ValueError("not a whole JPEG")
    return Jpeg(segments, content[start : end.start()])


def is_marked_whole(content: bytes) -> bool:
    """Tells whether the user chose in the app to print this picture uncropped."""
    return (_COMMENT, _WHOLE_COMMENT) in _header(content)[0]


def is_marked_photo(content: bytes) -> bool:
    """Tells whether the user chose in the app not to treat this as a drawing on paper."""
    return (_COMMENT, _PHOTO_COMMENT) in _header(content)[0]
