"""Links that carry a whole layout in their fragment, which no server ever sees."""

import base64
import zlib

from pnp._base import limits
from pnp._base.errors import PnpError

VERSION = "1"
_RAW = -zlib.MAX_WBITS  # deflate without a header, as a browser's "deflate-raw"


def link(url: str, text: str, screen: str) -> str:
    """The address that opens the layout `text` on this screen of the app at `url`."""
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9, _RAW)).rstrip(b"=")
    return f"{url.partition('#')[0]}#{VERSION}.{screen}.{packed.decode()}"


def opened(address: str) -> tuple[str, str]:
    """The layout's text and the screen, from a link or its fragment."""
    version, _, rest = address.rpartition("#")[2].partition(".")
    screen, _, packed = rest.partition(".")
    if version != VERSION:
        raise PnpError("this link is not one of ours, or a newer version of pnp made it.")
    inflater = zlib.decompressobj(_RAW)
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), limits.LAYOUT_BYTES)
        if inflater.eof:
            return content.decode(), screen
    except (ValueError, zlib.error):
        pass
    raise PnpError("this link is cut short, damaged or too large. Ask for it again.")
