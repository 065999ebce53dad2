"""Reads a user's photo or other raster, and prepares it for print. This needs Pillow."""

import io
import math
import warnings
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache

from PIL import (
    ExifTags,
    ImageCms,
    ImageDraw,
    ImageOps,
    JpegImagePlugin,
    UnidentifiedImageError,
)
from PIL import Image as Pillow

from pnp._base import limits
from pnp._base.words import Message
from pnp._draw import jpeg_segments
from pnp._draw.areas import WHOLE, Polygon, Region
from pnp._draw.greys import in_grey
from pnp._draw.paper_photos import brightened, find_paper
from pnp._draw.scene import Image
from pnp._draw.sources import CROP_MARGIN, BadDrawing, Raster, Unsupported
from pnp._draw.subject import THUMBNAIL_SIDE, Thumbnail, find_subject

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
# A JPEG is decoded at a half, a quarter or an eighth. To fill a page, one that is a little too
# small will do, as the next takes four times the memory.
_PAGE_SIZED, _ENOUGH = 2000, 0.75
_SIDEWAYS = (5, 6, 7, 8)  # These EXIF orientations swap the width and the height.

_MOST_PIXELS = {"JPEG": limits.PHOTO_PIXELS, "HEIF": limits.HEIC_PIXELS, "WEBP": limits.WEBP_PIXELS}
_BAND = 256  # This many rows are converted at a time, so that a large scan is never copied whole.


class NotAnImage(BadDrawing):
    """The content is in none of the formats that we read."""


def _too_many_pixels() -> BadDrawing:
    message = Message(
        "picture.too-many-pixels",
        jpeg=limits.PHOTO_PIXELS,
        progressive=limits.PROGRESSIVE_PIXELS,
        heic=limits.HEIC_PIXELS,
        webp=limits.WEBP_PIXELS,
        other=limits.IMAGE_PIXELS,
    )
    return BadDrawing(message)


def _formats(content: bytes) -> list[str]:
    """Returns the names of the formats that Pillow may try for this content."""
    if content.startswith(b"\x89PNG"):
        return ["PNG"]  # This saves loading all of Pillow's readers.
    Pillow.init()
    if content[4:8] == b"ftyp" and content[8:12] in _HEIC_BRANDS and b"avif" not in content[:32]:
        try:
            import pillow_heif  # This package is optional.
        except ImportError as error:
            raise Unsupported(Message("picture.heic")) from error
        pillow_heif.register_heif_opener()
    return [name for name in _FORMATS if name in Pillow.OPEN]


def _open(content: bytes) -> Pillow.Image:
    if not content.startswith(jpeg_segments.START):
        return Pillow.open(io.BytesIO(content), formats=_formats(content))
    # Pillow.open refuses a phone's 200 megapixels, although we decode them at a smaller size.
    try:
        return JpegImagePlugin.JpegImageFile(io.BytesIO(content))
    except SyntaxError as error:
        raise NotAnImage(Message("picture.broken")) from error


def _most_pixels(file: Pillow.Image) -> int:
    if file.info.get("progressive"):  # The decoder holds all of it, whatever size is asked for.
        return limits.PROGRESSIVE_PIXELS
    return _MOST_PIXELS.get(file.format or "", limits.IMAGE_PIXELS)


@contextmanager
def opened(content: bytes) -> Iterator[Pillow.Image]:
    """Opens a picture by its content, whatever its name, and reads only its header."""
    try:
        with warnings.catch_warnings():
            # Pillow warns of bad EXIF, and of sizes for which we have our own limits.
            warnings.simplefilter("ignore")
            with closing(_open(content)) as file:
                if file.width * file.height > _most_pixels(file):
                    raise _too_many_pixels()
                yield file
    except Pillow.DecompressionBombError as error:
        raise _too_many_pixels() from error
    except UnidentifiedImageError as error:
        raise NotAnImage(Message("picture.broken")) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise BadDrawing(Message("picture.broken")) from error


def read_raster(content: bytes, read_again: Callable[[], bytes]) -> Raster:
    """Checks a picture and measures it. `read_again` fetches it when its pixels are needed."""
    with opened(content) as file:
        width, height = _upright_size(file)
        opaque = not file.has_transparency_data or is_opaque(file)
        small = decoded(file, THUMBNAIL_SIDE / max(width, height)).convert("RGB")
    paper = find_paper(small) if opaque and not jpeg_segments.is_marked_photo(content) else None
    shown = paper.region if paper else WHOLE

    def image(across: int, low_ink: bool, printed: Sequence[Polygon]) -> tuple[Image, Region]:
        with opened(read_again()) as file:
            scaled = decoded(file, across / (width * shown.width))
        return for_print(brightened(scaled, paper) if paper else scaled, low_ink, printed)

    @cache
    def subject() -> Region:
        samples = small.convert("YCbCr").tobytes()
        colours = [samples[start : start + 3] for start in range(0, len(samples), 3)]
        return find_subject(Thumbnail(*small.size, colours))

    whole = paper is not None or jpeg_segments.is_marked_whole(content)
    return Raster(width * shown.width, height * shown.height, opaque, image, subject, whole)


def _upright_size(file: Pillow.Image) -> tuple[int, int]:
    sideways = file.getexif().get(ExifTags.Base.Orientation) in _SIDEWAYS
    if sideways and file.format != "TIFF":  # Pillow has turned a TIFF's size already.
        return file.height, file.width
    return file.size


