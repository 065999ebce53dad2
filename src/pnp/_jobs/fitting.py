"""Fits a layout's kit onto the chosen paper, or says which option would make it fit."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import cast

from pnp._base.text import fold
from pnp._base.words import Message, Words
from pnp._games import GAMES, loading
from pnp._games.protocol import QuickKitPart
from pnp._games.wording import words_for
from pnp._jobs import bundled_layouts, links
from pnp._jobs.audiences import audience_in_words
from pnp._layouts.layout import Layout
from pnp._layouts.writer import dump
from pnp._press.impose import impose
from pnp._press.kit import Kit
from pnp._press.options import OptionError, Options
from pnp._press.paginate import Pagination, paginate, paginate_quick
from pnp._press.paper import TooLarge
from pnp._press.quick import QuickKit
from pnp._press.selection import selected


def with_printed_name(layout: Layout, language: str) -> Layout:
    """Gives a bundled board its printed name and notes in this language.

    Any other layout is returned as it is.
    """
    words, stem = Words(language, GAMES[layout.game].folder), fold(layout.name)
    name, notes = f"boards.{stem}.name", f"boards.{stem}.notes"
    if not words.knows(name) or bundled_layouts.load_bundled(stem).notes != layout.notes:
        return layout
    return replace(layout, name=words(name), notes=words(notes))


def _kit(layout: Layout, options: Options) -> Kit:
    if (options.cell or 0) > max(options.size):
        raise TooLarge(Message("too-large.cell"))
    game = GAMES[layout.game]
    words = words_for(layout, options.lang)
    made = game.kit.kit(with_printed_name(layout, options.lang), options, words)
    return made._replace(audience=audience_in_words(layout, words))


def _link(layout: Layout, url: str | None) -> str:
    """Returns the QR code's link. It leaves out the notes, to keep the code easy to scan."""
    if url is None:
        return ""
    return links.link(url, dump(loading.entries(replace(layout, notes=""))), "companion")


def kinds_of_kit(layout: Layout) -> tuple[str, ...]:
    return ("quick", "full") if hasattr(GAMES[layout.game].kit, "quick_kit") else ("full",)


def _quick_kit(layout: Layout, options: Options) -> QuickKit:
    if "quick" not in kinds_of_kit(layout):
        raise OptionError("quick", Message("missing-part.quick"))
    part = cast(QuickKitPart[Layout], GAMES[layout.game].kit)
    named, words = with_printed_name(layout, options.lang), words_for(layout, options.lang)
    return part.quick_kit(named, options, words, _link(layout, options.link))


@contextmanager
def _explained(layout: Layout, options: Options) -> Iterator[None]:
    """Turns `TooLarge` into an `OptionError` that says how to make the kit fit."""
    smallest = GAMES[layout.game].kit.SMALLEST_CELL
    if options.cell is not None and options.cell < smallest:
        message = Message(
            "option.cell-too-small", file=layout.origin.file, cell=options.cell, smallest=smallest
        )
        raise OptionError("cell", message)
    try:
        yield
    except TooLarge as error:
        option, cure = _cure(layout, options, smallest)
        message = Message(
            "too-large.for-paper",
            file=layout.origin.file,
            paper=options.paper_name,
            what=error.what,
            cure=cure,
        )
        raise OptionError(option, message) from error


def kit(layout: Layout, options: Options) -> Kit:
    """Returns the layout's pieces and documents, before they are put on pages."""
    with _explained(layout, options):
        return _kit(layout, options)


def paginated(layout: Layout, options: Options) -> Pagination:
    """Returns the kit's finished pages, grouped by file."""
    if options.quick:
        return paginate_quick(_quick_kit(layout, options), options)
    with _explained(layout, options):
        return paginate(_kit(layout, options), options, _link(layout, options.link))


def _fits(layout: Layout, options: Options) -> bool:
    try:
        impose(selected(_kit(layout, options), options), options)
    except TooLarge:
        return False
    return True


def _largest_that_fits(layout: Layout, options: Options, option: str, least: float) -> float | None:
    """Finds the option's largest value at which the kit fits, to 0.1 mm, by binary search."""

    def fits(mm: float) -> bool:
        if option == "back-offset":
            return _fits(layout, replace(options, back_offset=(mm, mm)))
        return _fits(
            layout, replace(options, cell=mm) if option == "cell" else replace(options, bleed=mm)
        )

    if not fits(least):
        return None
    low, high = round(least * 10), round(max(options.size) * 10)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if fits(middle / 10) else (low, middle)
    return low / 10


def _cure(layout: Layout, options: Options, smallest_cell: float) -> tuple[str, Message]:
    """Returns the name of an option that would make the kit fit, and a sentence that says how."""
    advice: dict[str, Callable[[float], Message]] = {
        "cell": lambda mm: Message("too-large.largest-cell", mm=mm),
        "bleed": lambda mm: Message("too-large.largest-bleed", mm=mm),
        "back-offset": lambda mm: Message("too-large.largest-offset", mm=mm),
    }
    # The cell size is tried first only if the user chose one.
    for option in ("bleed", "back-offset", "cell") if options.cell is None else advice:
        least = smallest_cell if option == "cell" else 0
        if (mm := _largest_that_fits(layout, options, option, least)) is not None:
            return option, advice[option](mm)
    plain = replace(options, bleed=Options.bleed, back_offset=Options.back_offset)
    if plain != options:
        option, cure = _cure(layout, plain, smallest_cell)
        return option, Message("too-large.with-defaults", cure=cure)
    return "paper", Message("too-large.larger-paper")
