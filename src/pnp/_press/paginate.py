"""Puts a kit's pages in order: the cover, the documents, then the sheets to cut."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pnp._base.words import Message
from pnp._draw.scene import Drawing, Group, Page, placed
from pnp._press import craft, cuts, instructions, qr, sheets
from pnp._press.assembly_guide import ContentsRow, Guide, cover_with_guide, guide_pages
from pnp._press.chapters import TitledPage
from pnp._press.cover import cover
from pnp._press.impose import PrintedSide, Sheet, impose
from pnp._press.kit import Kit
from pnp._press.options import Options
from pnp._press.paper import PageMaker
from pnp._press.quick import QuickKit, finished_pages
from pnp._press.selection import coverage, selected


@dataclass
class KitFile:
    """The pages of one output file, whose name ends with `suffix`."""

    suffix: str
    transparent: bool = False  # If true, its pages are PNG pictures with no background.
    pages: list[Page] = field(default_factory=list)
    # Each comes with its page number.
    faces: list[tuple[int, PrintedSide]] = field(default_factory=list)
    cut_lines: list[tuple[int, cuts.CutPaths]] = field(default_factory=list)


class Pagination(NamedTuple):
    """A kit's finished pages, grouped by file."""

    kit_files: list[KitFile]
    instructions: list[str]  # These are for a copy shop or a cutting machine.
    by_hand: list[str]  # These titles name the pieces that are too large for the machine.
    warnings: Sequence[Message]
    craft: craft.Craft
    title: str  # This names the game and the board.

    @property
    def pages(self) -> int:
        return sum(len(kit_file.pages) for kit_file in self.kit_files)


class _Side(NamedTuple):
    """One side of a sheet of paper, before it gets its footer and page number."""

    drawing: Drawing
    titles: Sequence[str]
    stock: str = ""
    sheet: Sheet | None = None  # It is set if this side is the front of a sheet to cut.
    faces: Sequence[PrintedSide] = ()


def _blank(page_maker: PageMaker) -> _Side:
    return _Side(Group([]), [page_maker.words("sheet.blank")])


def _padded(sides: Iterable[_Side], page_maker: PageMaker) -> list[_Side]:
    """Adds a blank side if needed, so that in duplex the next section starts on a new sheet."""
    found = list(sides)
    return [*found, _blank(page_maker)] if page_maker.options.duplex and len(found) % 2 else found


def _documents(kit: Kit, page_maker: PageMaker, link: str) -> Iterator[_Side]:
    """Yields the pages to read. The set-up page gets a QR code if there is a link."""
    for document in kit.documents:
        if page_maker.options.wants(document.part):
            page_maker.options.require_reading_room()
            height, code = page_maker.body_height, list[Drawing]()
            if link and document.part == "setup":
                block = qr.captioned_code(link, page_maker.setter)
                height -= block.height + 3
                code = [placed([block.drawing], 0, height + 3)]
            first, *rest = (
                page if isinstance(page, TitledPage) else TitledPage(document.title, page)
                for page in document.pages(page_maker.setter, height)
            )
            first = first._replace(drawing=Group([first.drawing, *code]))
            bodies = (page_maker.titled(*page) for page in (first, *rest))
            sides = (_Side(page_maker.document(body), [document.title], "paper") for body in bodies)
            yield from _padded(sides, page_maker)


def _titles(sheet: Sheet) -> list[str]:
    return list(dict.fromkeys(grid.batch.title for grid in sheet.grids))


def _sides_of(sheet: Sheet, page_maker: PageMaker) -> list[_Side]:
    """Returns the front of a sheet of pieces, and in duplex its back too."""
    sides = [_Side(sheets.front(sheet, page_maker), _titles(sheet), "card", sheet, sheet.faces())]
    if backs := sheet.duplex_backs():
        sides.append(_Side(sheets.faces(backs, sheet.options), _titles(sheet), "card", None, backs))
    return _padded(sides, page_maker)


def _entries(sides: Sequence[_Side], first: int) -> list[ContentsRow]:
    """Returns the table of contents. A blank side is listed with the side before it."""
    pages: dict[tuple[str, str], list[int]] = {}
    for index, side in enumerate(sides):
        owner = side if side.stock else sides[index - 1]
        for title in owner.titles:
            pages.setdefault((title, owner.stock), []).append(first + index)
    return [ContentsRow(*key, numbers) for key, numbers in pages.items()]


def _opening(kit: Kit, page_maker: PageMaker, guide: Guide) -> Iterator[_Side]:
    front, making = kit.words("cover.title"), kit.words("cover.making")
    if kit.compact:
        page = page_maker.document(cover_with_guide(kit, page_maker, guide))
        yield _Side(page, [front, making], "paper")
        return
    yield _Side(page_maker.whole_page(partial(cover, kit)), [front], "paper")
    for page in guide_pages(kit, page_maker, guide):
        yield _Side(page_maker.document(page), [making], "paper")


