"""Reading a user's photo or other raster, and preparing it for print. This needs Pillow."""

import io
import math
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from PIL import ExifTags, ImageFilter, ImageOps, UnidentifiedImageError
from PIL import Image as Pillow

from pnp._base import limits
from pnp._draw.scene import Image
from pnp._draw.sources import BadDrawing, Raster, Unsupported

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
# A JPEG is decoded at a half, a quarter or an eighth. To fill a page, one that is a little too
# small will do, as the next takes four times the memory.
_PAGE_SIZED, _ENOUGH = 2000, 0.75
_SIDEWAYS = (5, 6, 7, 8)  # of the EXIF orientations
_BROKEN = "it is not a whole PNG, JPEG, WebP or SVG image. Export it again"
_TOO_LARGE = (
    f"it has more than the limit of {limits.PHOTO_PIXELS:,} pixels for a JPEG, "
    f"{limits.HEIC_PIXELS:,} for HEIC or {limits.IMAGE_PIXELS:,} for any other. Scale it down"
)
_MOST_PIXELS = {"JPEG": limits.PHOTO_PIXELS, "MPO": limits.PHOTO_PIXELS, "HEIF": limits.HEIC_PIXELS}


class NotAnImage(BadDrawing):
    pass


def _formats(content: bytes) -> list[str]:
    if content.startswith((b"\xff\xd8", b"\x89PNG")):
        return ["JPEG", "PNG"]  # without loading all of Pillow's readers
    Pillow.init()
    if content[4:8] == b"ftyp" and content[8:12] in _HEIC_BRANDS and b"avif" not in content[:32]:
        try:
            import pillow_heif
        except ImportError as error:
            raise Unsupported(
                'it is a HEIC photo. Save it as JPEG, or run: pip install "pnp[heic]"'
            ) from error
        pillow_heif.register_heif_opener()
    return [name for name in _FORMATS if name in Pillow.OPEN]


@contextmanager
def opened(content: bytes) -> Iterator[Pillow.Image]:
    """Known by its content, whatever its name. Only the header is read yet."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of size, for which we have limits, and of bad EXIF
            with Pillow.open(io.BytesIO(content), formats=_formats(content)) as file:
                most = _MOST_PIXELS.get(file.format or "", limits.IMAGE_PIXELS)
                if file.width * file.height > most:
                    raise BadDrawing(_TOO_LARGE)
                yield file
    except Pillow.DecompressionBombError as error:
        raise BadDrawing(_TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise NotAnImage(_BROKEN) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise BadDrawing(_BROKEN) from error


def read_raster(content: bytes, read_again: Callable[[], bytes]) -> Raster:
    with opened(content) as file:
        width, height = _upright_size(file)
        opaque = not file.has_transparency_data or is_opaque(file)

    def image(across: int, low_ink: bool) -> Image:
        with opened(read_again()) as file:
            return for_print(decoded(file, across / width), low_ink)

    return Raster(width, height, opaque, image)


def _upright_size(file: Pillow.Image) -> tuple[int, int]:
    sideways = file.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
    if sideways and file.format != "TIFF":  # whose size Pillow has turned already
        return file.height, file.width
    return file.size


def is_opaque(image: Pillow.Image) -> bool:
    alpha = (image if image.mode == "RGBA" else image.convert("RGBA")).getchannel("A")
    return not any(alpha.histogram()[:250])


def decoded(file: Pillow.Image, scale: float) -> Pillow.Image:
    """Upright, in sRGB, and no larger than `scale` makes it."""
    scale = min(scale, 1)
    width, height = (max(1, math.floor(side * scale + 1e-6)) for side in file.size)
    enough = _ENOUGH if max(width, height) > _PAGE_SIZED else 1
    file.draft(None, (math.ceil(width * enough), math.ceil(height * enough)))
    width, height = min((width, height), file.size)
    profile, image = file.info.get("icc_profile"), file
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    elif image.mode not in ("RGB", "RGBA", "L", "LA", "CMYK") or "transparency" in image.info:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = image.resize((width, height), Pillow.Resampling.LANCZOS, reducing_gap=3)
    ImageOps.exif_transpose(image, in_place=True)
    return _in_srgb(image, profile)


def _in_srgb(image: Pillow.Image, profile: bytes | None) -> Pillow.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colour = image.convert(image.mode.removesuffix("A")) if alpha else image
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # viewers, too, pass over a damaged profile
            profiles = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            colour = ImageCms.profileToProfile(colour, *profiles, outputMode="RGB") or colour
    colour = colour if colour.mode == "RGB" else colour.convert("RGB")
    if alpha and not is_opaque(image):
        colour.putalpha(alpha)
    return colour


def for_print(image: Pillow.Image, low_ink: bool) -> Image:
    """From RGB, as a JPEG; or from RGBA, without loss."""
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
        # Viewers blend in the colour of clear pixels, so black ones would leave a dark fringe.
        alpha, spread = image.getchannel("A"), image.reduce(4).resize(image.size)
        colour = Pillow.composite(image, spread, alpha.point(lambda value: 255 * (value > 0)))
        planes = colour.convert("RGB"), alpha
        return Image(*image.size, *(zlib.compress(plane.tobytes()) for plane in planes))
    stream = io.BytesIO()
    image.save(stream, "jpeg", quality=92, subsampling=0, comment=b"")
    return Image(*image.size, stream.getvalue())
