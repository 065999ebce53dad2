"""Declares the options that several commands share."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from pnp._base.text import fold
from pnp._base.words import Message
from pnp._play.protocol import LEVELS, USUAL_LEVEL
from pnp._press.options import CHOICES, Options, paper_size

Command = TypeVar("Command", bound=Callable[..., Any])

PATH = click.Path(path_type=Path, readable=False)


def choice(name: str, text: str) -> Callable[[Command], Command]:
    allowed = click.Choice(CHOICES[name], case_sensitive=False)
    return click.option(
        f"--{name}", type=allowed, default=getattr(Options, name), show_default=True, help=text
    )


def output(metavar: str, default: str | None, shown: str = "") -> Callable[[Command], Command]:
    text = f"Where to write.  [default: {shown or default}]"
    return click.option("-o", "--output", type=PATH, default=default, metavar=metavar, help=text)


def counter(name: str, default: int, text: str) -> Callable[[Command], Command]:
    whole = click.IntRange(1)
    return click.option(
        name, type=whole, default=default, show_default=True, metavar="N", help=text
    )


def _offset(ctx: click.Context, param: click.Parameter, value: str) -> tuple[float, float]:
    try:
        right, down = (float(fold(part)) for part in value.replace("،", ",").split(","))
    except ValueError:
        raise click.BadParameter(Message("usage.offset")) from None
    return right, down


def _paper(ctx: click.Context, param: click.Parameter, value: str) -> str:
    paper_size(paper := value.lower())
    return paper


def _jobs(ctx: click.Context, param: click.Parameter, value: int | None) -> int:
    """Returns the number of workers, which is that of the usable cores unless it is given."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return value or usable or 1


as_json = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON value and nothing else."
)
no_play = click.option("--no-play", is_flag=True, help="Skip the playability check.")
players = click.option("--players", type=int, metavar="N", help="How many play.  [default: 4]")
games = counter("--games", 1000, "How many games to play.")
seed = click.option(
    "--seed",
    type=int,
    default=1,
    show_default=True,
    metavar="N",
    help="The same seed plays the same games.",
)
jobs = click.option(
    "--jobs",
    type=click.IntRange(1),
    callback=_jobs,
    metavar="N",
    help="Worker processes.  [default: all cores]",
)
level = click.option(
    "--level",
    type=click.Choice(LEVELS, case_sensitive=False),
    default=USUAL_LEVEL,
    show_default=True,
    help="How well the bots of both sides play.",
)
paper = click.option(
    "--paper",
    default=Options.paper,
    show_default=True,
    callback=_paper,
    metavar=f"[{'|'.join(CHOICES['paper'])}|WxH]",
    help="Paper size, by name or in mm.",
)
flip = choice("flip", "The edge on which the printer turns the sheet.")
ink = choice("ink", "Full colour, or line art on white.")
lang = choice("lang", "Language of the printed text.")
back_offset = click.option(
    "--back-offset",
    default="0,0",
    callback=_offset,
    metavar="X,Y",
    help="Move duplex backs by these mm; see 'pnp calibrate'.",
)
art = click.option(
    "--art", type=PATH, metavar="DIR", help="Drawings that replace ours; see 'pnp art'."
)
dpi = click.option(
    "--dpi",
    type=int,
    default=Options.dpi,
    show_default=True,
    metavar="N",
    help="Resolution of PNG files.",
)
