"""Draws any SVG with resvg, as finely as it will be printed."""

import io
import json
import sys
from collections.abc import Callable, Sequence
from subprocess import PIPE, Popen

from PIL import Image as Pillow

from pnp._base import limits
from pnp._base.words import Message
from pnp._draw import raster, resvg_process
from pnp._draw.areas import Polygon, Region
from pnp._draw.fonts import DISPLAY_FILE
from pnp._draw.scene import Image
from pnp._draw.sources import COVERED, BadDrawing, Raster
from pnp._draw.svg_sanitiser import Sanitiser
from pnp._draw.svg_tree import parse_svg, viewport

_KEPT_LENGTH = 1_000_000  # A longer drawing is read again when it is needed, to save memory.
_TRIAL = 128  # A first rendering has this many pixels a side, to see what the SVG draws.


def _render(text: str, sanitiser: Sanitiser, width: int, height: int) -> Pillow.Image:
    """Draws the SVG as large as fits the size. Ctrl-C and the time limit both end the process."""
    arguments = {
        "svg_string": text,
        "width": width,
        "height": height,
        "dpi": 96,
        "skip_system_fonts": not sanitiser.has_text,
        "font_files": [str(DISPLAY_FILE)] if sanitiser.has_text else None,
        "resources_dir": str(DISPLAY_FILE.parent),  # It must never be the user's folder.
        "languages": ["en"],
    }
    seconds = limits.SVG_FILTER_SECONDS if sanitiser.has_filter else limits.SVG_SECONDS
    seconds *= 1 + width * height / 1e6
    # -P keeps the program's own folder, with our module names, out of its import path.
    command = [sys.executable, "-P", resvg_process.__file__, str(seconds)]
    with Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE) as process:
        try:
            png, complaint = process.communicate(json.dumps(arguments).encode())
        finally:
            process.kill()
            process.wait()
    if complaint.startswith(b"Timeout"):
        if sanitiser.has_filter:
            raise BadDrawing(Message("svg.slow-filters", seconds=round(seconds)))
        raise BadDrawing(Message("svg.slow", seconds=round(seconds)))
    if process.returncode:
        raise BadDrawing(Message("svg.cannot-draw"))
    return Pillow.open(io.BytesIO(png)).convert("RGBA")


def read_svg(content: bytes, read_again: Callable[[], bytes]) -> Raster:
    """Checks an SVG with a small trial rendering, and returns a raster that is drawn on demand."""
    root, sanitiser = parse_svg(content), Sanitiser()
    port = viewport(root)
    cleaned = sanitiser.clean(root)
    kept = cleaned if len(cleaned) <= _KEPT_LENGTH else ""
    trial = _render(cleaned, sanitiser, _TRIAL, _TRIAL)
    width, height = port[:2] if port else trial.size
    alphas = trial.getchannel("A").histogram()

    def image(across: int, low_ink: bool, printed: Sequence[Polygon]) -> tuple[Image, Region]:
        text = kept or Sanitiser().clean(parse_svg(read_again()))
        down = round(across * height / width)
        return raster.for_print(_render(text, sanitiser, across, down + 1), low_ink, printed)

    opaque = alphas[255] >= COVERED * sum(alphas)
    return Raster(
        width,
        height,
        opaque,
        image,
        scalable=True,
        left_out=tuple(dict.fromkeys(sanitiser.left_out)),
        blank=not any(alphas[1:]),
    )
