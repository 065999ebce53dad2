from pathlib import Path

import click

from pnp._base.text import counted
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import complain, say, say_json

IMAGES, TABLETOP = "images", "tabletop-simulator"


@click.command("export")
@click.argument("layout")
@click.option(
    "--to",
    type=click.Choice((IMAGES, TABLETOP), case_sensitive=False),
    required=True,
    help="Each face as a picture, or a save with the game laid out.",
)
@options.output("DIR", None, "output/LAYOUT-TO")
@options.lang
@options.art
@options.dpi
@click.option("--bleed", type=float, metavar="MM", help="For images: colour beyond each cut.")
@options.players
@click.option(
    "--images-at", metavar="URL", help="For a save: the web folder that will hold its files."
)
@options.no_play
@options.as_json
def command(
    layout: str,
    to: str,
    output: Path | None,
    lang: str,
    art: Path | None,
    dpi: int,
    bleed: float | None,
    players: int | None,
    images_at: str | None,
    no_play: bool,
    as_json: bool,
) -> None:
    """Write a kit for a print shop or a virtual table."""
    from pnp._hosts import exporting, files, finding
    from pnp._hosts.art import art_files
    from pnp._hosts.printing import stems
    from pnp._hosts.reading import check_file
    from pnp._jobs.exporting import Exporter, Order, web_folder
    from pnp._jobs.results import Exported

    meant_for = {"--bleed": (bleed, IMAGES), "--players": (players, TABLETOP)}
    for flag, (value, target) in (meant_for | {"--images-at": (images_at, TABLETOP)}).items():
        if value is not None and to != target:
            raise click.UsageError(f"{flag} goes with --to {target}.")
    path = finding.one(layout)
    [stem] = stems([path])
    folder = output or Path("output", f"{stem}-{to}")
    files.require_folder(folder)
    place = f"{folder.resolve().as_uri()}/" if images_at is None else web_folder(images_at)
    order = Order(lang=lang, dpi=dpi, art=art_files(art), bleed=bleed or 0)
    checked = check_file(path, not no_play)
    exporter = Exporter(checked.legal(), order)
    made = exporter.images(stem) if to == IMAGES else exporter.tabletop(stem, players, place)
    written = exporting.write(made, folder, stem, files.Guard([path, *(order.art or ())]))
    result = Exported(
        layout=checked.file,
        to=to,
        file=str(written[-1]),
        files=tuple(map(str, written)),
        warnings=exporter.warnings(),
    )
    for warning in result.warnings:
        complain(f"warning: {warning}")
    if as_json:
        say_json(result)
        return
    others = counted(len(written) - 1, "image" if to == IMAGES else "file")
    say(f"Wrote {result.file}, and {others} beside it.")
    if to == TABLETOP:
        say("  Copy the save into Tabletop Simulator's Saves folder.")
        say(
            f"  Upload the other files to {place}"
            if images_at
            else "  Leave the other files here. Other players cannot see them; see --images-at."
        )
