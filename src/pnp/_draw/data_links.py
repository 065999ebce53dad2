"""Encodes images as data URLs. This works without Pillow, which the site lacks."""

import base64
import struct
import zlib

from pnp._draw.scene import Image

_PNG_COLOUR_TYPES = {1: 0, 2: 4, 3: 2, 4: 6}  # The key is the number of channels.


def link(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def picture(image: Image) -> str:
    """Returns a data URL. A JPEG's transparency is not in it, and comes from `mask`."""
    if image.is_jpeg:
        return link("jpeg", image.colour)
    colour = zlib.decompress(image.colour)
    planes = [colour] if image.is_grey else [colour[channel::3] for channel in range(3)]
    return _png(image, [*planes, zlib.decompress(image.alpha)] if image.alpha else planes)


def mask(image: Image) -> str:
    """Returns the data URL of a white PNG that has the image's transparency."""
    return _png(image, [b"\xff" * (image.width * image.height), zlib.decompress(image.alpha)])


def _png(image: Image, planes: list[bytes]) -> str:
    count = len(planes)
    pixels, row = bytearray(count * len(planes[0])), count * image.width
    for channel, plane in enumerate(planes):
        pixels[channel::count] = plane
    unfiltered = b"".join(b"\0" + pixels[at : at + row] for at in range(0, len(pixels), row))
    header = struct.pack(">IIBB3x", image.width, image.height, 8, _PNG_COLOUR_TYPES[count])
    content = b"\x89PNG\r\n\x1a\n"
    for chunk in (b"IHDR" + header, b"IDAT" + zlib.compress(unfiltered), b"IEND"):
        content += (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return link("png", content)
