import re
from pathlib import Path

import click

from pnp._base.resources import ART
from pnp._base.text import counted
from pnp._hosts import files
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say


def _drawings(layout: str | None) -> dict[str, Path]:
    if layout is None:
        return {file.stem: file for file in ART.glob("*.svg")}
    from pnp._hosts import finding
    from pnp._hosts.reading import load_file
    from pnp._jobs.drawings import replaceable

    return replaceable(load_file(finding.one(layout)))


@click.command("art")
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.argument("layout", required=False)
def command(folder: Path, layout: str | None) -> None:
    """Copy out the drawings, to change for --art.

    With LAYOUT they are those of its theme, and one for each of its own cards and characters.
    Files that DIR has already are left as they are.
    """
    drawings = _drawings(layout).items()
    copied = [files.write_new(folder / f"{name}.svg", file.read_bytes()) for name, file in drawings]
    kept = f", and kept {counted(copied.count(False), 'file')} of yours" * (not all(copied))
    say(f"Copied {counted(sum(copied), 'drawing')} to {folder}{kept}.")
    given = [*filter(None, [layout]), "--art", str(folder)]
    # Double quotes are the ones that every system's shell understands.
    words = " ".join(f'"{each}"' if re.search(r"[^\w./\\:-]", each) else each for each in given)
    say(f"Change any of them, then run: pnp build {words}")
