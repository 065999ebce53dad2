from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import pnp
from pnp._draw.gallery import bundled_names
from support import pdf
from support.art import BLUE, RED, halves
from support.samples import CASTLE_KIT

GROUND = (210, 248, 239)


@pytest.fixture(autouse=True)
def folder(empty_folder):
    Path("art").mkdir()


def svg(body, name="art/radar.svg"):
    Path(name).write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'
    )


def tiles(**options):
    return pnp.build(CASTLE_KIT, play=False, only=["tiles"], art="art", **options)


def colours(built):
    """Samples the left and the right of the first radar tile's drawing."""
    tile = pdf.crop(pdf.pictures(built.file, 127, [1])[0], built.pieces[4].box, 127)
    return [pytest.approx(tile.getpixel((x, 115)), abs=8) for x in (75, 145)]


def test_exported_drawings_print_as_the_bundled_ones(run):
    svg("", "art/heart.svg")
    run("art", "art")
    assert sorted(path.stem for path in Path("art").iterdir()) == bundled_names()
    assert len(Path("art/heart.svg").read_text()) < 100
    ours, theirs = pnp.build(CASTLE_KIT, "ours", play=False, only=["tiles"]), tiles()
    assert theirs.warnings == ()
    assert pdf.difference(pdf.pictures(ours.file)[0], pdf.pictures(theirs.file)[0]) < 0.3


def test_an_svg_with_styles_and_transforms():
    svg(
        '<style>.a{fill:red}</style><rect class="a" width="5" height="10"/>'
        '<g transform="translate(5)"><circle cx="2" cy="5" r="2" fill="#00f"/></g>'
    )
    assert colours(tiles()) == [RED, BLUE]


def test_transparency():
    halves("RGBA", (*RED, 255), (0, 0, 0, 0)).save("art/radar.png")
    assert colours(tiles()) == [RED, GROUND]


def test_a_palette_with_a_transparent_colour():
    image = halves("P", 0, 1)
    image.putpalette([*RED, *BLUE])
    image.save("art/RADAR.PNG", transparency=0)
    assert colours(tiles()) == [GROUND, BLUE]


def test_cmyk():
    halves().convert("CMYK").save("art/radar.jpg", quality=95)
    assert colours(tiles()) == [RED, BLUE]


def test_exif_rotation():
    exif = Image.Exif()
    exif[0x0112] = 3  # upside down
    halves().save("art/radar.jpeg", exif=exif, quality=95)
    assert colours(tiles()) == [BLUE, RED]


def test_a_raster_is_embedded_once_at_300_dpi_at_most():
    halves(size=(3000, 3000)).save("art/radar.png")
    images = {
        image.indirect_reference.idnum: image.image.width
        for image in PdfReader(tiles().file).pages[0].images
    }
    [pixels] = images.values()
    assert 24 <= pixels / 300 * 25.4 + 0.1 <= 44  # mm: between the drawing and the tile


@pytest.mark.parametrize("options", [{"ink": "low"}, {"format": "svg"}])
def test_rasters_work_with_other_options(options):
    plain = Path(tiles(**options).files[0]).read_bytes()
    halves().save("art/radar.png")
    assert Path(tiles(**options).files[0]).read_bytes() != plain


def test_warnings():
    halves(size=(20, 20)).save("art/radar.png")
    svg("", "art/radr.svg")
    Path("art/bullet.xcf").write_text("layers")
    warnings = " ".join(tiles().warnings)
    for words in ("low resolution", "did you mean radar?", "bullet.xcf is not used"):
        assert words in warnings


USES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("radar.png", "not a picture", "not a whole PNG"),
        ("radar.svg", "<svg", "not well-formed"),
        ("radar.svg", '<!DOCTYPE svg [<!ENTITY x SYSTEM "secret.txt">]><svg>&x;</svg>', "entities"),
        ("radar.svg", f'<svg><g id="g0"/>{USES}</svg>', "limit"),
        ("radar.svg", '<svg><g id="a"><use href="#a"/></g></svg>', "limit"),
    ],
    ids=["png", "xml", "entity", "uses", "loop"],
)
def test_a_broken_drawing(run, save, name, content, message):
    save(content, f"art/{name}")
    output = run("build", CASTLE_KIT, "--art", "art", status=2).output
    assert name in output
    assert message in output
    assert not Path("output").exists()


def test_a_broken_drawing_is_refused_once_and_before_any_trial_game(run, save, monkeypatch):
    monkeypatch.setattr("pnp._games.checking.unplayable", lambda _: pytest.fail("bots played"))
    save("<svg", "art/radar.svg")
    assert run("build", "--art", "art", status=2).output.count("radar.svg") == 1


def test_a_huge_image(run):
    Image.new("1", (20_000, 2_000)).save("art/radar.png")
    assert "limit" in run("build", CASTLE_KIT, "--art", "art", status=2).output
