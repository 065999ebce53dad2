import json

import click

from pnp._hosts.cli.terminal import say


@click.command("schema")
def command() -> None:
    """Print the layout format as JSON Schema."""
    from pnp._games.loading import json_schema

    say(json.dumps(json_schema(), indent=2))
