"""Prints to the terminal. All output goes through here, so a user's text cannot control it."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict

import click

from pnp._base.text import harmless

_COLOURS = {"error": "red", "warning": "yellow"}


def _coloured(text: str) -> str:
    def paint(match: re.Match[str]) -> str:
        return click.style(match[0], fg=_COLOURS[match[1]], bold=True)

    return re.sub(r"(?m)^(error|warning)(\[[a-z-]+\])?(?=:)", paint, harmless(text))


def say(text: str = "") -> None:
    click.echo(_coloured(text))


def complain(text: str) -> None:
    """Prints to standard error, and ignores a failure to do so."""
    with suppress(OSError):
        click.echo(_coloured(text), err=True)


def warn(text: str) -> None:
    complain(f"warning: {text}")


def say_json(value: object) -> None:
    click.echo(json.dumps(value, default=asdict))


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], None] | None]:
    """Yields a function that advances a progress bar, or None if no terminal would show it."""
    if not sys.stderr.isatty():
        yield None
        return
    bar = click.progressbar(length=games, label="Playing", file=sys.stderr)
    try:
        yield bar.update
    finally:
        click.echo("\r\033[K\033[?25h", err=True, nl=False)  # Wipe the bar and show the cursor.
