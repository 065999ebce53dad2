"""Handles the Unicode encodings in which text files are read and written."""

from json import detect_encoding as detect

__all__ = ["detect", "encode_like"]


def encode_like(head: bytes, text: str) -> bytes:
    """Encodes the text like the file that starts with `head`, with the same byte-order mark."""
    for codec in ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if head.startswith(mark := "\ufeff".encode(codec)):
            return mark + text.removeprefix("\ufeff").encode(codec)
    return text.encode(detect(head))
