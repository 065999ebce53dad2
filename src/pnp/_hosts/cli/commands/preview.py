import sys
from pathlib import Path

import click

from pnp._base.text import counted
from pnp._hosts import files
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say


@click.command("preview")
@click.argument("layout")
@options.output("FILE.svg|.png", None, "output/STEM.png")
def command(layout: str, output: Path | None) -> None:
    """Draw a board, with its problems marked."""
    from pnp._hosts import finding
    from pnp._hosts.reading import check_file
    from pnp._jobs.preview import preview

    path = finding.one(layout)
    output = output or Path("output", f"{path.stem}.png")
    files.require_suffix(output, ".svg", ".png")
    files.Guard([path]).claim(output)
    checked = check_file(path, play=False)
    files.write(output, preview(checked.readable(), checked.problems, output.suffix.lower()))
    marked = (
        f", with {counted(len(checked.problems), 'problem')} marked" if checked.problems else ""
    )
    say(f"Wrote {output}{marked}.")
    sys.exit(checked.status)
