"""PNG pages, rendered from the PDF so that both show the same."""

import io
from collections.abc import Iterator

import pypdfium2


def render_pngs(pdf: bytes, dpi: int, transparent: bool = False) -> Iterator[bytes]:
    paper = (255, 255, 255, 0 if transparent else 255)
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            stream = io.BytesIO()
            page.render(scale=dpi / 72, fill_color=paper).to_pil().save(
                stream, "png", dpi=(dpi, dpi), compress_level=3
            )
            page.close()
            yield stream.getvalue()
    finally:
        document.close()
