"""Putting a kit's pages in order: the cover, the documents, then the sheets to cut."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from pnp._draw.scene import Drawing, Group, Page, placed
from pnp._press import cuts, instructions, qr, sheets
from pnp._press.choice import chosen
from pnp._press.cover import cover
from pnp._press.impose import PrintedSide, Sheet, impose
from pnp._press.kit import Kit
from pnp._press.making import Entry, making
from pnp._press.options import Options
from pnp._press.paper import Paper


@dataclass
class Volume:
    """The pages of one output file, whose name ends with `suffix`."""

    suffix: str
    transparent: bool = False  # If true, its pages are PNG pictures with no background.
    pages: list[Page] = field(default_factory=list)
    # Each comes with its page number.
    faces: list[tuple[int, PrintedSide]] = field(default_factory=list)
    cut_lines: list[tuple[int, cuts.Paths]] = field(default_factory=list)


class Bound(NamedTuple):
    """A kit's finished pages, grouped by file."""

    volumes: list[Volume]
    instructions: list[str]  # These are for a copy shop or a cutting machine.
    by_hand: list[str]  # These titles name the pieces that are too large for the machine.


class _Side(NamedTuple):
    """One side of a sheet of paper, before it gets its footer and page number."""

    drawing: Drawing
    titles: Sequence[str]
    stock: str = ""
    sheet: Sheet | None = None  # It is set if this side is the front of a sheet to cut.
    faces: Sequence[PrintedSide] = ()


def _blank(paper: Paper) -> _Side:
    return _Side(Group([]), [paper.words("sheet.blank")])


def _filled(sides: Iterable[_Side], paper: Paper) -> list[_Side]:
    """Adds a blank side if needed, so that in duplex the next section starts on a new sheet."""
    found = list(sides)
    return [*found, _blank(paper)] if paper.options.duplex and len(found) % 2 else found


def _documents(kit: Kit, paper: Paper, link: str) -> Iterator[_Side]:
    """Yields the pages to read. The set-up page gets a QR code if there is a link."""
    for document in kit.documents:
        if paper.options.wants(document.part):
            paper.options.require_reading_room()
            height, code = paper.body_height, list[Drawing]()
            if link and document.part == "setup":
                block = qr.invitation(link, paper.setter)
                height -= block.height + 3
                code = [placed([block.drawing], 0, height + 3)]
            first, *rest = document.pages(paper.setter, height)
            bodies = (paper.titled(document.title, b) for b in (Group([first, *code]), *rest))
            sides = (_Side(paper.document(body), [document.title], "paper") for body in bodies)
            yield from _filled(sides, paper)


def _titles(sheet: Sheet) -> list[str]:
    return list(dict.fromkeys(patch.batch.title for patch in sheet.patches))


def _cutting(sheet: Sheet, paper: Paper) -> list[_Side]:
    """Returns the front of a sheet of pieces, and in duplex its back too."""
    sides = [_Side(sheets.front(sheet, paper), _titles(sheet), "card", sheet, sheet.faces())]
    if backs := sheet.overleaf():
        sides.append(_Side(sheets.faces(backs, sheet.options), _titles(sheet), "card", None, backs))
    return _filled(sides, paper)


def _entries(sides: Sequence[_Side], first: int) -> list[Entry]:
    """Returns the table of contents. A blank side is listed with the side before it."""
    pages: dict[tuple[str, str], list[int]] = {}
    for index, side in enumerate(sides):
        owner = side if side.stock else sides[index - 1]
        for title in owner.titles:
            pages.setdefault((title, owner.stock), []).append(first + index)
    return [Entry(*key, numbers) for key, numbers in pages.items()]


def _front_matter(
    kit: Kit, paper: Paper, documents: list[_Side], card: list[_Side], cutting: list[Sheet]
) -> list[_Side]:
    """Returns the cover and the assembly guide."""
    paper.options.require_reading_room()
    picture = paper.whole_page(partial(cover, kit))
    front, length = _Side(picture, [kit.words("cover.title")], "paper"), 2
    # The guide lists page numbers that depend on its own length, so repeat until it is stable.
    while True:
        after = 1 if paper.options.split else length + len(documents) + 1
        entries = _entries(documents, length + 1) + _entries(card, after)
        pages = making(
            kit, paper, entries, instructions.steps(kit, paper.options, entries, cutting)
        )
        inside = (
            _Side(paper.document(page), [kit.words("cover.making")], "paper") for page in pages
        )
        sides = _filled([front, *inside], paper)
        if len(sides) <= length:
            return sides + [_blank(paper)] * (length - len(sides))
        length = len(sides)


def _volume(suffix: str, sides: Sequence[_Side], paper: Paper) -> Volume:
    """Adds footers, page numbers and bookmarks, and collects the paths for a cutting machine."""
    volume, words, seen = Volume(suffix), paper.words, set[str]()
    for number, side in enumerate(sides, 1):
        about = [words("game.title"), words.series(list(side.titles))]
        new = [title for title in side.titles if side.stock and title not in seen]
        seen.update(new)
        volume.faces += [(number, face) for face in side.faces]
        if (sheet := side.sheet) is None:
            volume.pages.append(paper.page(side.drawing, about, number, new, not side.faces))
            continue
        notes = list(dict.fromkeys(p.batch.note for p in sheet.patches if p.batch.note))
        marked = sheet.options.cutter == "silhouette"
        page = paper.page(side.drawing, about, number, new, False, notes, marked)
        if sheet.patches[0].batch.alone:
            trim = side.faces[0].box
            page = page._replace(trim=trim, bleed=trim.grown(sheet.options.bleed))
        volume.pages.append(page)
        if marked or paper.options.cut_lines:
            volume.cut_lines.append((number, cuts.paths(sheet, paper.options.size)))
    return volume


def _for_cricut(cutting: Sequence[Sheet]) -> Volume:
    """Returns the sheets as transparent pictures, which a Cricut prints and cuts itself."""
    volume = Volume("-cricut", transparent=True)
    for number, sheet in enumerate(cutting, 1):
        volume.pages.append(page := sheets.islands(sheet))
        volume.faces += [(number, face) for face in sheet.faces()]
        if sheet.options.cut_lines:
            volume.cut_lines.append((number, cuts.paths(sheet, (page.width, page.height))))
    return volume


def bind(kit: Kit, options: Options, link: str = "") -> Bound:
    """Lays out all the pages of a kit. `link` is what the QR code on the set-up page opens."""
    paper = Paper(options, kit.words, kit.theme, kit.name)
    cutting = impose(chosen(kit, options), options)
    pictured = [sheet for sheet in cutting if sheet.options.cutter == "cricut"]
    card = [side for sheet in cutting[len(pictured) :] for side in _cutting(sheet, paper)]
    reading = list(_documents(kit, paper, link))
    if options.wants("cover"):
        reading = _front_matter(kit, paper, reading, card, cutting) + reading
    files = [("-paper", reading), ("-card", card)] if options.split else [("", reading + card)]
    volumes = [*(_volume(*file, paper) for file in files), _for_cricut(pictured)]
    lines = instructions.for_shop(kit.words, options, len(reading), len(card), cutting)
    by_hand = (s for s in cutting if s.options.cutter != options.cutter)
    return Bound(
        [volume for volume in volumes if volume.pages],
        lines + instructions.for_machine(kit.words, cutting),
        list(dict.fromkeys(title for sheet in by_hand for title in _titles(sheet))),
    )
