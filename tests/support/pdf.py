"""Measurements of real PDF files, in mm."""

import math
from contextlib import closing

import pypdfium2
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

MM = 25.4 / 72


def pictures(path, dpi=72, pages=None):
    with closing(pypdfium2.PdfDocument(path)) as document:
        numbers = pages or range(1, len(document) + 1)
        return [document[n - 1].render(scale=dpi / 72).to_pil().convert("RGB") for n in numbers]


def texts(path):
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def letters(path):
    """For each page: every letter, its size in points, and its box from the top left."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        for page in document:
            text, height, found, matrix = (
                page.get_textpage(),
                page.get_height(),
                [],
                raw.FS_MATRIX(),
            )
            for index in range(text.count_chars()):
                if not (char := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
                    raw.FPDFText_GetMatrix(text, index, matrix)
                    size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
                    left, bottom, right, top = text.get_charbox(index)
                    box = (left * MM, (height - top) * MM, right * MM, (height - bottom) * MM)
                    found.append((char, size, box))
            yield found


def unlike(picture, colour="white", by=12):
    """The box around everything that is not this colour."""
    difference = ImageChops.difference(picture, Image.new("RGB", picture.size, colour))
    return difference.convert("L").point(lambda value: 255 * (value > by)).getbbox()


def crop(picture, box, dpi, inset=0):
    x, y, width, height = box
    sides = (x + inset, y + inset, x + width - inset, y + height - inset)
    return picture.crop([round(mm * dpi / 25.4) for mm in sides])


def darkness(picture):
    return 255 - ImageStat.Stat(picture.convert("L")).mean[0]


def difference(a, b):
    return ImageStat.Stat(ImageChops.difference(a, b.resize(a.size)).convert("L")).mean[0]
