"""A crop keeps the head, and what it cuts off is not in the file."""

import io
import random
import re
from base64 import b64decode
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw
from pypdf import PdfReader

import pnp
from pnp._base.errors import PnpError
from pnp._draw import jpeg_segments
from pnp._draw.jpeg_blocks import JpegBlocks
from pnp._draw.naming import parse_name
from pnp._draw.scene import Art, Page, Shape
from pnp._draw.shapes import box, disc
from pnp._draw.sources import ScaledPhoto
from pnp._draw.svg import render_svg
from support.art import BLUE, GROUND, RED, SIDE, Printed, encoded, halves

GREEN, SKY = (0, 255, 0), (150, 200, 240)
SKIN_TONES = [(228, 175, 140), (96, 60, 40)]
LOW_FRAME = Art("bat", 0, 0, SIDE, SIDE, Shape(box(0, 0, SIDE, 0.6 * SIDE)))
ROUND_FRAME = Art("bat", 0, 0, SIDE, SIDE, Shape(disc(SIDE / 2, SIDE / 2, SIDE / 2)))
# Files are read with Pillow, and the app's photos without it.
BOTH_READERS = pytest.mark.parametrize("source", [bytes, ScaledPhoto])


def count(image, colour):
    """Counts the pixels that have nearly this colour."""
    return sum(
        number
        for number, found in image.convert("RGB").getcolors(image.width * image.height)
        if max(abs(a - b) for a, b in zip(found, colour, strict=True)) < 25
    )


def in_pdf(content):
    return [each.image for page in PdfReader(io.BytesIO(content)).pages for each in page.images]


def in_svg(content):
    links = re.findall(rb"data:image/jpeg;base64,([^\"]+)", content)
    return [Image.open(io.BytesIO(b64decode(link))) for link in links]


def with_green_sides():
    photo = Image.new("RGB", (1200, 400), GREEN)
    photo.paste(RED, (360, 0, 840, 400))
    return encoded(photo, "jpeg")


@BOTH_READERS
def test_what_is_beside_the_frame_is_in_no_file(source):
    printed = Printed({"bat.jpg": source(with_green_sides())})
    [a], [b] = in_pdf(printed.pdf), in_svg(render_svg(printed.page, printed.gallery))
    assert count(a, GREEN) == count(b, GREEN) == 0
    assert [printed.at(1, 50), printed.at(98, 50)] == [RED, RED]


@BOTH_READERS
def test_the_corners_around_a_round_frame_are_blank(source):
    photo = Image.new("RGB", (720, 720), GREEN)
    ImageDraw.Draw(photo).ellipse((-30, -30, 750, 750), RED)
    printed = Printed({"bat.jpg": source(encoded(photo, "jpeg"))}, ROUND_FRAME)
    assert count(in_pdf(printed.pdf)[0], GREEN) == 0
    assert [printed.at(16, 16), printed.at(83, 83)] == [RED, RED]


@BOTH_READERS
def test_a_file_holds_nothing_that_only_an_earlier_file_showed(source):
    printed = Printed({"bat.jpg": source(with_green_sides())}, Art("bat", 0, 0, SIDE, SIDE / 3))
    assert count(in_pdf(printed.pdf)[0], GREEN)
    square = Page(SIDE, SIDE, Art("bat", 0, 0, SIDE, SIDE))
    assert not count(in_svg(render_svg(square, printed.gallery))[0], GREEN)


@BOTH_READERS
@pytest.mark.parametrize("top", [0, 30, 400])
def test_a_drawn_figure_keeps_its_head(source, top):
    drawing = Image.new("RGB", (600, 900), SKY)  # On paper, it would not be cropped at all.
    pen = ImageDraw.Draw(drawing)
    pen.line((300, top + 100, 300, 880), BLUE, 6)
    pen.ellipse((240, top, 360, top + 120), RED)
    printed = Printed({"bat.jpg": source(encoded(drawing, "jpeg"))}, LOW_FRAME)
    assert count(printed.picture, RED) == pytest.approx(314, rel=0.15)  # a disc of radius 10


