"""Draws the QR code that opens a board on a phone."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from math import ceil

from pnp._base.words import Message
from pnp._draw.scene import BLACK, Outline, Shape, placed
from pnp._draw.shapes import box
from pnp._draw.text import Block
from pnp._press.flow import Typesetter
from pnp._press.options import OptionError

_QUIET = 4  # This many white modules, the code's small squares, surround it.
_MODULE = 0.42  # A module is at least this many mm, which is five dots of a 300 dpi printer.
_SIDE = 36.0  # The code is at least this many mm wide.
_MOST_BYTES = 1732  # This gives a code of 137 modules, which phones still read from paper.


@lru_cache(maxsize=1)  # A page is set in several sizes, and encoding is slow.
def _modules(text: str) -> list[list[bool]]:
    """Returns the code's rows, with True for each dark module."""
    # This import comes late, because it loads all of reportlab's barcodes and would slow start-up.
    from reportlab.graphics.barcode import qrencoder

    # The link's data is all capitals and digits. As a segment of its own, it takes 5.5 bits each.
    head, dot, data = text.rpartition(".")
    # The 4 bytes are the dot and a second header.
    size = len(head.encode()) + ceil(len(data) * 5.5 / 8) + 4
    if size > _MOST_BYTES:
        most = len(text) * _MOST_BYTES // size
        raise OptionError("link", Message("option.long-link", length=len(text), most=most))
    code = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.L)
    code.addData(head + dot)
    code.addData(data)
    code.make()
    rows: list[list[bool]] = code.modules
    return rows


def code_beside(link: str, setter: Typesetter, write: Callable[[Typesetter], Block]) -> Block:
    """Draws the QR code, and beside it what `write` sets in the width that is left."""
    modules = _modules(link)
    count = len(modules) + 2 * _QUIET
    side, dark = max(_SIDE, count * _MODULE), list[Outline]()
    for y, row in enumerate(modules, _QUIET):
        x = _QUIET
        for is_dark, run in groupby(row, bool):
            length = len(list(run))
            dark += [box(x, y, length, 1)] * is_dark
            x += length
    code = placed([Shape([part for run in dark for part in run], BLACK)], scale=side / count)
    rest = setter.at(setter.width - side - 3)
    return setter.row([(side, Block(side, code)), (rest.width, write(rest))], 3, middle=True)


def captioned_code(link: str, setter: Typesetter) -> Block:
    """Draws the QR code, with a sentence beside it that says what it is for."""
    return code_beside(link, setter, lambda rest: rest.text(setter.words("game.link")))
