"""Which Unicode encoding a text file is in."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
CURE = "save the file as UTF-8 (in Notepad: Save As, Encoding)"


def detect(head: bytes) -> str:
    """The codec for a file that starts with these bytes."""
    for mark, codec in _MARKS:
        if head.startswith(mark):
            return codec
    # Without a mark, UTF-16 shows in the zero half of each ASCII character.
    even, odd = head[0:64:2].count(0), head[1:64:2].count(0)
    if odd > 3 and not even:
        return "utf-16-le"
    if even > 3 and not odd:
        return "utf-16-be"
    return "utf-8-sig"
