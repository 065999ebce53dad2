"""The game in tests/tiny_game, added by the manual's recipe, works in the commands and the app."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from support import pdf
from support.app import App, cell, press, settled
from support.checkout import ROOT, Checkout
from support.playing import tap

GAME = ROOT / "tests/tiny_game"
GARDEN = (GAME / "tiny-garden.yaml").read_text("utf-8")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    copy = Checkout(tmp_path_factory.mktemp("checkout"))
    shutil.copytree(GAME, copy.package / "_games/tiny_game")
    shutil.copy(GAME / "tiny-garden.yaml", copy.root / "layouts")
    return copy


def test_the_game_is_small():
    files = [GAME / "parts.py", GAME / "tiny-garden.yaml", GAME / "languages/en.yaml"]
    assert sum(len(file.read_text("utf-8").splitlines()) for file in files) <= 150


def test_it_validates(copy, save):
    copy.pnp("validate", "tiny-garden")
    said = copy.pnp("validate", save(GARDEN.replace("key", ".")), status=1)
    assert "needs one key, and it has 0" in said


def test_it_simulates_and_its_records_replay(copy):
    options = "--games", 20, "--record", "games.jsonl", "--report", "report.pdf", "--json"
    result = json.loads(copy.pnp("simulate", "tiny-garden", *options))
    assert min(result["wins"].values()) > 0
    assert "key found" in pdf.texts("report.pdf")[0]
    assert "move: " in copy.pnp("replay", "tiny-garden", "games.jsonl")


def test_it_prints(copy):
    built = json.loads(copy.pnp("build", "tiny-garden", "--json"))[0]
    assert {piece["kind"] for piece in built["pieces"]} == {"panel", "pawn"}
    assert "The hound begins" in " ".join(" ".join(pdf.texts(built["file"])).split())


@pytest.mark.parametrize(
    ("command", "refusal"),
    [
        ("balance tiny-garden", "cannot be balanced"),
        ("build tiny-garden --quick", "has no quick kit"),
        ("generate tiny-game", "cannot make boards"),
        ("export tiny-garden --to tabletop-simulator", "cannot be exported to Tabletop"),
    ],
)
def test_a_job_that_it_lacks_is_refused(copy, command, refusal, tmp_path):
    assert refusal in copy.pnp(*command.split(), status=2)
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == []


def test_it_is_designed_and_played_in_the_browser(copy, browser):
    app = App(browser, copy.start())
    try:
        page = app.open_text(GARDEN.replace("web    .    .    key", "bush . . web"), phone=True)
        expect(page.locator(".problems")).to_contain_text("needs one key")
        press(page, "key")
        cell(page, "B1").tap()
        expect(page.locator(".fairness .icon-play")).to_have_count(1)
        expect(page.locator(".fairness .icon-scales")).to_have_count(0)  # It has no Make it fair.
        settled(page).locator(".to-check").click()
        expect(page.get_by_role("meter").first).to_be_visible()
        page.locator(".places a[href^='#/play/']").click()
        expect(page.locator(".lobby")).to_be_visible()
        # It has no spinner and no deck, so the app can only keep the score for a printed board.
        expect(page.locator(".to-printed")).to_have_count(1)
        expect(page.locator(".to-printed[href$='/score']")).to_have_count(1)
        tap(page, ".new-game .primary")
        tap(page, ".target[data-cell=B1]")
        expect(page.get_by_text("The hound wins!").first).to_be_visible()
        page.locator(".places a[href^='#/print/']").evaluate("(link) => link.click()")
        with page.expect_download() as download:
            press(page, "Download")
        assert "Hound and Spider" in pdf.texts(download.value.path())[0]
        expect(page.locator("details:last-of-type .icon-download")).to_have_count(1)
        expect(page.locator("details:last-of-type .segments")).to_have_count(0)  # Only images.
        page.locator(".bar > a.round").click()
        expect(page.locator(".game-section")).to_have_count(3)
        expect(page.locator(".game-section .icon-dice")).to_have_count(2)  # No random board.
    finally:
        app.close()
    assert app.troubles == []
