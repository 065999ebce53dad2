from pathlib import Path

import click

from pnp._base.text import counted
from pnp._base.words import Message
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say, say_json, warn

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
@click.option("--cell", type=float, metavar="MM", help="Size of a board cell; the pieces follow.")
@click.option("--bleed", type=float, metavar="MM", help="For images: colour beyond each cut.")
@click.option(
    "--card-pixels",
    metavar="WxH",
    help="For images: fit cards to a shop's template, such as 825x1125.",
)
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
    cell: float | None,
    bleed: float | None,
    card_pixels: str | None,
    players: int | None,
    images_at: str | None,
    no_play: bool,
    as_json: bool,
) -> None:
    """Write a kit for a print shop or a virtual table."""
    from pnp._hosts import exporting, files, finding
    from pnp._hosts.art import art_files, art_for
    from pnp._hosts.printing import stems
    from pnp._hosts.reading import check_file
    from pnp._jobs.exporting import Exporter, ExportOptions, addresses
    from pnp._jobs.results import Exported

    meant_for = {
        "--bleed": (bleed, IMAGES),
        "--card-pixels": (card_pixels, IMAGES),
        "--players": (players, TABLETOP),
        "--images-at": (images_at, TABLETOP),
    }
    for flag, (value, target) in meant_for.items():
        if value is not None and to != target:
            raise click.UsageError(Message("usage.other-target", flag=flag, target=target))
    path = finding.one(layout)
    stem = files.usable_stem(stems([path])[0], len(f"-{TABLETOP}"))
    folder = output or Path("output", f"{stem}-{to}")
    files.require_folder(folder)
    if images_at is None:
        place = addresses.local_folder(str(folder.resolve()))
    else:
        place = addresses.web_folder(images_at)
    pictures = art_files(art)
    checked = check_file(path, not no_play)
    pictures = art_for(checked.legal(), pictures)
    order = ExportOptions(
        lang=lang, dpi=dpi, art=pictures, bleed=bleed, cell=cell, card_pixels=card_pixels
    )
    exporter = Exporter(checked.legal(), order)
    made = exporter.images(stem) if to == IMAGES else exporter.tabletop(stem, players, place)
    written = exporting.write(made, folder, stem, files.Guard([path, *(order.art or ())]))
    result = Exported(
        layout=checked.file,
        to=to,
        file=str(written[-1]),
        files=tuple(map(str, written)),
        warnings=(*addresses.warnings(place), *exporter.warnings()),
    )
    for warning in result.warnings:
        warn(warning)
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
            else "  Leave the other files here. So that other players see them, load the save,\n"
            "  press Upload All in the program's Cloud Manager, and save again."
        )
