"""Recognises a photo of a drawing on paper, and evens out its light. This needs Pillow.

The colour of bare paper is measured all over a thumbnail, and carried on under the drawing.
Dividing the photo by that colour makes the paper white, and takes shadows and tints with it.
The app's page does the same in shell/paper.js.
"""

from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageChops, ImageDraw, ImageFilter, ImageMath, ImageStat

from pnp._draw.areas import WHOLE, Region
from pnp._draw.subject import SKIN_CB, SKIN_CR

_DIMMEST = 80  # Paper is lighter than this, of 255, where it is best lit.
_MOST_TINT = 0.33  # Lamplight takes at most this share from paper's weakest channel.
_TINT_SPREAD = 0.07  # Its tint differs by this much from place to place.
_SHADOW = 0.45  # In a shadow, it keeps this share of its brightness.
_GRAIN = 0.92  # Whatever has this share of the nearby paper's brightness becomes white.
_LEAST_PAPER = 0.35  # At least this share of the picture is bare paper.
_STROKE, _SOLID = 9, 7  # These widths, in a thumbnail's pixels, part strokes from solid things.
_MOST_SOLID = 0.08  # A person covers more than this share of the picture's middle.
_TABLE = 0.1  # Paper lies on a table if it takes up less than this share of the picture's edge.
_WHITE = 245
_DEEPEST = 70  # The black point is raised to the darkest mark, but no further than this.
_GAMMA = 1.35  # This deepens the colours of crayon.


class Paper(NamedTuple):
    """The sheet in a photo."""

    region: Region  # This is the part of the photo that is not table.
    colours: Pillow.Image  # This thumbnail shows the sheet as if nothing were drawn on it.


def _mask(size: tuple[int, int], chosen: list[bool]) -> Pillow.Image:
    return Pillow.frombytes("L", size, bytes(255 * each for each in chosen))


def _pixels(image: Pillow.Image) -> list[tuple[int, ...]]:
    return list(zip(*(band.tobytes() for band in image.split()), strict=True))


def _share(mask: Pillow.Image) -> float:
    return ImageStat.Stat(mask).mean[0] / 255


