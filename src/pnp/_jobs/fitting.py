"""Laying a kit out on the paper, or saying what would fit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from pnp._base.text import fold
from pnp._base.words import Words
from pnp._games import GAMES, loading
from pnp._jobs import catalogue, links
from pnp._layouts.layout import Layout
from pnp._layouts.writer import dump
from pnp._press.bind import Bound, bind
from pnp._press.choice import chosen
from pnp._press.impose import impose
from pnp._press.kit import Kit
from pnp._press.options import OptionError, Options
from pnp._press.paper import TooLarge


def for_the_table(layout: Layout, language: str) -> Layout:
    """A bundled board has a name in each language, and other notes than `pnp list` shows."""
    words, stem = Words(language, GAMES[layout.game].folder), fold(layout.name)
    name, notes = f"boards.{stem}.name", f"boards.{stem}.notes"
    if not words.knows(name) or catalogue.load_bundled(stem).notes != layout.notes:
        return layout
    return replace(layout, name=words(name), notes=words(notes))


def _kit(layout: Layout, options: Options) -> Kit:
    if (options.cell or 0) > max(options.size):
        raise TooLarge("a cell")
    game = GAMES[layout.game]
    words = Words(options.lang, game.folder)
    return game.kit.kit(for_the_table(layout, options.lang), options, words)


def _link(layout: Layout, url: str | None) -> str:
    """Without the notes, which would only make the code harder to read."""
    if url is None:
        return ""
    return links.link(url, dump(loading.entries(replace(layout, notes=""))), "companion")


@contextmanager
def _explained(layout: Layout, options: Options) -> Iterator[None]:
    smallest = GAMES[layout.game].kit.SMALLEST_CELL
    if options.cell is not None and options.cell < smallest:
        raise OptionError(
            "cell",
            f"{layout.origin.file}: --cell {options.cell:g} leaves no room for legible print. "
            f"The smallest is --cell {smallest:g}.",
        )
    try:
        yield
    except TooLarge as error:
        option, cure = _cure(layout, options, smallest)
        cause = f"{layout.origin.file}: {options.paper_name} paper is too small for {error}."
        raise OptionError(option, f"{cause} {cure}") from error


def kit(layout: Layout, options: Options) -> Kit:
    with _explained(layout, options):
        return _kit(layout, options)


def bound(layout: Layout, options: Options) -> Bound:
    with _explained(layout, options):
        return bind(_kit(layout, options), options, _link(layout, options.link))


def _fits(layout: Layout, options: Options) -> bool:
    try:
        impose(chosen(_kit(layout, options), options), options)
    except TooLarge:
        return False
    return True


def _cure(layout: Layout, options: Options, smallest: float) -> tuple[str, str]:
    """Return the name of an option that would make the kit fit, and a sentence that says how."""
    ways: list[tuple[str, float, Callable[[float], Options]]] = [
        ("--bleed {:g}", 0, lambda mm: replace(options, bleed=mm)),
        ("--back-offset {0:g},{0:g}", 0, lambda mm: replace(options, back_offset=(mm, mm))),
    ]
    by_cell = ("--cell {:g}", smallest, lambda mm: replace(options, cell=mm))
    ways.insert(len(ways) if options.cell is None else 0, by_cell)
    for option, least, changed in ways:
        if _fits(layout, changed(least)):
            low, high = round(least * 10), round(max(options.size) * 10)  # in tenths of a mm
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (middle, high) if _fits(layout, changed(middle / 10)) else (low, middle)
            name = option.split()[0].removeprefix("--")
            return name, f"The largest that fits is {option.format(low / 10)}."
    plain = replace(options, bleed=Options.bleed, back_offset=Options.back_offset)
    if plain != options:
        name, cure = _cure(layout, plain, smallest)
        return name, f"With the usual bleed and no offset: {cure}"
    return "paper", "Use larger paper."
