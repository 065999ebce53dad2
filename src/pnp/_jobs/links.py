"""Writes and reads links that carry a whole layout in their fragment, which no server ever sees.

A fragment is VERSION.SCREEN.DATA. Version 2 writes its data in base32, because messengers take the
"_" and "-" of version 1's base64 for formatting, and rewrite them. Both versions open.
"""

import base64
import re
import zlib
from urllib.parse import unquote

from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.words import Message

VERSION = "2"


class BadLink(PnpError):
    """A link is damaged, too large, or from a newer version."""


def link(url: str, text: str, screen: str) -> str:
    """Returns the address that opens the layout `text` on this screen of the app at `url`."""
    data = base64.b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    return f"{url.partition('#')[0]}#{VERSION}.{screen}.{data}"


def _inflated(packed: bytes, window_bits: int) -> str:
    """Unpacks a layout, and stops at the size limit. Bytes after the stream's end are ignored."""
    inflater = zlib.decompressobj(window_bits)
    content = inflater.decompress(packed, limits.LAYOUT_BYTES + 1)
    if len(content) > limits.LAYOUT_BYTES:
        raise BadLink(Message("link.oversized"))
    if not inflater.eof:
        raise BadLink(Message("link.damaged"))
    return content.decode()


def _read_version_1(data: str) -> str:
    """Reads base64url around raw deflate, which has no checksum."""
    digits = re.sub("[^A-Za-z0-9_-]", "", data)
    return _inflated(base64.urlsafe_b64decode(digits + "=="), -zlib.MAX_WBITS)


def _read_version_2(data: str) -> str:
    """Reads base32 around a zlib stream, and skips line breaks or punctuation added to it."""
    digits = re.sub("[^A-Z2-7]", "", data.upper())
    # Base32 comes in groups of eight. Zeros fill the last, and the checksum notices lost digits.
    return _inflated(base64.b32decode(digits + "A" * (-len(digits) % 8)), zlib.MAX_WBITS)


_READERS = {"1": _read_version_1, "2": _read_version_2}


def opened(address: str) -> tuple[str, str]:
    """Returns the layout's text and the screen, from a link or its fragment."""
    # A link that passed through a mail filter and then a browser is percent-encoded twice.
    fragment = unquote(unquote(address)).rpartition("#")[2]
    version, _, rest = fragment.partition(".")
    screen, _, data = rest.partition(".")
    if version not in _READERS:
        raise BadLink(
            Message("link.newer") if version.isdecimal() and data else Message("link.damaged")
        )
    try:
        return _READERS[version](data), screen
    except (ValueError, zlib.error) as error:
        raise BadLink(Message("link.damaged")) from error
