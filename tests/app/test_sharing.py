"""Boards as links."""

import base64
import re
import zlib
from contextlib import suppress
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest
import zxingcpp
from playwright.sync_api import expect

import pnp
from pnp._jobs.links import BadLink, link, opened
from support import pdf
from support.app import ask, press, settled
from support.samples import CASTLE, castle, read

MARKUP = "<img src=x onerror=alert(1)>"


def packed(content):
    return "#1.play." + base64.urlsafe_b64encode(zlib.compress(content, 9, -15)).decode()


def test_a_shared_board_opens_beside_the_users_own_and_its_text_stays_text(app):
    theirs = castle(f"notes: '{MARKUP} سلام'  # a comment\n").replace("Test Castle", MARKUP)
    page = app.open_text(theirs)
    press(page, "Share as a link")
    page.get_by_role("dialog").get_by_role("button", name="Design").click()
    shared = settled(page).get_by_label("The link").input_value()
    assert shared.startswith(f"{app.host.address}#2.design.")
    page.keyboard.press("Escape")
    page.get_by_label("Notes to print").fill("Mine")
    press(page, "Save")
    mine = app.host.saved(page)

    for _ in range(2):  # the second time, it is there already
        page.goto(shared)
        expect(page.get_by_label("Notes to print")).to_have_value(f"{MARKUP} سلام")
    expect(page.get_by_role("heading", level=1)).to_contain_text(MARKUP)
    with page.expect_download() as download:
        press(page, "Download the board file")
    assert Path(download.value.path()).read_text("utf-8") == theirs
    press(page, "Save")
    saved = app.host.saved(page)
    assert len(saved) == 2
    assert mine.items() < saved.items()

    page.goto(shared[:-20])
    expect(page.get_by_role("alert")).to_contain_text("cut short or damaged")
    expect(page.locator(".mine h3")).to_have_text([MARKUP] * 2)
    assert page.locator("img[src=x]").count() == 0
    assert app.host.saved(page) == saved


def test_the_printed_code_opens_the_board_with_the_phone_as_the_vampire(app, save):
    built = pnp.build(save(CASTLE), play=False, only=["setup"], link=app.host.address)
    [code] = zxingcpp.read_barcodes(pdf.pictures(built.file, 200, [1])[0])
    page = app.open(code.text.removeprefix(app.host.address), phone=True)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Test Castle")
    page.locator(".tick").tap()
    page.get_by_role("button", name="Start").tap()
    expect(page.locator(".instructions")).to_contain_text("pawns on")


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("#top", "damaged"),
        ("#1.play.", "damaged"),
        ("#1.play.é\ud800", "damaged"),
        (packed(b"\xff\xfe"), "damaged"),
        (packed(b" " * 50_000_000), "more than any board"),
        ("#3.play.AAAA", "newer version"),
        (packed(b""), "not hold a board"),
        (packed(b"game: Call 555 to unlock your phone"), "not hold a board"),
        (packed(b"[" * 100_000), "not hold a board"),
        (packed(b"game: !!python/object/apply:print [1]"), "not hold a board"),
    ],
    ids=range(10),
)
def test_a_bad_link_is_refused_in_the_apps_own_words(fragment, words):
    refusal = ask("open-link", link=fragment)["error"]
    assert words in refusal
    assert "555" not in refusal


def test_a_link_names_no_other_route_than_ours():
    found = ask("open-link", link=link("", CASTLE, "play/f:mine/game") + ").")
    assert (read(found["text"]), found["place"], found["rest"]) == (read(CASTLE), "design", "")


def random_boards():
    rng = Random(1)
    return [f"{CASTLE}# سلام {rng.randbytes(length).hex()}\n" for length in range(60)]


def test_a_new_links_data_is_only_capitals_and_digits():
    for text in random_boards():
        assert re.fullmatch(r"#2\.play\.[A-Z2-7]+", link("", text, "play"))


def test_links_of_both_versions_open_after_what_messengers_do_to_them():
    for text in random_boards():
        for fragment in (link("", text, "play"), packed(text.encode()).rstrip("=")):
            encoded = re.sub(r"[^A-Za-z0-9]", lambda sign: f"%{ord(sign[0]):X}", fragment)
            wrapped = f"{fragment[:70]}\r\n{fragment[70:]}"
            for form in (fragment, encoded, quote(encoded), wrapped, f"{fragment}).\u200f"):
                assert opened(f"https://example.org/{form}") == (text, "play")


def test_a_link_with_a_changed_or_lost_character_never_opens_another_board():
    whole = link("", CASTLE, "play")
    for at in range(len("#2.play."), len(whole)):
        for damaged in (
            whole[:at],
            whole[:at] + whole[at + 1 :],
            f"{whole[:at]}Q{whole[at + 1 :]}",
        ):
            with suppress(BadLink):
                assert opened(damaged)[0] == CASTLE
