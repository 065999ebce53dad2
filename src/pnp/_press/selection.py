"""Selects the pieces that the `only` option asks for, and says what that leaves out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp._base.text import fold
from pnp._press.box import BOX, box_batches
from pnp._press.kit import Batch, Kit
from pnp._press.options import Options


class Coverage(NamedTuple):
    """What a print has of a kit, and what it lacks. The sets hold parts and kinds of piece."""

    printed: set[str]
    missing: set[str]
    missing_titles: list[str]


def _parts_and_kinds(batches: Iterable[Batch]) -> set[str]:
    return {
        name for batch in batches for piece in batch.pieces for name in (batch.part, piece.kind)
    }


def coverage(kit: Kit, options: Options, printed: Sequence[Batch]) -> Coverage:
    """Compares the batches that are printed, and the documents, with those of the whole kit."""
    ids = {piece.id for batch in printed for piece in batch.pieces}
    replaced = {kit.replaces.get(batch.part) for batch in printed}
    batches = [
        batch
        for batch in kit.batches
        if batch.part not in replaced and any(piece.id not in ids for piece in batch.pieces)
    ]
    documents = [document for document in kit.documents if not options.wants(document.part)]
    titles = [*(each.title for each in documents), *(each.title for each in batches)]
    return Coverage(_parts_and_kinds(printed), _parts_and_kinds(batches), [*dict.fromkeys(titles)])


def selected(kit: Kit, options: Options) -> Iterable[Batch]:
    """Yields the batches to print. A name that is both a part's and a piece's means the part."""
    wanted = set(options.only) - {each.part for each in kit.documents}
    wanted -= {*kit.on_request, *(each.part for each in kit.batches)}
    for batch in kit.batches:
        if options.wants(batch.part):
            yield batch
        elif spares := [piece for piece in batch.pieces if {piece.id, fold(piece.name)} & wanted]:
            yield batch._replace(title=kit.words("pieces.spare"), pieces=spares)
    for part, make in kit.on_request.items():
        if part in options.only:
            yield from make()
    if BOX in options.only:
        yield from box_batches(kit, options)
