"""Writes instructions for whoever makes the kit, for a copy shop, and for a cutting machine."""

from collections.abc import Sequence

from pnp._base.words import Words
from pnp._press import machines
from pnp._press.assembly_guide import ContentsRow, in_ranges
from pnp._press.impose import Sheet
from pnp._press.options import Options
from pnp._press.pack import around

_MOST_WIDTHS = 24


def _flip(words: Words, options: Options) -> str:
    return words(f"footer.flip-{options.flip}")


def for_shop(
    words: Words, options: Options, reading: int, card: int, sheets: Sequence[Sheet]
) -> list[str]:
    """Returns the order for a copy shop, if the kit is split into a paper file and a card file.

    `reading` and `card` are the numbers of pages in those files.
    """
    if not options.split:
        return []
    width, height = options.size
    sides = (
        words("shop.duplex", flip=_flip(words, options)) if options.duplex else words("shop.single")
    )
    lines = [
        words("shop.all", width=width, height=height, sides=sides, ink=words(f"shop.{options.ink}"))
    ]
    lines += [words("shop.paper", n=reading)] * bool(reading)
    lines += [words("shop.card", n=card)] * bool(card)
    for sheet in sheets:
        if (batch := sheet.grids[0].batch).alone and sheet.options.cutter == "none":
            lines.append(
                words("shop.board", width=batch.width, height=batch.height, bleed=options.bleed)
            )
    return lines


def for_machine(words: Words, sheets: Sequence[Sheet]) -> list[str]:
    """Returns the settings that the cutting machine's software needs."""
    cutters = {sheet.options.cutter for sheet in sheets}
    if "silhouette" in cutters:
        marks = {"inset": machines.INSET, "arm": machines.ARM, "thickness": machines.THICKNESS}
        return [words("machine.silhouette", **marks)]
    widths = [
        words(
            "machine.width",
            file=f"{n:02}.png",
            mm=round(around([f.box for f in s.faces()]).width, 1),
        )
        for n, s in enumerate(sheets, 1)
        if s.options.cutter == "cricut"
    ]
    if len(widths) > _MOST_WIDTHS:
        widths = [words("machine.by-dpi")]
    return [words("machine.cricut", widths=words.series(widths))] if widths else []


def steps(
    words: Words, options: Options, entries: Sequence[ContentsRow], sheets: Sequence[Sheet]
) -> list[str]:
    """Returns the steps of the assembly guide, from printing to cutting."""
    found = [words("cover.print", paper=options.paper_name)]
    if options.duplex:
        found.append(words("cover.duplex", flip=_flip(words, options)))
    else:
        found[0] += " " + words("cover.one-sided")
    if card := [page for entry in entries if entry.stock == "card" for page in entry.pages]:
        pages = in_ranges(card, words)
        found.append(words("cover.split") if options.split else words("cover.on-card", pages=pages))
    found += for_machine(words, sheets)
    if any(grid.hinged for sheet in sheets for grid in sheet.grids):
        found.append(words("machine.hinged"))
    if any(sheet.fold for sheet in sheets):
        found.append(words("cover.fold"))
    if any(sheet.options.cutter == "none" for sheet in sheets):
        found += [words("cover.glue"), words("cover.cut")]
    return found
