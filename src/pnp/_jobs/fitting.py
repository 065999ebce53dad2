"""Laying a kit out on the paper, or saying what would fit."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._base.resources import LAYOUTS
from pnp._games import GAMES
from pnp._layouts.layout import Layout
from pnp._press.bind import Volume, bind
from pnp._press.impose import TooLarge, impose
from pnp._press.kit import Kit
from pnp._press.options import Options
from pnp._press.words import Words


def _kit(layout: Layout, options: Options) -> Kit:
    if (options.cell or 0) > max(options.size):
        raise TooLarge("a cell")
    game = GAMES[layout.game]
    return game.kit.kit(layout, options, Words(options.lang, game.folder))


def volumes(layout: Layout, options: Options) -> list[Volume]:
    smallest = GAMES[layout.game].kit.SMALLEST_CELL
    if options.cell is not None and options.cell < smallest:
        raise PnpError(
            f"{layout.origin.file}: --cell {options.cell:g} leaves no room for legible print. "
            f"The smallest is --cell {smallest:g}."
        )
    if options.lang != Options.lang and Path(layout.origin.file).parent == LAYOUTS:
        layout = replace(layout, notes="")  # ours are in English
    try:
        return bind(_kit(layout, options), options)
    except TooLarge as error:
        raise PnpError(
            f"{layout.origin.file}: {options.paper.title()} paper is too small for {error}. "
            + _cure(layout, options, smallest)
        ) from error


def _fits(layout: Layout, options: Options) -> bool:
    try:
        impose(_kit(layout, options).batches, options)
    except TooLarge:
        return False
    return True


def _cure(layout: Layout, options: Options, smallest: float) -> str:
    ways: list[tuple[str, float, Callable[[float], Options]]] = [
        ("--bleed {:g}", 0, lambda mm: replace(options, bleed=mm)),
        ("--back-offset {0:g},{0:g}", 0, lambda mm: replace(options, back_offset=(mm, mm))),
    ]
    if options.cell is not None:
        ways.insert(0, ("--cell {:g}", smallest, lambda mm: replace(options, cell=mm)))
    for option, least, changed in ways:
        if _fits(layout, changed(least)):
            low, high = round(least * 10), round(max(options.size) * 10)  # in tenths of a mm
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (middle, high) if _fits(layout, changed(middle / 10)) else (low, middle)
            return f"The largest that fits is {option.format(low / 10)}."
    plain = replace(options, bleed=Options.bleed, back_offset=Options.back_offset)
    if plain != options:
        return f"With the usual bleed and no offset: {_cure(layout, plain, smallest)}"
    return "Use larger paper."
