"""Zips and pictures, made up for tests."""

import io
import zipfile

from PIL import Image

MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """`files` holds each content by its name or its ZipInfo."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def unzipped(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def picture(colour, kind="PNG", clear_border=0):
    image = Image.new("RGBA", (300, 300))
    image.paste(colour, (clear_border, clear_border, 300 - clear_border, 300 - clear_border))
    stream = io.BytesIO()
    (image if clear_border else image.convert("RGB")).save(stream, kind)
    return stream.getvalue()


def shows(images, colour):
    """Whether any of these images has a patch of this colour."""
    return any(
        count > 20 and all(abs(a - b) < 8 for a, b in zip(found, colour, strict=True))
        for image in images
        for count, found in image.convert("RGB").getcolors(1 << 24)
    )
