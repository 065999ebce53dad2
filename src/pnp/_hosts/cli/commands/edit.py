from pathlib import Path

import click

from pnp._hosts.cli import options, serving


@click.command("edit")
@click.argument("file", type=options.PATH, required=False)
@serving.port
@serving.no_browser
def command(file: Path | None, port: int | None, no_browser: bool) -> None:
    """Design a board in your browser.

    FILE need not exist yet. Without it, the app shows the boards in this folder.
    """
    serving.serve("design", file, port, no_browser)
