"""Makes a kit's files in memory, as paths and bytes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pnp._base.catalogues import BOLD
from pnp._base.errors import PnpError
from pnp._base.text import fold, one_line, quoted
from pnp._base.words import Message
from pnp._draw.fonts import missing_glyphs
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Page
from pnp._draw.sketch import render_sketch
from pnp._games import GAMES, loading
from pnp._jobs import fitting, part_names
from pnp._jobs.drawings import gallery_for
from pnp._jobs.results import Build, Piece
from pnp._jobs.validation import Checked
from pnp._layouts.layout import Layout
from pnp._press.options import Options
from pnp._press.paginate import KitFile


def glyph_warnings(layout: Layout) -> list[Message]:
    """Warns of each text in the layout that has letters which the font lacks."""
    return [
        Message(
            "font.missing-glyphs",
            file=layout.origin.file,
            letters=quoted("".join(missing)),
            key=key,
        )
        for key, value in loading.entries(layout).items()
        if (missing := missing_glyphs(str(value)))
    ]


def _svg(page: Page, gallery: Gallery) -> bytes:
    # This import comes late, because svgwrite would slow the start of every PDF build.
    from pnp._draw.svg import render_svg

    return render_svg(page, gallery)


class LaidOutKit(NamedTuple):
    """A kit whose pages are laid out. Each file is drawn only when it is asked for."""

    files: Iterator[tuple[Path, bytes]]
    page_folders: list[Path]  # These hold its single pages and cut paths.
    # This describes the kit, given the files that were written.
    result: Callable[[Sequence[Path]], Build]
    sketches: Iterator[str]  # These are its pages, for the app's preview.


class KitBuilder:
    """Builds any number of kits with the same options. It names files, but never opens them."""

    def __init__(self, options: Options, allow_invalid: bool = False) -> None:
        self._options = options = replace(options, only=tuple(map(fold, options.only)))
        self._allow_invalid = allow_invalid
        self._galleries: dict[tuple[object, ...], Gallery] = {}

    def gallery(self, layout: Layout) -> Gallery:
        """Returns one gallery for all layouts with the same drawings, so each is read once."""
        key = layout.game, layout.theme, *GAMES[layout.game].parts.own_drawings(layout)
        if key not in self._galleries:
            options = self._options
            self._galleries[key] = gallery_for(layout, options.art, options.ink == "low")
        return self._galleries[key]

    def has_parts_for(self, layout: Layout) -> bool:
        """Tells whether the `only` option selects anything in this layout's kit."""
        return part_names.selects_something(layout, self._options)

    def kit(self, checked: Checked, folder: Path, stem: str) -> LaidOutKit:
        """Lays out a kit, whose files are named after `stem` and belong in `folder`."""
        layout = checked.readable() if self._allow_invalid else checked.legal()
        options, gallery = self._options, self.gallery(layout)
        if (
            not self.has_parts_for(layout)
            or not (kit := fitting.paginated(layout, options)).kit_files
        ):
            contents = part_names.contents(layout, options)
            raise PnpError(
                Message(
                    "selection.nothing", file=checked.file, names=options.only, contents=contents
                )
            )
        kit_files = kit.kit_files
        targets = [
            folder / f"{stem}{kit_file.suffix}{'.pdf' * (self._format(kit_file) == 'pdf')}"
            for kit_file in kit_files
        ]
        outputs = list(zip(kit_files, targets, strict=True))

        def result(written: Sequence[Path]) -> Build:
            return Build(
                layout=checked.file,
                file=str(targets[0]),
                files=tuple(map(str, written)),
                pages=kit.pages,
                craft=kit.craft.figures(),
                pieces=tuple(piece for pair in outputs for piece in _pieces(*pair)),
                playable=checked.playable,
                problems=tuple(
                    replace(problem, severity="warning") for problem in checked.problems
                ),
                warnings=(
                    *glyph_warnings(layout),
                    *kit.warnings,
                    *gallery.warnings,
                    *gallery.quality_warnings(),
                    *(
                        Message("too-large.for-machine", file=checked.file, title=title)
                        for title in kit.by_hand
                    ),
                ),
                instructions=tuple(one_line(line.replace(BOLD, "")) for line in kit.instructions),
            )

        return LaidOutKit(
            (file for pair in outputs for file in self._files(kit.title, gallery, *pair)),
            [self._pages_folder(*pair) for pair in outputs],
            result,
            (render_sketch(page, gallery) for kit_file in kit_files for page in kit_file.pages),
        )

    def _format(self, kit_file: KitFile) -> str:
        return "png" if kit_file.transparent else self._options.format

    def _pages_folder(self, kit_file: KitFile, target: Path) -> Path:
        return target.with_suffix("") if self._format(kit_file) == "pdf" else target

    def _files(
        self, title: str, gallery: Gallery, kit_file: KitFile, target: Path
    ) -> Iterator[tuple[Path, bytes]]:
        """Yields a PDF or one file for each page, and then the paths for a cutting machine."""
        options = self._options
        pdf = partial(render_pdf, kit_file.pages, gallery, title, options.lang, options.duplex)
        if self._format(kit_file) == "pdf":
            yield target, pdf()
        elif self._format(kit_file) == "png":
            from pnp._draw.png import render_pngs  # The site lacks pypdfium2.

            pictures = render_pngs(pdf(), options.dpi, kit_file.transparent)
            yield from ((target / f"{n:02}.png", png) for n, png in enumerate(pictures, 1))
        else:
            for number, page in enumerate(kit_file.pages, 1):
                yield target / f"{number:02}.svg", _svg(page, gallery)
        for number, paths in kit_file.cut_lines:
            path = self._pages_folder(kit_file, target) / f"cut-{number:02}.svg"
            yield path, _svg(paths.page(), Gallery())
            if options.cutter == "silhouette":
                yield path.with_suffix(".dxf"), paths.dxf()


def _pieces(kit_file: KitFile, target: Path) -> Iterator[Piece]:
    """Yields where each side of each piece is printed, for the build's result."""
    for page, face in kit_file.faces:
        x, y, width, height = (round(mm, 3) for mm in face.box)
        yield Piece(
            id=face.piece.id,
            kind=face.piece.kind,
            name=face.piece.name,
            side=face.side,
            file=str(target),
            page=page,
            box=(x, y, width, height),
        )
