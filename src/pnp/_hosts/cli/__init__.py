"""The `pnp` command. Each subcommand is a file in `commands`."""

from importlib import import_module
from typing import Any

import click

from pnp._base import garbage
from pnp._base.text import quoted, suggest
from pnp._base.words import Message
from pnp._hosts.cli.failures import plain_failures

_COMMANDS = (
    "build", "validate", "simulate", "replay", "balance", "generate", "book", "new", "list",
    "preview", "calibrate", "export", "art", "schema", "edit", "play",
)  # fmt: skip


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            hint = suggest(cmd_name, _COMMANDS)
            ctx.fail(Message("usage.no-command", name=quoted(cmd_name), hint=hint))
        command: click.Command = import_module(f"{__name__}.commands.{cmd_name}").command
        return command

    def make_context(self, *args: Any, **extra: Any) -> click.Context:
        with plain_failures():
            return super().make_context(*args, **extra)

    def invoke(self, ctx: click.Context) -> Any:
        with plain_failures(ctx):
            return super().invoke(ctx)


@click.group("pnp", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pnp-kits")
def main() -> None:
    """Check, playtest and print board games.

    Start with 'pnp build'. A LAYOUT is a YAML file, a folder of them, or a name from 'pnp list'.
    """
    garbage.collect_rarely()
