"""Putting a kit's pages in order: the cover, the documents, then the sheets to cut."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pnp._draw.scene import Drawing, Group, Page
from pnp._press import sheets
from pnp._press.cover import Entry, cover
from pnp._press.impose import Face, Sheet, impose
from pnp._press.kit import Kit
from pnp._press.options import Options
from pnp._press.paper import Paper


@dataclass
class Volume:
    """The pages of one file."""

    suffix: str
    pages: list[Page] = field(default_factory=list)
    faces: list[tuple[int, Face]] = field(default_factory=list)  # with their page numbers
    cut_lines: list[tuple[int, Page]] = field(default_factory=list)


class _Binder:
    def __init__(self, paper: Paper) -> None:
        self._paper = paper
        self.entries: dict[tuple[str, str], list[int]] = {}

    def add(self, volume: Volume, drawing: Drawing, titles: Sequence[str], stock: str = "") -> int:
        number, words = len(volume.pages) + 1, self._paper.words
        new = [title for title in titles if stock and (title, stock) not in self.entries]
        for title in titles if stock else ():
            self.entries.setdefault((title, stock), []).append(number)
        about = [words("game.title"), words.series(list(titles))]
        volume.pages.append(self._paper.page(drawing, about, number, new))
        return number

    def fill_sheet(self, volume: Volume) -> None:
        """Two-sided, what comes next starts on a sheet of its own."""
        if self._paper.options.duplex and len(volume.pages) % 2:
            self.add(volume, Group([]), [self._paper.words("sheet.blank")])

    def add_sheet(self, volume: Volume, sheet: Sheet) -> None:
        paper = self._paper
        titles = list(dict.fromkeys(patch.batch.title for patch in sheet.patches))
        number = self.add(volume, sheets.front(sheet, paper), titles, "card")
        volume.faces += [(number, face) for face in sheet.faces()]
        volume.cut_lines.append((number, sheets.cut_lines(sheet, paper.width, paper.height)))
        if paper.options.duplex and (backs := sheet.overleaf(paper.options)):
            self.add(volume, sheets.faces(backs, paper.options.bleed), titles, "card")
            volume.faces += [(number + 1, face) for face in backs]
        self.fill_sheet(volume)


def bind(kit: Kit, options: Options) -> list[Volume]:
    words, cutting = kit.words, impose(kit.batches, options)
    paper = Paper(options, words, kit.theme, kit.name)
    binder = _Binder(paper)
    reading = Volume("-paper" if options.split else "")
    card = Volume("-card") if options.split else reading
    if options.wants("cover"):
        binder.add(reading, Group([]), [words("cover.title")])  # drawn when the pages are known
        binder.fill_sheet(reading)
    for document in kit.documents:
        if options.wants(document.part):
            for body in document.pages(paper.setter, paper.body_height):
                drawing = paper.document(paper.titled(document.title, body))
                binder.add(reading, drawing, [document.title], "paper")
            binder.fill_sheet(reading)
    for sheet in cutting:
        binder.add_sheet(card, sheet)
    if options.wants("cover"):
        entries = [Entry(*key, pages) for key, pages in binder.entries.items()]
        drawing = Group([paper.document(cover(kit, paper, entries)), reading.pages[0].drawing])
        reading.pages[0] = Page(paper.width, paper.height, drawing, [words("cover.title")])
    return [volume for volume in ([reading, card] if options.split else [reading]) if volume.pages]