def _middle(image: Pillow.Image) -> Pillow.Image:
    width, height = image.size
    return image.crop((width // 5, height // 5, width - width // 5, height - height // 5))


def _bare_paper(small: Pillow.Image) -> Pillow.Image | None:
    """Returns a mask of the pixels that have the paper's tint, and are not in a stroke."""
    grey = small.convert("L")
    lightest = sorted(_pixels(small), key=min)[-small.width * small.height // 4 :]
    paper = [sorted(channel)[len(channel) // 2] for channel in zip(*lightest, strict=True)]
    if max(paper) < _DIMMEST or min(paper) < (1 - _MOST_TINT) * max(paper):
        return None
    # A morphological closing takes out the strokes, and keeps the edges of shadows in place.
    closed = grey.filter(ImageFilter.MaxFilter(_STROKE)).filter(ImageFilter.MinFilter(_STROKE))
    chosen = []
    for colour, own, nearby in zip(_pixels(small), grey.tobytes(), closed.tobytes(), strict=True):
        shares = [value / whole for value, whole in zip(colour, paper, strict=True)]
        has_tint = min(shares) >= max(_SHADOW, (1 - _TINT_SPREAD) * max(shares))
        chosen.append(has_tint and own >= 0.96 * nearby)
    return _mask(small.size, chosen)


def _filled_in(small: Pillow.Image, mask: Pillow.Image) -> Pillow.Image:
    """Gives each pixel outside the mask the mean colour of the nearest ones inside it."""
    known = Pillow.merge("RGBA", (*small.split(), mask))
    filled = Pillow.new("RGB", small.size, tuple(ImageStat.Stat(small, mask).median))
    for factor in (32, 16, 8, 4, 2):
        # Pillow weighs the colours by their alpha when it scales them.
        blurred = known.reduce(factor).resize(small.size, Pillow.Resampling.BILINEAR)
        filled.paste(blurred, mask=blurred.getchannel("A").point(lambda alpha: 4 * (alpha - 16)))
    return Pillow.composite(small, filled, mask)


def _divided(image: Pillow.Image, colours: Pillow.Image) -> Pillow.Image:
    bands = (
        ImageMath.lambda_eval(
            lambda given: given["photo"] * round(255 / _GRAIN) / given["paper"],
            photo=band,
            paper=paper.resize(image.size, Pillow.Resampling.BILINEAR),
        ).convert("L")
        for band, paper in zip(image.split(), colours.split(), strict=True)
    )
    return Pillow.merge("RGB", list(bands))


def _shows_a_person(even: Pillow.Image, bare: Pillow.Image) -> bool:
    """Tells whether the middle holds solid skin, or something solid that comes in from the edge."""
    shrunk = ImageFilter.MinFilter(3)
    colours = _pixels(even.convert("YCbCr"))
    skin = _mask(even.size, [cb in SKIN_CB and cr in SKIN_CR for _, cb, cr in colours])
    skin = ImageChops.subtract(skin, bare).filter(shrunk)
    solid = Pillow.new("L", (even.width + 2, even.height + 2), 255)
    solid.paste(ImageChops.invert(bare).filter(ImageFilter.MinFilter(_SOLID)), (1, 1))
    ImageDraw.floodfill(solid, (0, 0), 1)
    from_edge = solid.point(lambda value: 255 * (value == 1))
    return _share(_middle(skin)) > _MOST_SOLID / 2 or _share(_middle(from_edge)) > _MOST_SOLID


def _sheet(bare: Pillow.Image) -> tuple[int, int, int, int]:
    """Returns the box around the paper if a table surrounds it, or else the whole picture."""
    width, height = bare.size
    on_edge = bare.histogram()[255] - bare.crop((1, 1, width - 1, height - 1)).histogram()[255]
    box = bare.getbbox() if on_edge < _TABLE * 2 * (width + height) else None
    return box or (0, 0, width, height)


def _table(bare: Pillow.Image) -> Pillow.Image:
    """Returns a mask of what lies beside the paper in each row, as around a tilted sheet."""
    table = Pillow.new("L", bare.size, 255)
    for y in range(bare.height):
        if span := bare.crop((0, y, bare.width, y + 1)).getbbox():
            table.paste(0, (span[0], y, span[2], y + 1))
    return table.filter(ImageFilter.MaxFilter(5))


def find_paper(small: Pillow.Image) -> Paper | None:
    """Returns the sheet, if this RGB thumbnail shows a drawing on paper."""
    if min(small.size) < _STROKE or (bare := _bare_paper(small)) is None:
        return None
    left, top, right, bottom = box = _sheet(bare)
    is_on_table = box != (0, 0, *small.size)
    table = _table(bare).crop(box) if is_on_table else None
    (width, height), small, bare = small.size, small.crop(box), bare.crop(box)
    if _share(bare) < _LEAST_PAPER or bare.width * bare.height < _LEAST_PAPER * width * height:
        return None
    colours = _filled_in(small, bare)
    even = _divided(small, colours)
    is_blank = min(even.tobytes()) == 255
    if is_blank or _shows_a_person(even, bare):
        return None
    if table:
        colours.paste((1, 1, 1), mask=table)  # Dividing by this makes the table white.
    return Paper(Region(left / width, top / height, right / width, bottom / height), colours)


def brightened(photo: Pillow.Image, paper: Paper) -> Pillow.Image:
    """Returns the sheet with white paper and strong colours. White paper is left as it is."""
    if paper.region != WHOLE:
        sides = zip(paper.region, photo.size * 2, strict=True)
        left, top, right, bottom = (round(share * side) for share, side in sides)
        photo = photo.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
    if min(ImageStat.Stat(paper.colours).median) >= _WHITE:
        return photo
    even = _divided(photo, paper.colours)
    black = min(_DEEPEST, *(darkest for darkest, _ in ImageStat.Stat(even).extrema))
    curve = [round(255 * (max(0, n - black) / (255 - black)) ** _GAMMA) for n in range(256)]
    return even.point(curve * 3)
