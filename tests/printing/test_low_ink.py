"""What a black-and-white laser printer is given, and how photographed drawings print."""

import json

import pytest
from PIL import ImageStat

from pnp._draw.sources import ScaledPhoto
from pnp._jobs.building import KitBuilder
from pnp._jobs.bundled_layouts import load_bundled
from pnp._jobs.validation import Checked
from pnp._press.options import Options
from support import pdf, photos
from support.art import GROUND, Printed, encoded
from support.samples import CASTLE_KIT, HOUSE_KIT

# Files are read with Pillow, and the app's photos without it.
BOTH_READERS = pytest.mark.parametrize("source", [bytes, ScaledPhoto])


def items_in(item):
    yield item
    for each in item.get("items", ()):
        yield from items_in(each)


@pytest.mark.parametrize("name", [CASTLE_KIT, HOUSE_KIT])
def test_text_and_lines_are_pure_black_or_white(name, tmp_path):
    layout = load_bundled(name)
    kit = KitBuilder(Options(ink="low")).kit(Checked(name, "", layout, []), tmp_path, name)
    colours = set()
    for sketch in map(json.loads, kit.sketches):
        parts = [item for part in sketch["parts"].values() for item in part]
        for item in items_in({"items": [sketch["drawing"], *parts]}):
            colours.add(item.get("fill" if "letters" in item else "stroke"))
    assert colours - {None, "#ffffff"} == {"#000000"}


@BOTH_READERS
def test_a_dim_face_prints_in_greys_that_differ(source):
    dim = photos.face().point(lambda value: value // 4 + 10)
    picture = Printed({"bat.jpg": source(encoded(dim, "jpeg"))}, low_ink=True).picture
    hair, cheek = (picture.getpixel(at) for at in ((50, 24), (50, 65)))
    assert len(set(cheek)) == 1
    assert hair[0] < 70
    assert 130 < cheek[0] < 235


@BOTH_READERS
def test_yellow_crayon_prints_dark_on_white(source):
    crayon = encoded(photos.drawing(photos.YELLOW), "jpeg", comment="pnp:whole")
    picture = Printed({"bat.jpg": source(crayon)}, low_ink=True).picture.convert("L")
    assert picture.crop((20, 20, 80, 80)).getextrema()[0] < 110
    assert ImageStat.Stat(picture).median == [255]


@pytest.mark.parametrize("placed", [lambda sheet: sheet, photos.on_a_table])
def test_a_drawing_in_poor_light_prints_bright_and_whole(placed):
    photo = photos.in_poor_light(placed(photos.drawing()))
    printed = Printed({"bat.jpg": encoded(photo, "jpeg")})
    assert printed.at(3, 50) == GROUND
    sheet = printed.picture.crop((15, 1, 85, 99))
    assert ImageStat.Stat(sheet).median == [255] * 3
    _, top, _, bottom = pdf.unlike(sheet, by=60)
    assert (top, bottom) == pytest.approx((5, 94), abs=4)  # the head and the feet, and no table
    assert not printed.gallery.quality_warnings()


def test_a_drawing_that_the_app_framed_as_a_photo_keeps_its_paper():
    photo = photos.in_poor_light(photos.drawing())
    printed = Printed({"bat.jpg": encoded(photo, "jpeg", comment="pnp:photo")})
    assert max(ImageStat.Stat(printed.picture.crop((15, 1, 85, 99))).median) < 230


def test_a_face_before_a_white_wall_is_not_taken_for_a_drawing():
    photo = photos.in_poor_light(photos.face(wall="white"))
    printed = Printed({"bat.jpg": encoded(photo, "jpeg")})
    assert printed.at(10, 50) == photo.getpixel((60, 300))
