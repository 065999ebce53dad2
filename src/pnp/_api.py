"""The Python API: the same jobs as the commands, with the same results as their `--json`."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._hosts import finding
from pnp._hosts.reading import check_file, load_file
from pnp._jobs import validation
from pnp._jobs.results import Build, Generated, Piece, Simulation, Validation
from pnp._layouts import layout as layouts
from pnp._layouts.problems import LayoutError, Problem

__all__ = [
    "Build", "Generated", "Layout", "LayoutError", "Piece", "PnpError", "Problem", "Simulation",
    "Validation", "build", "generate", "load", "simulate", "validate",
]  # fmt: skip

_Path = str | os.PathLike[str]


class Layout:
    """A layout that has been read. It may still break rules. Get one from `load`."""

    def __init__(self, read: layouts.Layout) -> None:
        self._read = read
        self.file = read.origin.file
        self.game = read.game
        self.name = read.name
        self.author = read.author
        self.notes = read.notes
        self.width = read.grid.width
        self.height = read.grid.height

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layout) and self._read == other._read

    def __hash__(self) -> int:
        return hash(self._read)

    def __repr__(self) -> str:
        return f"<pnp.Layout {self.game} {self.name!r}>"


def _read(layout: Layout | _Path) -> layouts.Layout:
    return layout._read if isinstance(layout, Layout) else load_file(finding.one(layout))


def _optional(path: _Path | None) -> Path | None:
    return None if path is None else Path(path)


def load(layout: _Path) -> Layout:
    """Read a file, or a bundled layout by its name. Raises LayoutError if it cannot be read."""
    return Layout(_read(layout))


def validate(layout: Layout | _Path, *, play: bool = True) -> Validation:
    """Every problem of a layout. An unreadable file is a problem too, not an exception."""
    if isinstance(layout, Layout):
        return validation.check(layout._read, play).result()
    return check_file(finding.one(layout), play).result()


def simulate(
    layout: Layout | _Path,
    *,
    games: int = 1000,
    players: int | None = None,
    seed: int = 1,
    jobs: int = 1,
    bots: Mapping[str, str] | None = None,
    record: _Path | None = None,
    report: _Path | None = None,
) -> Simulation:
    """Play bot games. With `jobs` above 1, call it under `if __name__ == "__main__":`."""
    from pnp._jobs import simulation
    from pnp._play.runner import Runner

    plan = simulation.plan(_read(layout), games, players, seed, bots or {}, _optional(report))
    with Runner(jobs) as runner:
        return simulation.run(plan, runner, _optional(record))


def generate(
    game: str,
    *,
    count: int = 1,
    seed: int | None = None,
    balance: float | None = None,
    players: int | None = None,
    output: _Path = ".",
    jobs: int = 1,
) -> list[Generated]:
    """Write new legal, playable layouts into the folder `output`."""
    from pnp._jobs import generation
    from pnp._play.runner import Runner

    order = generation.order(game, count, seed, balance, players)
    with Runner(jobs) as runner:
        return list(generation.run(order, Path(output), runner))


def build(
    layout: Layout | _Path,
    output: _Path = "output",
    *,
    play: bool = True,
    allow_invalid: bool = False,
    only: Sequence[str] = (),
    split: bool = False,
    paper: str = "a4",
    backs: str = "fold",
    flip: str = "long",
    back_offset: tuple[float, float] = (0, 0),
    bleed: float = 2,
    cell: float | None = None,
    ink: str = "full",
    lang: str = "en",
    art: _Path | None = None,
    format: str = "pdf",
    dpi: int = 300,
    cut_lines: bool = False,
) -> Build:
    """Write one layout's kit. Raises LayoutError if it breaks a rule, unless `allow_invalid`."""
    from pnp._hosts.printing import Printer, stems
    from pnp._press.options import Options

    options = Options(
        only=tuple(only.split(",") if isinstance(only, str) else only),
        split=split,
        paper=paper,
        backs=backs,
        flip=flip,
        back_offset=back_offset,
        bleed=bleed,
        cell=cell,
        ink=ink,
        lang=lang,
        art=_optional(art),
        format=format,
        dpi=dpi,
        cut_lines=cut_lines,
    )
    checked = validation.check(_read(layout), play)
    stem = stems([Path(checked.file)])[0]
    return Printer(options, Path(output), allow_invalid).build(checked, stem)
