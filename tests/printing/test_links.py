"""The QR code, read back from the rendered page."""

from dataclasses import replace

import pytest
import zxingcpp

import pnp
from pnp._games.loading import load_text
from pnp._jobs import bundled_layouts, links
from support import pdf
from support.samples import CASTLE_KIT, HOUSE_KIT

SITE = "https://example.org/pnp/"


@pytest.mark.parametrize(
    ("layout", "options"),
    [(CASTLE_KIT, {"lang": "fa"}), (HOUSE_KIT, {"ink": "low", "paper": "letter"})],
)
def test_the_code_opens_the_board(layout, options):
    built = pnp.build(layout, play=False, only=["setup"], link=SITE, **options)
    [code] = zxingcpp.read_barcodes(pdf.pictures(built.file, 200, [1])[0])
    assert code.text.startswith(f"{SITE}#")
    text, screen = links.opened(code.text)
    assert load_text(text, "linked") == replace(bundled_layouts.load_bundled(layout), notes="")
    assert screen == "companion"


@pytest.mark.parametrize(
    ("url", "words"), [("example.org", "needs the app's address"), (SITE + "a" * 2000, "shorter")]
)
def test_a_link_that_cannot_be_printed(run, url, words):
    assert words in run("build", CASTLE_KIT, "--no-play", "--link", url, status=2).output


@pytest.mark.parametrize(
    "address",
    [
        links.link(SITE, "game: x\n" * 50, "play")[:-6],
        links.link(SITE, " " * 1_000_000, "play"),
        f"{SITE}#1.play.!!!!",
        f"{SITE}#3.play.AAAA",
    ],
    ids=["cut short", "too large", "damaged", "newer"],
)
def test_a_bad_link_is_refused(address):
    with pytest.raises(pnp.PnpError, match="link"):
        links.opened(address)
