"""Selects the pieces that the `only` option asks for."""

from collections.abc import Iterable

from pnp._base.text import fold
from pnp._press.box import BOX, box_batches
from pnp._press.kit import Batch, Kit
from pnp._press.options import Options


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
