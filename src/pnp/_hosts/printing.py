"""Writes the files of a kit."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pnp._hosts import files, stamps
from pnp._hosts.art import art_for
from pnp._jobs.building import KitBuilder
from pnp._jobs.results import Build
from pnp._jobs.validation import Checked
from pnp._layouts.layout import Layout
from pnp._press.options import Options


def stems(paths: Sequence[Path]) -> list[str]:
    """Returns a different output name for each layout, even where letter case does not count."""
    wanted = [path.stem.strip(". ") or "board" for path in paths]
    natural = {stem.casefold() for stem in wanted}
    given: dict[str, str] = {}
    for stem in wanted:
        others = natural - {stem.casefold()} if stem.casefold() in given else ()
        names = files.numbered(stem)
        free = next(n for n in names if n.casefold() not in given and n.casefold() not in others)
        given[free.casefold()] = free
    return list(given.values())


class Printer:
    """Builds any number of layouts into one folder."""

    def __init__(
        self, options: Options, folder: Path, allow_invalid: bool, layouts: Sequence[Path]
    ) -> None:
        files.require_folder(folder)
        self._options, self._folder, self._allow_invalid = options, folder, allow_invalid
        self._press = KitBuilder(options, allow_invalid)
        self._guard = files.Guard([*layouts, *(options.art or ())])

    def has_parts_for(self, layout: Layout) -> bool:
        return self._press.has_parts_for(layout)

    def read_art(self, layout: Layout) -> None:
        """Reads the pictures that all layouts share, so that a bad one is refused at once."""
        if not layout.origin.pictures:
            self._press.gallery(layout)

    def _press_for(self, layout: Layout | None) -> KitBuilder:
        """Returns the shared press, or a new one for a layout from a zip with its own pictures."""
        if not (layout and layout.origin.pictures):
            return self._press
        options = replace(self._options, art=art_for(layout, self._options.art))
        return KitBuilder(options, self._allow_invalid)

    def build(self, checked: Checked, stem: str) -> Build:
        printed = self._press_for(checked.layout).kit(checked, self._folder, stem)
        pages = ((path, stamps.stamped(path, content)) for path, content in printed.files)
        written = files.write_all(pages, self._guard)
        for folder in filter(Path.is_dir, printed.page_folders):
            with suppress(OSError):
                self._remove_stale(folder, written)
        return printed.result(written)

    def _remove_stale(self, folder: Path, written: list[Path]) -> None:
        """Removes the pages and cut paths of an earlier build, which would pass for this one's."""
        formats = {path.suffix for path in written if path.parent == folder and path.stem.isdigit()}
        for path in list(folder.iterdir()):
            stale = path.suffix in formats or path.name.startswith("cut-")
            if (
                stale
                and not self._guard.protects(path)
                and stamps.is_ours(path)
                and not files.is_read_only(path)
            ):
                path.unlink()
