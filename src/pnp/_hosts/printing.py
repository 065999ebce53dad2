"""Writing a kit's files."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pnp._hosts import files
from pnp._jobs.building import Press
from pnp._jobs.results import Build
from pnp._jobs.validation import Checked
from pnp._layouts.layout import Layout
from pnp._press.options import Options


def stems(paths: Sequence[Path]) -> list[str]:
    """A different name for each layout's output, also where letter case does not count."""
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

    def __init__(self, options: Options, folder: Path, allow_invalid: bool = False) -> None:
        self._options, self._folder = options, folder
        self._press = Press(options, allow_invalid)

    def has_parts_for(self, layout: Layout) -> bool:
        return self._press.has_parts_for(layout)

    def build(self, checked: Checked, stem: str) -> Build:
        printed = self._press.kit(checked, self._folder, stem)
        written = files.write_all(printed.files)
        for folder in printed.page_folders:
            self._remove_stale(folder, written)
        return printed.result(written)

    def _remove_stale(self, folder: Path, written: list[Path]) -> None:
        """Pages left by a longer build would pass for part of this one."""
        ours = (
            rf"\d{{2,3}}\.{self._options.format}" + r"|cut-\d{2,3}\.svg" * self._options.cut_lines
        )
        if any(path.parent == folder for path in written):
            for path in set(folder.iterdir()).difference(written):
                if re.fullmatch(ours, path.name) and path.suffix != ".pdf":
                    with suppress(OSError):
                        path.unlink()
