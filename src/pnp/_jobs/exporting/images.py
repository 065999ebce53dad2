"""Exports each distinct face as a PNG file, with a manifest of counts and sizes."""

import json
from collections.abc import Iterator
from typing import Any

from pnp._draw.scene import Drawing
from pnp._jobs.exporting.pictures import Painter, Picture, PictureSet, file_stem
from pnp._jobs.exporting.templates import CardTemplate, is_card
from pnp._press.kit import Batch, Cutout, Kit

MANIFEST = "manifest.json"


def _faces(
    batch: Batch,
    piece: Cutout,
    bleed: float,
    template: CardTemplate | None,
    picture_set: PictureSet,
) -> dict[str, str | None]:
    """Adds a piece's pictures to the set, and returns their file names."""

    def flat(name: str, drawing: Drawing) -> str:
        if template:
            return picture_set.add(name, template.picture(drawing, batch, piece.edge))
        cut = () if bleed else piece.outline
        return picture_set.add(
            name, Picture(drawing, batch.width, batch.height, piece.edge, cut, bleed)
        )

    stem, folded = file_stem(piece), piece.folded
    return {
        "front": flat(f"{stem}.png", piece.front),
        "back": piece.back and flat(f"{piece.id}-back.png", piece.back),
        "folded": folded
        and picture_set.add(f"{stem}-folded.png", Picture(*folded[:3], piece.edge)),
    }


def _entries(
    kit: Kit, bleed: float, template: CardTemplate | None, picture_set: PictureSet
) -> list[dict[str, Any]]:
    """Lists the pieces for the manifest. Pieces that look alike share an entry."""
    entries: dict[tuple[str | None, ...], dict[str, Any]] = {}
    for batch in kit.batches:
        for piece in batch.pieces:
            fitted = template if is_card(piece) else None
            faces, cut = _faces(batch, piece, bleed, fitted, picture_set), fitted or batch
            size = {"width": round(cut.width, 2), "height": round(cut.height, 2)}
            name = piece.alias or piece.name
            new = {"kind": piece.kind, "name": name, "count": 0, **size, **faces}
            entry = entries.setdefault(tuple(faces.values()), {**new, "ids": []})
            entry["count"] += 1
            entry["ids"].append(piece.id)
    return list(entries.values())


def files(
    kit: Kit, heading: dict[str, str], bleed: float, template: CardTemplate | None, painter: Painter
) -> Iterator[tuple[str, bytes]]:
    picture_set = PictureSet()
    pieces = _entries(kit, bleed, template, picture_set)
    yield from picture_set.files(painter)
    manifest = {
        "format": 1,
        **heading,
        "lang": kit.words.language,
        "unit": "mm",
        "dpi": painter.dpi,
        "bleed": bleed,
        "pieces": pieces,
        "pixels": {name: painter.pixels(picture) for name, picture in picture_set.pictures.items()},
    }
    yield MANIFEST, json.dumps(manifest, indent=2, ensure_ascii=False).encode() + b"\n"
