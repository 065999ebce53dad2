"""A board's zip opens wherever a layout does, and a bad one is refused."""

import stat
import struct
import zipfile
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from PIL import Image

import pnp
from pnp._base import limits
from support import pdf
from support.samples import CASTLE, read
from support.zips import CYAN, MAGENTA, picture, shows, zipped

RADAR = picture(MAGENTA)
PLAIN = zipped({"board.yaml": CASTLE, "radar.png": RADAR})
APPLE_DOUBLE = b"\0\5\26\7"


def with_field(data, offset, value, size="<H"):
    """The zip with one field changed in its directory's last record."""
    changed = bytearray(data)
    struct.pack_into(size, changed, data.rindex(b"PK\x01\x02") + offset, value)
    return bytes(changed)


def with_raw_name(files, name):
    """Tools other than zipfile write a name's bytes with no flag to say how they are encoded."""
    placeholder = "x" * len(name)
    data = zipped({path.format(placeholder): content for path, content in files.items()})
    return data.replace(placeholder.encode(), name)


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


AS_PEOPLE_MAKE_THEM = {
    "macOS": with_raw_name(
        {
            "{}/": "",
            "{}/.DS_Store": APPLE_DOUBLE,
            "{}/board.yaml": CASTLE,
            "{}/radar.png": RADAR,
            "__MACOSX/{}/._board.yaml": APPLE_DOUBLE,
            "__MACOSX/{}/._radar.png": APPLE_DOUBLE,
        },
        "قلعهٔ ما".encode(),
    ),
    "Windows": with_raw_name(
        {
            "{}\\Board.YAML.txt": CASTLE.replace("\n", "\r\n").encode("utf-16"),
            "{}\\Radar.PNG": RADAR,
            "{}\\Thumbs.db": "",
            "{}\\desktop.ini": "",
        },
        "قلعه من".encode("cp720"),
    ),
    "an art folder": zipped({"./قلعه.yml": CASTLE, "./قلعه-art/radar.png": RADAR}, 0),
}


@pytest.mark.parametrize("kind", AS_PEOPLE_MAKE_THEM)
def test_zips_open_as_people_make_them(kind, save):
    file = save(AS_PEOPLE_MAKE_THEM[kind], "قلعه.zip")
    layout = pnp.load(file)._read
    assert layout == read(CASTLE)
    assert [content() for content in layout.origin.pictures.values()] == [RADAR]


def test_a_zip_builds_what_its_art_folder_builds(run, save):
    save(RADAR, "art/radar.png")
    options = {"only": "tiles", "play": False}
    loose = pnp.build(save(CASTLE), art="art", output="loose", **options)
    board = pnp.load(file := save(PLAIN, "board.zip"))
    built = run("build", file, "--only", "tiles", "--no-play", "--json")
    assert pdf.pictures(built[0]["file"]) == pdf.pictures(loose.file)
    file.unlink()
    assert pdf.pictures(pnp.build(board, **options).file) == pdf.pictures(loose.file)
    save(picture(CYAN, "JPEG"), "other/radar.jpg")
    pages = pdf.pictures(pnp.build(board, art="other", **options).file)
    assert shows(pages, CYAN)
    assert not shows(pages, MAGENTA)


def test_preview_export_and_book_show_each_zips_own_pictures(run, save):
    first = save(PLAIN, "first.zip")
    second = save(zipped({"b.yaml": CASTLE, "radar.png": picture(CYAN)}), "second.zip")
    run("preview", first)
    assert shows([Image.open("output/first.png")], MAGENTA)
    run("export", first, "--to", "images", "--no-play", "--dpi", 72, "-o", "images")
    assert shows(map(Image.open, Path("images").glob("tile-*-radar.png")), MAGENTA)
    run("book", first, second, "--games", 2, "--jobs", 1)
    pages = pdf.pictures("output/book.pdf")
    assert shows(pages, MAGENTA)
    assert shows(pages, CYAN)


def test_a_zip_is_validated_simulated_and_replayed(run, save):
    file = save(PLAIN, "board.zip")
    run("validate", file, "--no-play")
    run("simulate", file, "--games", 2, "--jobs", 1, "--record", "games.jsonl")
    run("replay", file, "games.jsonl")


BAD = {
    "cut short": (PLAIN[:-30], "damaged"),
    "not a zip": (b"<html>Not found</html>", "damaged"),
    "wrong checksum": (with_field(PLAIN, 16, 1, "<I"), "damaged"),
    "larger than it says": (with_field(PLAIN, 24, 10, "<I"), "damaged"),
    "bomb": (with_field(PLAIN, 24, limits.ZIP_UNPACKED_BYTES, "<I"), "limit of 200 MB"),
    "many files": (zipped(dict.fromkeys(map(str, range(5001)), ""), 0), "limit of 5,000 files"),
    "encrypted": (with_field(PLAIN, 8, 1), "without a password"),
    "bzip2": (zipped({"a.yaml": CASTLE}, zipfile.ZIP_BZIP2), "Deflate"),
    "path upwards": (zipped({"a.yaml": CASTLE, "..\\radar.png": RADAR}), "outside the zip"),
    "absolute path": (zipped({"/a.yaml": CASTLE}), "outside the zip"),
    "link": (zipped({"a.yaml": CASTLE, link("radar.png"): "other.png"}), "outside the zip"),
    "a name twice": (zipped({"a.yaml": CASTLE, "./a.yaml": CASTLE}), "twice"),
    "two layouts": (zipped({"a.yaml": CASTLE, "b.yaml": CASTLE}), "several layouts"),
    "no layout": (zipped({"word/document.xml": ""}), "not a board"),
    "huge layout": (zipped({"a.yaml": CASTLE + "#" * 300_000}), "limit of 256 KB"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_zip_is_refused_with_its_cause(kind, run, save):
    content, cause = BAD[kind]
    said = " ".join(run("build", save(content, "bad.zip"), status=2).output.split())
    assert "bad.zip" in said
    assert cause in said
    assert list(Path().iterdir()) == [Path("bad.zip")]


def test_a_zip_with_any_bytes_changed_is_refused_or_read_truly(save):
    rng = Random(1)
    for _ in range(500):
        data = bytearray(PLAIN)
        for _ in range(rng.randint(1, 3)):
            data[rng.choice([rng.randrange(60), -rng.randrange(150)])] = rng.randrange(256)
        with suppress(pnp.LayoutError):
            assert pnp.load(save(bytes(data), "board.zip"))._read == read(CASTLE)
