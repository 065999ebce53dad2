from pathlib import Path

import click

from pnp._base.resources import ART
from pnp._base.text import counted
from pnp._hosts import files
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say


@click.command("art")
@click.argument("folder", type=options.PATH, metavar="DIR")
def command(folder: Path) -> None:
    """Copy out the drawings, to change for --art.

    Files that DIR has already are left as they are.
    """
    copied = [files.write_new(folder / file.name, file.read_bytes()) for file in ART.glob("*.svg")]
    kept = f", and kept {counted(copied.count(False), 'file')} of yours" * (not all(copied))
    say(f"Copied {counted(sum(copied), 'drawing')} to {folder}{kept}.")
    say(f"Change any of them, then run: pnp build --art {folder}")
