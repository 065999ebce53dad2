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


def encode_like(head: bytes, text: str) -> bytes:
    """In the encoding of a file that starts with these bytes, with its byte-order mark if any."""
    codec = detect(head).removesuffix("-sig")
    ordered = [codec] if codec not in ("utf-16", "utf-32") else [f"{codec}-le", f"{codec}-be"]
    for each in ordered:
        if head.startswith(mark := "\ufeff".encode(each)):
            return mark + text.removeprefix("\ufeff").encode(each)
    return text.encode(codec)
