"""Drawing any SVG with resvg, as finely as it will be printed."""

import io
from collections.abc import Callable

import resvg_py
from PIL import Image as Pillow

from pnp._base.text import listed
from pnp._draw import raster
from pnp._draw.fonts import DISPLAY_FILE
from pnp._draw.scene import Image
from pnp._draw.sources import COVERED, BadDrawing, Raster
from pnp._draw.svg_links import Cleaner
from pnp._draw.svg_tree import parse_svg, viewport

_KEPT_LENGTH = 1_000_000  # a longer drawing is read again, to save memory
_TRIAL = 128  # pixels a side, to see what it draws


def _render(text: str, has_text: bool, width: int, height: int) -> Pillow.Image:
    """As large as fits the width and the height."""
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=text,
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=not has_text,
            font_files=[str(DISPLAY_FILE)] if has_text else None,
            resources_dir=str(DISPLAY_FILE.parent),  # never the user's folder
            languages=["en"],
        )
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in Rust is no Exception
        raise BadDrawing("it cannot be drawn. Save it as plain SVG, or as PNG") from error
    return Pillow.open(io.BytesIO(png)).convert("RGBA")


def read_svg(content: bytes, read_again: Callable[[], bytes]) -> Raster:
    root, cleaner = parse_svg(content), Cleaner()
    port = viewport(root)
    cleaned = cleaner.clean(root)
    kept = cleaned if len(cleaned) <= _KEPT_LENGTH else ""
    trial = _render(cleaned, cleaner.has_text, _TRIAL, _TRIAL)
    width, height = port[:2] if port else trial.size
    alphas = trial.getchannel("A").histogram()
    warnings = []
    if cleaner.left_out:
        warnings.append(
            f"uses {listed(dict.fromkeys(cleaner.left_out))}, which we cannot draw; "
            "export the drawing as PNG"
        )
    elif not any(alphas[1:]):
        warnings.append("draws nothing inside its viewBox")

    def image(across: int, low_ink: bool) -> Image:
        text = kept or Cleaner().clean(parse_svg(read_again()))
        down = round(across * height / width)
        return raster.for_print(_render(text, cleaner.has_text, across, down + 1), low_ink)

    opaque = alphas[255] >= COVERED * sum(alphas)
    return Raster(width, height, opaque, image, scalable=True, warnings=tuple(warnings))
