"""Users' photos and other rasters, as they print."""

import io
import struct
import subprocess
import sys
import zlib

import pytest
import resvg_py
from PIL import Image, ImageCms
from pypdf import PdfReader

from pnp._base.errors import PnpError
from pnp._draw.scene import Art, Shape
from pnp._draw.shapes import disc
from pnp._draw.sources import ScaledPhoto
from pnp._draw.svg import render_svg
from support import pdf, photos
from support.art import BLUE, GROUND, RED, SIDE, Printed, encoded, halves

FRAMED = Art("bat", 8, 8, SIDE - 16, SIDE - 16, Shape(disc(SIDE / 2, SIDE / 2, SIDE / 2)))
WIDE = halves(size=(900, 300))
CUT_OUT = halves("RGBA", (*RED, 255), (0, 0, 0, 0))
LEFT_HALF = zlib.compress(CUT_OUT.getchannel("A").tobytes())


def sides(printed):
    return [printed.at(25, 50), printed.at(75, 50)]


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("bat.webp", "webp"),
        ("bat.jfif", "jpeg"),
        ("bat.gif", "gif"),
        ("bat.tif", "tiff"),
        ("bat.png", "jpeg"),
        ("bat.svg", "png"),
        ("bat.JPG.jpg", "jpeg"),
        ("bat", "webp"),
    ],
)
def test_a_file_is_known_by_its_content(name, kind):
    printed = Printed({name: encoded(halves(), kind)})
    assert (sides(printed), printed.gallery.warnings) == ([RED, BLUE], [])


