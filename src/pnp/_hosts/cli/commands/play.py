from pathlib import Path

import click

from pnp._hosts.cli import options, serving


@click.command("play")
@click.argument("layout", type=options.PATH, required=False)
@serving.port
@serving.no_browser
def command(layout: Path | None, port: int | None, no_browser: bool) -> None:
    """Play a board in your browser, with friends or against bots.

    LAYOUT is a file, or a name from 'pnp list'.
    """
    from pnp._hosts.reading import load_file
    from pnp._jobs import bundled_layouts

    if layout and (layout.exists() or str(layout) not in bundled_layouts.bundled()):
        load_file(layout)  # This says what is wrong with it before a browser opens.
    serving.serve("play", layout, port, no_browser)
