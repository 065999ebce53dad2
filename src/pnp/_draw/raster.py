"""Reading a user's PNG or JPEG file, and preparing it for print."""

import io
import warnings
import zlib
from pathlib import Path

from PIL import Image as Pillow
from PIL import ImageFilter, ImageOps

from pnp._base import limits
from pnp._draw.scene import Image
from pnp._draw.svg_reader import BadDrawing

DPI = 300  # the most that is embedded
_TOO_LARGE = f"it has more than the limit of {limits.IMAGE_PIXELS:,} pixels. Scale it down"


def read_raster(path: Path, longest: int) -> tuple[Pillow.Image, tuple[int, int]]:
    """Upright, in RGB or RGBA and at most `longest` pixels a side; and its full size."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own size limit is above ours
            with Pillow.open(path, formats=["PNG", "JPEG"]) as file:
                if file.width * file.height > limits.IMAGE_PIXELS:
                    raise BadDrawing(_TOO_LARGE)
                full = max(file.size)
                file.draft(None, (longest, longest))
                image = _in_rgb(ImageOps.exif_transpose(file))
    except Pillow.DecompressionBombError as error:
        raise BadDrawing(_TOO_LARGE) from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise BadDrawing("it is not a whole PNG or JPEG image. Export it again") from error
    scale = full / max(image.size)
    size = round(image.width * scale), round(image.height * scale)
    image.thumbnail((longest, longest))
    return image, size


def _in_rgb(image: Pillow.Image) -> Pillow.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def for_print(image: Pillow.Image, width_mm: float, low_ink: bool) -> Image:
    pixels = max(1, int(width_mm / 25.4 * DPI))
    if pixels < image.width:
        height = max(1, image.height * pixels // image.width)
        image = image.resize((pixels, height), Pillow.Resampling.LANCZOS)
    if low_ink:
        on_white = Pillow.alpha_composite(
            Pillow.new("RGBA", image.size, "white"), image.convert("RGBA")
        )
        lines = ImageOps.expand(on_white.convert("L"), 2, 255).filter(ImageFilter.CONTOUR)
        traced = ImageOps.crop(lines, 2).convert(image.mode)
        if image.mode == "RGBA":
            traced.putalpha(image.getchannel("A"))
        image = traced
    if image.mode == "RGBA":
        planes = image.convert("RGB"), image.getchannel("A")
        return Image(*image.size, *(zlib.compress(plane.tobytes()) for plane in planes))
    stream = io.BytesIO()
    image.save(stream, "jpeg", quality=92, subsampling=0)
    return Image(*image.size, stream.getvalue())