@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "tiff"])
def test_a_photo_taken_sideways(kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    sideways = WIDE.transpose(Image.Transpose.ROTATE_90)
    printed = Printed({"bat.jpg": encoded(sideways, kind, exif=exif)})
    assert sides(printed) == [RED, BLUE]
    assert PdfReader(io.BytesIO(printed.pdf)).pages[0].images[0].image.height == 300


def test_heic_is_named_if_it_cannot_be_read(monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    [warning] = Printed({"bat.jpg": b"\0\0\0\x18ftypheic" + bytes(99)}).gallery.warnings
    assert "HEIC" in warning
    assert "pnp-kits[heic]" in warning


def test_heic_with_the_extra():
    stream = io.BytesIO()
    pytest.importorskip("pillow_heif").from_pillow(halves()).save(stream, quality=95)
    assert sides(Printed({"bat.heic": stream.getvalue()})) == [RED, BLUE]


@pytest.mark.parametrize("kind", ["jpeg", "png"])
def test_a_colour_profile_is_honoured(kind):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"????").replace(b"bXYZ", b"rXYZ").replace(b"????", b"bXYZ")
    for profile, colours in ((swapped, [BLUE, RED]), (b"damaged", [RED, BLUE])):
        assert sides(Printed({"bat.jpg": encoded(halves(), kind, icc_profile=profile)})) == colours


def test_a_jpeg_may_have_200_megapixels():
    photo = encoded(halves("L", 0, 255, (16_384, 12_288)), "jpeg")
    assert sides(Printed({"bat.jpg": photo})) == [(0, 0, 0), (255, 255, 255)]
    size, larger = (struct.pack(">HH", height, 16_384) for height in (12_288, 13_000))
    with pytest.raises(PnpError, match="limit of 210,000,000"):
        Printed({"bat.jpg": photo.replace(size, larger, 1)})
    with pytest.raises(PnpError, match="110,000,000 if it is progressive"):
        Printed({"bat.jpg": photo.replace(b"\xff\xc0", b"\xff\xc2", 1)})


def test_a_scan_may_be_a4_at_600_dpi():
    scan = encoded(halves("1", 0, 1, (4961, 7016)), "png")
    assert sides(Printed({"bat.png": scan})) == [(0, 0, 0), (255, 255, 255)]


@pytest.mark.parametrize("source", [bytes, ScaledPhoto])
@pytest.mark.parametrize("name", ["bat.jpg", "bat.whole.jpg"])
def test_a_photo_brings_no_metadata_along(source, name):
    exif = Image.Exif()
    exif[0x010F] = "our camera"
    photo = encoded(WIDE, "jpeg", exif=exif, comment="our cat") + b"our clip"
    assert b"our c" not in Printed({name: source(photo)}).pdf


def test_half_a_photo_is_refused():
    with pytest.raises(PnpError, match=r"bat\.jpg: it is not a whole"):
        Printed({"bat.jpg": encoded(halves(), "jpeg")[:1500]})


@pytest.mark.parametrize(
    "photo",
    [
        encoded(WIDE, "jpeg"),
        encoded(WIDE.convert("RGBA"), "png"),
        ScaledPhoto(encoded(WIDE, "jpeg")),
    ],
    ids=["jpeg", "png with a needless alpha", "pixels"],
)
def test_a_photo_covers_its_frame_and_no_more(photo):
    printed = Printed({"bat.jpg": photo}, FRAMED)
    assert [printed.at(*place) for place in ((45, 3), (55, 96), (8, 8))] == [RED, BLUE, GROUND]


def test_a_cut_out_is_fitted_to_the_box():
    printed = Printed({"bat.png": encoded(CUT_OUT, "png")}, FRAMED)
    assert [printed.at(x, 50) for x in (25, 40, 60)] == [GROUND, RED, GROUND]


@pytest.mark.parametrize("resvg", ["", "<style/>"])
@pytest.mark.parametrize(
    ("corner", "backdrop", "edge"), [(0, True, RED), (0, False, GROUND), (5, True, GROUND)]
)
def test_an_svg_with_a_background_fills_a_backdrop(resvg, corner, backdrop, edge):
    drawing = (
        f'<svg viewBox="0 0 10 10">{resvg}<rect width="10" height="10" rx="{corner}" fill="red"/>'
        "</svg>"
    )
    printed = Printed({"bat.svg": drawing.encode()}, FRAMED._replace(backdrop=backdrop))
    assert printed.at(50, 3) == edge


@pytest.mark.parametrize(
    "file",
    [
        encoded(WIDE, "jpeg"),
        encoded(CUT_OUT, "png"),
        ScaledPhoto(encoded(halves(), "jpeg"), LEFT_HALF),
    ],
    ids=["photo", "cut-out", "pixels"],
)
def test_an_svg_page_shows_what_the_pdf_does(file):
    printed = Printed({"bat.png": file}, FRAMED)
    page = render_svg(printed.page, printed.gallery).decode()
    png = resvg_py.svg_to_bytes(page, dpi=100, skip_system_fonts=True)
    assert pdf.difference(printed.picture, Image.open(io.BytesIO(png)).convert("RGB")) < 1.5


def test_scaled_photos_get_the_same_greys_as_files_in_low_ink():
    content = encoded(photos.face(), "jpeg")
    scaled, file = (
        Printed({"bat.jpg": source(content)}, low_ink=True) for source in (ScaledPhoto, bytes)
    )
    assert pdf.difference(scaled.picture, file.picture) < 4


@pytest.mark.parametrize(
    "pixels",
    [
        ScaledPhoto(b"no JPEG"),
        ScaledPhoto(encoded(WIDE, "jpeg"), LEFT_HALF),
        ScaledPhoto(encoded(WIDE, "jpeg"), b"not zlib"),
    ],
    ids=["jpeg", "size", "alpha"],
)
def test_bad_pixels_are_refused(pixels):
    with pytest.raises(PnpError, match=r"bat\.jpg: "):
        Printed({"bat.jpg": pixels})


AS_IN_A_BROWSER = """
import sys, types, zlib
sys.modules["PIL"] = types.SimpleNamespace(Image=None)  # all that reportlab imports
sys.modules["resvg_py"] = None
from pnp._draw import gallery, pdf, scene, sources, svg
jpeg = sys.stdin.buffer.read()
art = gallery.Gallery({"bat.png": sources.ScaledPhoto(jpeg, zlib.compress(bytes(400 * 400)))})
page = scene.Page(30, 30, scene.Art("bat", 0, 0, 30, 30))
assert jpeg in pdf.render_pdf([page], art)
assert b"image/jpeg" in svg.render_svg(page, art)
art = gallery.Gallery({"bat.jpg": sources.ScaledPhoto(jpeg)})
page = scene.Page(30, 30, scene.Art("bat", 0, 0, 30, 12))
assert b"/Height 176" in pdf.render_pdf([page], art)
"""


def test_scaled_photos_need_no_pillow():
    command = [sys.executable, "-c", AS_IN_A_BROWSER]
    subprocess.run(command, input=encoded(halves(), "jpeg"), check=True)
