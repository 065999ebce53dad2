"""Writing a balanced layout beside the user's own."""

import os
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._base.pausing import finish
from pnp._base.resources import LAYOUTS
from pnp._games.loading import rewritten
from pnp._hosts import files
from pnp._hosts.finding import SUFFIXES
from pnp._hosts.reading import encoded
from pnp._jobs import balance
from pnp._jobs.results import Balanced
from pnp._play.series import Runner
from pnp._play.tally import Tally


def _taken(path: Path) -> PnpError:
    return PnpError(f"{path} exists already, and is left as it is. Choose another name with -o.")


def _write(source: Path, output: Path | None, text: bytes) -> Path:
    if output:
        if not files.write_new(output, text):
            raise _taken(output)
        return output
    folder = Path() if source.parent == LAYOUTS else source.parent
    paths = (folder / f"{stem}.yaml" for stem in files.numbered(f"{source.stem}-fair"))
    return next(path for path in paths if files.write_new(path, text))


def make_fair(goal: balance.Goal, output: Path | None, runner: Runner) -> Balanced:
    if output:  # refused now, not after the long wait
        if os.path.lexists(output):
            raise _taken(output)
        files.require_suffix(output, *SUFFIXES)
        files.require_folder(output.parent)
    outcome = finish(balance.run(goal, runner))
    source, text = Path(goal.layout.origin.file), rewritten(goal.layout, outcome.layout).origin.text

    def percent(tallies: dict[int, Tally]) -> dict[str, float]:
        return {str(n): round(100 * rate, 1) for n, rate in outcome.rates(tallies).items()}

    return Balanced(
        file=str(_write(source, output, encoded(text, source))),
        changes=tuple(outcome.changes()),
        before=percent(outcome.before),
        after=percent(outcome.after),
        reached=outcome.reached,
        level=goal.level,
    )
