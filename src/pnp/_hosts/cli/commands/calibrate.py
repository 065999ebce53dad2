from pathlib import Path
from typing import Any

import click

from pnp._base.words import Words
from pnp._hosts import files
from pnp._hosts.cli import options
from pnp._hosts.cli.terminal import say
from pnp._press.options import Options


@click.command("calibrate")
@options.output("FILE.pdf|DIR", "output/calibration.pdf")
@options.paper
@options.flip
@options.back_offset
@options.lang
def command(output: Path, **printing: Any) -> None:
    """Write a sheet that measures your printer.

    Print it two-sided, and read off the scale and the --back-offset.
    """
    from pnp._draw.gallery import Gallery
    from pnp._draw.pdf import render_pdf
    from pnp._press.calibration import calibration_pages

    if output.is_dir() or not output.suffix:
        output /= "calibration.pdf"
    files.require_suffix(output, ".pdf")
    chosen = Options(backs="duplex", **printing)
    pages = calibration_pages(chosen)
    title = Words(chosen.lang)("calibrate.title")
    files.write(output, render_pdf(pages, Gallery(), title, chosen.lang, chosen.duplex))
    say(f"Wrote {output}. Print it two-sided at 100%, flipped on the {chosen.flip} edge.")
