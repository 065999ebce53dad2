import textwrap
from dataclasses import asdict

import click

from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say, say_json


@click.command("list")
@options.as_json
def command(as_json: bool) -> None:
    """Show the bundled layouts, and who each is for."""
    from pnp._games.wording import words_for
    from pnp._jobs import bundled_layouts
    from pnp._jobs.audiences import audience, audience_in_words

    entries = bundled_layouts.entries()
    layouts = {entry.name: bundled_layouts.load_bundled(entry.name) for entry in entries}
    if as_json:
        say_json([asdict(entry) | {"audience": audience(layouts[entry.name])} for entry in entries])
        return
    for game in dict.fromkeys(entry.game for entry in entries):
        say(game)
        for entry in entries:
            if entry.game == game:
                lead, layout = f"  {entry.name:<20}{entry.size:<7}", layouts[entry.name]
                # An old terminal may have neither the middle dot nor the no-break space.
                line = audience_in_words(layout, words_for(layout)).replace(" ·", ",")
                say(lead + " ".join(line.split()))
                indent = " " * len(lead)
                say(
                    textwrap.fill(entry.notes, 100, initial_indent=indent, subsequent_indent=indent)
                )
