import sys
from pathlib import Path
from typing import Any

import click

from pnp._base.errors import PnpError
from pnp._base.text import counted, listed
from pnp._base.words import Message
from pnp._hosts.cli import options
from pnp._hosts.cli.failures import report
from pnp._hosts.cli.terminal import complain, say, say_json, warn
from pnp._press.options import Options


@click.command("build")
@click.argument("layouts", nargs=-1, metavar="[LAYOUT]...")
@options.output("DIR", "output")
@click.option("--quick", is_flag=True, help="Write a few pages that need no scissors or glue.")
@options.no_play
@click.option(
    "--allow-invalid", is_flag=True, help="Print a layout that breaks rules, with warnings."
)
@click.option(
    "--only",
    multiple=True,
    metavar="NAME,...",
    help="Print some parts or pieces, such as rules,cards or key or tile-17; or the box; or blanks "
    "to draw on.",
)
@click.option("--split", is_flag=True, help="Write one file for plain paper and one for card.")
@options.paper
@options.choice("backs", "How cards get their backs.")
@options.flip
@options.back_offset
@click.option(
    "--bleed",
    type=float,
    default=Options.bleed,
    show_default=True,
    metavar="MM",
    help="Colour beyond each cut.",
)
@click.option("--cell", type=float, metavar="MM", help="Size of a board cell; the pieces follow.")
@options.ink
@options.lang
@options.art
@options.choice("format", "SVG and PNG give one file a page.")
@options.dpi
@options.choice("cutter", "Lay the pieces out for a cutting machine.")
@click.option("--cut-lines", is_flag=True, help="Add SVG paths for a cutting machine.")
@click.option(
    "--link", metavar="URL", help="Print a QR code that opens the board in the app at URL."
)
@options.as_json
def command(
    layouts: tuple[str, ...],
    output: Path,
    no_play: bool,
    allow_invalid: bool,
    only: tuple[str, ...],
    as_json: bool,
    art: Path | None,
    **printing: Any,
) -> None:
    """Check layouts and write their kits.

    With no LAYOUT, it builds the default board of each game.
    """
    from pnp._hosts import finding
    from pnp._hosts.art import art_files
    from pnp._hosts.cli.diagnostics import describe
    from pnp._hosts.printing import Printer, stems
    from pnp._hosts.reading import check_file
    from pnp._jobs import bundled_layouts
    from pnp._jobs.results import Build
    from pnp._jobs.validation import playtested
    from pnp._press.craft import estimate

    parts = tuple(part for each in only for part in each.split(","))
    chosen = Options(only=parts, art=art_files(art), **printing)
    paths = finding.every(layouts) or bundled_layouts.defaults()
    printer = Printer(chosen, output, allow_invalid, paths)
    status, results, warned = 0, [], set[str]()
    for path, stem in zip(paths, stems(paths), strict=True):
        checked = check_file(path, play=False)
        if checked.layout:
            if not layouts and not printer.has_parts_for(checked.layout):
                continue
            printer.read_art(checked.layout)
        checked = checked if no_play else playtested(checked)
        try:
            built = printer.build(checked, stem)
        except PnpError as error:
            status = max(status, report(error))
            built = Build(
                layout=checked.file, playable=checked.playable, problems=tuple(checked.problems)
            )
        # The user can do nothing about the rules that a bundled board waives.
        if built.file and built.problems and path not in bundled_layouts.bundled().values():
            complain(describe(checked.file, checked.text, checked.layout, built.problems))
        for warning in built.warnings:
            if warning not in warned:
                warned.add(warning)
                warn(warning)
        if as_json:
            results.append(built)
        elif built.file:
            places = dict.fromkeys(
                f if f.endswith(".pdf") else str(Path(f).parent) for f in built.files
            )
            verdict = {True: "playable", False: "not playable", None: "playability not checked"}
            pages = counted(built.pages, "page")
            say(f"Wrote {listed(places)}: {pages}, {verdict[built.playable]}.")
            if built.craft:
                say(f"  {estimate(built.craft)}")
            for line in built.instructions:
                say(f"  {line}")
        else:
            complain(Message("unfinished.no-kit", file=checked.file))
    if as_json:
        say_json(results)
    sys.exit(status)
