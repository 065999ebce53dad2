import textwrap

import click

from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say, say_json


@click.command("list")
@options.as_json
def command(as_json: bool) -> None:
    """Show the bundled layouts, and what each is for."""
    from pnp._jobs import bundled_layouts

    entries = bundled_layouts.entries()
    if as_json:
        say_json(entries)
        return
    for game in dict.fromkeys(entry.game for entry in entries):
        say(game)
        for entry in entries:
            if entry.game == game:
                lead = f"  {entry.name:<20}{entry.size:<7}"
                say(
                    textwrap.fill(
                        entry.notes, 100, initial_indent=lead, subsequent_indent=" " * len(lead)
                    )
                )
