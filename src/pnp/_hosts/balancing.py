"""Writes a balanced copy of a layout beside the user's own."""

import os
from pathlib import Path
from zipfile import is_zipfile

from pnp._base.errors import PnpError
from pnp._base.pausing import finish
from pnp._base.resources import LAYOUTS
from pnp._base.words import Message
from pnp._games import checking
from pnp._games.loading import rewritten
from pnp._hosts import files
from pnp._hosts.reading import encoded
from pnp._jobs import balance
from pnp._jobs.results import Balanced
from pnp._play.series import Runner
from pnp._play.tally import Tally


def _exists_error(path: Path) -> PnpError:
    return PnpError(Message("disk.output-exists", path=path))


def _write(source: Path, output: Path | None, text: str) -> Path:
    """Writes the copy. The copy of a board's zip is a zip too, unless `output` is a layout file."""
    suffix = output.suffix.lower() if output else ".zip" if is_zipfile(source) else ".yaml"
    content = text.encode() if is_zipfile(source) and suffix != ".zip" else encoded(text, source)
    if output:
        if not files.write_new(output, content):
            raise _exists_error(output)
        return output
    folder = Path() if source.parent == LAYOUTS else source.parent
    stem = files.usable_stem(source.stem, len("-fair-999.yaml"))
    paths = (folder / f"{free}{suffix}" for free in files.numbered(f"{stem}-fair"))
    return next(path for path in paths if files.write_new(path, content))


def make_fair(goal: balance.Goal, output: Path | None, runner: Runner) -> Balanced:
    """Searches for a balanced layout, checks that it is playable, and writes it."""
    source = Path(goal.layout.origin.file)
    if output:  # A bad path is refused now, not after the long search.
        if os.path.lexists(output):
            raise _exists_error(output)
        files.require_suffix(output, ".yaml", ".yml", *[".zip"] * is_zipfile(source))
        files.require_folder(output.parent)
    result = finish(balance.run(goal, runner))
    fair = rewritten(goal.layout, result.layout)
    problem = checking.unplayable(fair)

    def percent(tallies: dict[int, Tally]) -> dict[str, float]:
        return {str(n): round(100 * rate, 1) for n, rate in result.rates(tallies).items()}

    return Balanced(
        file=str(_write(source, output, fair.origin.text)),
        changes=tuple(result.changes()),
        before=percent(result.before),
        after=percent(result.after),
        reached=result.reached,
        level=goal.level,
        playable=problem is None,
        problems=(problem,) if problem else (),
    )
