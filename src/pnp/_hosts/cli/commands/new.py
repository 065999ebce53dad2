from pathlib import Path

import click

from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._hosts import files
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say


@click.command("new")
@click.argument("game")
@click.argument("file", type=options.PATH)
def command(game: str, file: Path) -> None:
    """Write a commented, valid layout to start from.

    GAME is one of those in 'pnp list'.
    """
    from pnp._games import game_named

    if not files.write_new(file, game_named(game).starter.encode()):
        raise PnpError(Message("disk.exists", path=file))
    say(f"Wrote {file}. Change it in a text editor or with 'pnp edit', then try 'pnp validate'.")