@BOTH_READERS
@pytest.mark.parametrize("skin", SKIN_TONES)
@pytest.mark.parametrize(("size", "corner"), [((1200, 400), (80, 130)), ((400, 900), (140, 500))])
def test_a_face_is_kept_wherever_it_is(source, skin, size, corner):
    photo = Image.new("RGB", size, SKY)
    pen, (x, y) = ImageDraw.Draw(photo), corner
    for left in range(0, size[0], 60):  # A fence makes the background busy.
        pen.rectangle((left, 0, left + 20, size[1]), (20, 90, 30))
    pen.ellipse((x, y, x + 120, y + 160), skin)
    printed = Printed({"bat.jpg": source(encoded(photo, "jpeg"))})
    assert count(printed.picture, skin) == pytest.approx(942, rel=0.15)  # radii of 15 and 20


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bat.whole.png", encoded(halves(size=(900, 300)), "png")),
        ("bat.jpg", encoded(halves(size=(900, 300)), "jpeg", comment="pnp:whole")),
        ("bat.jpg", ScaledPhoto(encoded(halves(size=(900, 300)), "jpeg", comment="pnp:whole"))),
    ],
    ids=["by name", "by comment", "in the app"],
)
def test_a_picture_can_be_fitted_whole(name, content):
    printed = Printed({name: content})
    assert [printed.at(2, 50), printed.at(97, 50), printed.at(50, 20)] == [RED, BLUE, GROUND]
    assert not printed.gallery.quality_warnings()


@pytest.mark.parametrize(
    "file", ["Bat.WHOLE.jpg", "bat whole.png", "bat.jpg.whole.jpg", "bat.whole"]
)
def test_ways_to_name_a_whole_picture(file):
    assert parse_name(f"my.art/{file}") == ("bat", True)


def test_following_the_warning_prints_all_of_the_picture():
    Path("art").mkdir()
    Path("art/sasha.jpg").write_bytes(with_green_sides())
    options = {"play": False, "only": ["characters"], "art": "art"}
    built = pnp.build("hollow-oak-farm", **options)
    [warning] = built.warnings
    assert "sasha.jpg loses 58% to its frame" in warning
    Path("art/sasha.jpg").rename(Path("art", warning.split()[-1]))
    built = pnp.build("hollow-oak-farm", **options)
    assert not built.warnings
    assert count(in_pdf(Path(built.file).read_bytes())[0], GREEN)


def noise(width, height):
    return Image.frombytes("RGB", (width, height), random.Random(1).randbytes(3 * width * height))


@pytest.mark.parametrize("subsampling", [0, 1, 2])
@pytest.mark.parametrize("options", [{}, {"optimize": True}, {"restart_marker_blocks": 3}])
def test_cropping_without_pillow_changes_no_pixel(subsampling, options):
    content = encoded(noise(27, 21).resize((131, 99)), "jpeg", subsampling=subsampling, **options)
    blocks = JpegBlocks(jpeg_segments.split(content))
    part, where = blocks.cropped([((0.3, 0.4), (1, 0.4), (1, 1), (0.3, 1))])
    cropped = Image.open(io.BytesIO(part.without_metadata()))
    left, top = round(where.left * 131), round(where.top * 99)
    assert (left, top, *cropped.size) == (32, 32, 99, 67)
    difference = ImageChops.difference(
        Image.open(io.BytesIO(content)).crop((32, 32, 131, 99)), cropped
    )
    assert not difference.crop((1, 1, 99, 67)).getbbox()  # The edge blends with its neighbours.


def test_a_camera_file_in_the_app_is_turned_and_cropped_too():
    exif = Image.Exif()
    exif[0x0112] = 3
    for options, left in (({"exif": exif}, BLUE), ({"progressive": True}, RED)):
        printed = Printed(
            {"bat.jpg": ScaledPhoto(encoded(halves(size=(900, 300)), "jpeg", **options))}
        )
        assert printed.at(25, 50) == left
        assert in_pdf(printed.pdf)[0].width < 320


def test_a_damaged_photo_is_printed_or_refused_clearly():
    content, rng, refused = encoded(noise(40, 40), "jpeg"), random.Random(2), 0
    for _ in range(30):
        damaged = bytearray(content)
        damaged[rng.randrange(700)] = rng.randrange(256)
        try:
            Printed({"bat.jpg": ScaledPhoto(bytes(damaged))})
        except PnpError as error:
            refused += str(error).startswith("bat.jpg: ")
    assert refused