def _front_matter(
    kit: Kit, page_maker: PageMaker, documents: list[_Side], card: list[_Side], cutting: list[Sheet]
) -> list[_Side]:
    """Returns the cover and the assembly guide."""
    options, words = page_maker.options, kit.words
    options.require_reading_room()
    length = 1 if kit.compact else 2
    printed = [grid.batch for sheet in cutting for grid in sheet.grids]
    work, covered = craft.count(cutting), coverage(kit, options, printed)
    # The guide lists page numbers that depend on its own length, so repeat until it is stable.
    while True:
        after = 1 if options.split else length + len(documents) + 1
        entries = _entries(documents, length + 1) + _entries(card, after)
        steps = instructions.steps(words, options, entries, cutting)
        sides = _padded(_opening(kit, page_maker, Guide(entries, steps, work, covered)), page_maker)
        if len(sides) <= length:
            return sides + [_blank(page_maker)] * (length - len(sides))
        length = len(sides)


def _kit_file(suffix: str, sides: Sequence[_Side], page_maker: PageMaker) -> KitFile:
    """Adds footers, page numbers and bookmarks, and collects the paths for a cutting machine."""
    kit_file, words, seen = KitFile(suffix), page_maker.words, set[str]()
    for number, side in enumerate(sides, 1):
        about = [words("game.title"), words.series(list(side.titles))]
        new = [title for title in side.titles if side.stock and title not in seen]
        seen.update(new)
        kit_file.faces += [(number, face) for face in side.faces]
        if (sheet := side.sheet) is None:
            kit_file.pages.append(page_maker.page(side.drawing, about, number, new, not side.faces))
            continue
        notes = list(dict.fromkeys(p.batch.note for p in sheet.grids if p.batch.note))
        marked = sheet.options.cutter == "silhouette"
        page = page_maker.page(side.drawing, about, number, new, False, notes, marked)
        if sheet.grids[0].batch.alone:
            trim = side.faces[0].box
            page = page._replace(trim=trim, bleed=trim.grown(sheet.options.bleed))
        kit_file.pages.append(page)
        if marked or page_maker.options.cut_lines:
            kit_file.cut_lines.append((number, cuts.paths(sheet, page_maker.options.size)))
    return kit_file


def _for_cricut(cutting: Sequence[Sheet]) -> KitFile:
    """Returns the sheets as transparent pictures, which a Cricut prints and cuts itself."""
    kit_file = KitFile("-cricut", transparent=True)
    for number, sheet in enumerate(cutting, 1):
        kit_file.pages.append(page := sheets.pieces_only(sheet))
        kit_file.faces += [(number, face) for face in sheet.faces()]
        if sheet.options.cut_lines:
            kit_file.cut_lines.append((number, cuts.paths(sheet, (page.width, page.height))))
    return kit_file


def _title(kit: Kit | QuickKit) -> str:
    return f"{kit.words('game.title')}: {kit.name}"


def paginate(kit: Kit, options: Options, link: str = "") -> Pagination:
    """Lays out all the pages of a kit. `link` is what the QR code on the set-up page opens."""
    page_maker = PageMaker(options, kit.words, kit.palette, kit.name)
    cutting = impose(selected(kit, options), options)
    pictured = [sheet for sheet in cutting if sheet.options.cutter == "cricut"]
    card = [side for sheet in cutting[len(pictured) :] for side in _sides_of(sheet, page_maker)]
    reading = list(_documents(kit, page_maker, link))
    if options.wants("cover"):
        reading = _front_matter(kit, page_maker, reading, card, cutting) + reading
    files = [("-paper", reading), ("-card", card)] if options.split else [("", reading + card)]
    kit_files = [*(_kit_file(*file, page_maker) for file in files), _for_cricut(pictured)]
    lines = instructions.for_shop(kit.words, options, len(reading), len(card), cutting)
    by_hand = (s for s in cutting if s.options.cutter != options.cutter)
    return Pagination(
        [kit_file for kit_file in kit_files if kit_file.pages],
        lines + instructions.for_machine(kit.words, cutting),
        list(dict.fromkeys(title for sheet in by_hand for title in _titles(sheet))),
        [*kit.warnings, *page_maker.setter.warnings],
        craft.count(cutting),
        _title(kit),
    )


def paginate_quick(kit: QuickKit, options: Options) -> Pagination:
    """Returns a quick kit's pages, which are one file."""
    kit_file = KitFile("-quick", pages=finished_pages(kit, options))
    return Pagination([kit_file], [], [], kit.warnings, craft.Craft(), _title(kit))