def _bands(image: Pillow.Image) -> Iterator[Pillow.Image]:
    for top in range(0, image.height, _BAND):
        yield image.crop((0, top, image.width, min(top + _BAND, image.height)))


def is_opaque(image: Pillow.Image) -> bool:
    alphas = (band.convert("RGBA").getchannel("A") for band in _bands(image))
    return not any(any(alpha.histogram()[:250]) for alpha in alphas)


def _resizable(image: Pillow.Image) -> Pillow.Image:
    """Converts a picture to a mode that can be resized smoothly."""
    if image.mode.startswith("I"):  # This is 16-bit grey, which convert() would clip to white.
        return image.convert("I").point(lambda value: value / 256).convert("L")
    if image.mode not in ("RGB", "RGBA", "L", "LA", "CMYK") or "transparency" in image.info:
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image


def _resized(file: Pillow.Image, width: int, height: int) -> Pillow.Image:
    """Narrows each band of rows first, and then scales the height."""
    smooth = Pillow.Resampling.LANCZOS
    narrow = Pillow.new(_resizable(file.crop((0, 0, 1, 1))).mode, (width, file.height))
    for index, band in enumerate(_bands(file)):
        band = _resizable(band).resize((width, band.height), smooth, reducing_gap=3)
        narrow.paste(band, (0, index * _BAND))
    narrow.info = file.info.copy()
    narrow.info.pop("transparency", None)
    file.close()  # This frees the pixels at their full size.
    return narrow.resize((width, height), smooth, reducing_gap=3)


def decoded(file: Pillow.Image, scale: float) -> Pillow.Image:
    """Returns the picture upright, in sRGB and scaled down, and closes the file."""
    scale = min(scale, 1)
    width, height = (max(1, math.floor(side * scale + 1e-6)) for side in file.size)
    enough = _ENOUGH if max(width, height) > _PAGE_SIZED else 1
    file.draft(None, (math.ceil(width * enough), math.ceil(height * enough)))
    width, height = min((width, height), file.size)
    profile, image = file.info.get("icc_profile"), _resized(file, width, height)
    ImageOps.exif_transpose(image, in_place=True)
    return _in_srgb(image, profile)


def _in_srgb(image: Pillow.Image, profile: bytes | None) -> Pillow.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    colour = image.convert(image.mode.removesuffix("A")) if alpha else image
    if profile:
        with suppress(ImageCms.PyCMSError):  # Viewers ignore a damaged profile too.
            profiles = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            colour = ImageCms.profileToProfile(colour, *profiles, outputMode="RGB") or colour
    colour = colour if colour.mode == "RGB" else colour.convert("RGB")
    if alpha and not is_opaque(image):
        colour.putalpha(alpha)
    return colour


def for_print(
    image: Pillow.Image, low_ink: bool, printed: Sequence[Polygon]
) -> tuple[Image, Region]:
    """Does the last steps of `Raster.image`, for a picture that has been scaled."""
    image = _in_grey(image) if low_ink else image
    image, box = _cropped(image, printed) if printed else (image, WHOLE)
    return encoded(image), box


def _cropped(image: Pillow.Image, printed: Sequence[Polygon]) -> tuple[Pillow.Image, Region]:
    """Cuts the picture to the box around the printed parts, and blanks the rest of that box."""
    width, height = image.size
    mask = Pillow.new("1", image.size)
    pen = ImageDraw.Draw(mask)
    for polygon in printed:
        corners = [(x * width, y * height) for x, y in polygon]
        pen.polygon(corners, 1)
        pen.line([*corners, *corners[:2]], 1, 2 * CROP_MARGIN + 1, "curve")
    left, top, right, bottom = edges = mask.getbbox() or (0, 0, 1, 1)
    kept = Pillow.new(image.mode, (right - left, bottom - top), "grey")
    kept.paste(image.crop(edges), mask=mask.crop(edges))
    return kept, Region(left / width, top / height, right / width, bottom / height)


def _in_grey(image: Pillow.Image) -> Pillow.Image:
    """Returns the picture in grey, with any transparency that it has."""
    white = Pillow.new("RGBA", image.size, "white")
    on_white = Pillow.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    luma, cb, _ = on_white.convert("YCbCr").split()
    grey = Pillow.frombytes("L", image.size, in_grey(luma.tobytes(), cb.tobytes()))
    if image.mode == "RGBA":
        return Pillow.merge("RGBA", (grey, grey, grey, image.getchannel("A")))
    return grey


def encoded(image: Pillow.Image) -> Image:
    """Saves RGB or grey as a JPEG, and RGBA without loss. No metadata is kept."""
    if image.mode == "RGBA":
        # Viewers blend in the colour of clear pixels, so black ones would leave a dark fringe.
        alpha, spread = image.getchannel("A"), image.reduce(4).resize(image.size)
        colour = Pillow.composite(image, spread, alpha.point(lambda value: 255 * (value > 0)))
        rgb = colour.convert("RGB").tobytes()
        return Image(*image.size, zlib.compress(rgb), zlib.compress(alpha.tobytes()))
    stream = io.BytesIO()
    image.save(stream, "jpeg", quality=92, subsampling=0, comment=b"")
    return Image(*image.size, stream.getvalue(), is_grey=image.mode == "L")
