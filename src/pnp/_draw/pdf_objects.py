"""Converts plain values to reportlab's PDF objects.

A str, such as "/Name", is written as it is.
"""

import zlib
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase import pdfdoc

PdfDocument = Any  # The stubs of pdfdoc declare no types.
_pdfdoc: Any = pdfdoc


def new_document(language: str) -> PdfDocument:
    # 1.7 has all that we use: transparency (1.4), PrintScaling (1.6) and Duplex (1.7).
    document = _pdfdoc.PDFDocument(invariant=True, pdfVersion=(1, 7), lang=language)
    document.Catalog.Outlines = None  # reportlab's own bookmarks need a Canvas.
    return document


def _object(value: object) -> object:
    if isinstance(value, dict):
        return dictionary(**value)
    if isinstance(value, list | tuple):
        return array(value)
    return value


def array(values: Iterable[object]) -> object:
    return _pdfdoc.PDFArray(map(_object, values))


def dictionary(**entries: object) -> Any:
    return _pdfdoc.PDFDictionary({key: _object(value) for key, value in entries.items()})


def string(text: str) -> object:
    return _pdfdoc.PDFString(text)


def stream(content: bytes | str, **entries: object) -> object:
    """Makes a stream and compresses it, unless the entries name a Filter that was applied.

    reportlab would do it at the end, and hold every page at full size until then.
    """
    if "Filter" not in entries:
        content = zlib.compress(content.encode() if isinstance(content, str) else content)
    return _pdfdoc.PDFStream(dictionary(**{"Filter": "/FlateDecode"} | entries), content)
