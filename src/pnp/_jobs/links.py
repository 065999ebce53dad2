"""Links that carry a whole layout in their fragment, which no server ever sees."""

import base64
import zlib
from typing import Literal

from pnp._base import limits
from pnp._base.errors import PnpError

VERSION = "1"
_RAW = -zlib.MAX_WBITS  # deflate without a header, as a browser's "deflate-raw"


class BadLink(PnpError):
    def __init__(self, fault: Literal["damaged", "newer", "oversized"]) -> None:
        super().__init__(f"this link is {fault}, and cannot be opened.")
        self.fault = fault


def link(url: str, text: str, screen: str) -> str:
    """The address that opens the layout `text` on this screen of the app at `url`."""
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9, _RAW)).rstrip(b"=")
    return f"{url.partition('#')[0]}#{VERSION}.{screen}.{packed.decode()}"


def opened(address: str) -> tuple[str, str]:
    """The layout's text and the screen, from a link or its fragment."""
    version, _, rest = address.rpartition("#")[2].partition(".")
    screen, _, packed = rest.partition(".")
    if version != VERSION:
        raise BadLink("newer" if version.isdecimal() and packed else "damaged")
    inflater = zlib.decompressobj(_RAW)
    try:
        packed_bytes = base64.urlsafe_b64decode(packed + "==")
        content = inflater.decompress(packed_bytes, limits.LAYOUT_BYTES + 1)
        if len(content) > limits.LAYOUT_BYTES:
            raise BadLink("oversized")
        if inflater.eof:
            return content.decode(), screen
    except (ValueError, zlib.error):
        pass
    raise BadLink("damaged")
