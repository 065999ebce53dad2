"""The real page against the real command, in headless Chromium."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import pnp
from support import pdf
from support.browser import chromium
from support.samples import CASTLE, CASTLE_KIT, HOUSE, HOUSE_KIT, castle

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def edit(browser):
    context, servers, troubles = (
        browser.new_context(viewport={"width": 1300, "height": 900}),
        [],
        [],
    )

    def start(*args):
        command = [sys.executable, "-m", "pnp", "edit", "--no-browser", "--port", "0", *args]
        servers.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        address = re.search(r"http\S+", servers[-1].stdout.readline())[0]
        page = context.new_page()
        page.on("pageerror", troubles.append)
        page.on("request", lambda r: address in r.url or troubles.append(r.url))
        page.goto(address)
        expect(page.locator("#legality")).not_to_be_empty()
        return page

    yield start
    context.close()
    for server in servers:
        server.terminate()
        server.communicate()
    assert troubles == []


def cell(page, name):
    return page.locator(f"[data-name={name}]")


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def legal(page):
    expect(page.locator("#legality")).to_contain_text("The board is legal")


def saved(page):
    press(page, "Save")
    expect(page.locator("#saved")).to_have_text("saved")


def download(page, **choices):
    press(page, "Download PDF")
    for name, value in choices.items():
        page.select_option(f"dialog [name={name}]", value)
    with page.expect_download() as pending:
        page.click("#download")
    return pending.value.path()


def test_a_castle_broken_fixed_saved_and_printed(edit, save):
    path = save(
        "# my comment\nauthor: Me\n" + castle("pawns: {two-hunters: [[A1], [F6]]}  # few\n")
    )
    page = edit(path)
    cell(page, "F5").drag_to(cell(page, "D1"))
    expect(page.locator("#problems")).to_contain_text(
        "the bats at D1 and D2 are next to each other"
    )
    expect(cell(page, "D2")).to_have_class("error")
    expect(page.locator("#print")).to_be_disabled()
    press(page, "Fix it")
    legal(page)
    page.fill("#name", "New Keep")
    saved(page)
    assert pnp.validate(path).ok
    assert pnp.load(path).name == "New Keep"
    for kept in ("# my comment\nauthor: Me\n", "pawns: {two-hunters: [[A1], [F6]]}  # few"):
        assert kept in path.read_text()
    kit = download(page, paper="letter", ink="low", lang="fa")
    built = pnp.build(path, paper="letter", ink="low", lang="fa")
    assert kit.read_bytes() == Path(built.file).read_bytes()


def test_a_house_broken_fixed_saved_and_printed(edit, save):
    page = edit(save(HOUSE))
    press(page, "New room")
    cell(page, "C8").drag_to(cell(page, "E8"))
    expect(page.locator("#problems")).to_contain_text("C8, D8 and E8 cannot be reached")
    press(page, "Door")
    cell(page, "D8").click(position={"x": 25, "y": 3})
    legal(page)
    page.click("summary:text-is('Rooms')")
    page.select_option("[name='room/H']", "garage")
    press(page, "Red truck")
    cell(page, "L2").drag_to(cell(page, "L4"))
    press(page, "Card cell")
    cell(page, "A1").click()
    expect(page.locator("#problems")).to_contain_text("lists 1 cell for 55 cards")
    cell(page, "A1").click()
    page.click("summary:text-is('Deck')")
    page.fill("[name='deck/zombie']", "10")
    page.click("summary:text-is('Waived rules')")
    expect(page.locator("#legality")).to_have_text("1 problem")
    page.check("[name='waive/deck-count']")
    legal(page)
    saved(page)
    text = Path("board.yaml").read_text()
    for entry in (
        "H: garage",
        "D7-D8",
        "exit: [L2, L3, L4]",
        "deck: {zombie: 10}",
        "waive: [deck-count]",
    ):
        assert entry in text
    assert "flip on the long edge" in pdf.texts(download(page, backs="duplex"))[0]


def test_palette_undo_redo_and_reload(edit, save):
    page = edit(save(CASTLE))
    press(page, "Blank")
    cell(page, "D2").click()
    expect(page.locator("#tools [value=bat]")).to_contain_text("1 left")
    page.locator("#tools [value=bat]").drag_to(cell(page, "C1"))
    expect(cell(page, "C1")).to_have_attribute("aria-label", "C1 bat")
    page.reload()
    expect(cell(page, "C1")).to_have_attribute("aria-label", "C1 bat")
    press(page, "Undo")
    press(page, "Undo")
    expect(page.locator("#saved")).to_have_text("saved")
    page.keyboard.press("Control+y")
    expect(cell(page, "D2")).to_have_attribute("aria-label", "D2 .")


def test_by_keyboard_at_tablet_width(edit, save):
    page = edit(save(CASTLE))
    page.set_viewport_size({"width": 768, "height": 1024})
    page.locator("#tools button").last.focus()
    keys = "Tab ArrowDown Enter Enter ArrowRight Enter ArrowUp Enter Control+s"
    for key in keys.split():
        page.keyboard.press(key)
    expect(page.locator("#toast")).to_contain_text("Saved")
    assert (
        "  .       bullet  .       .       bullet  .\n  wall-e  .  "
        in Path("board.yaml").read_text()
    )
    press(page, "Start from")
    press(page, "Hollow Oak Farm")
    assert page.evaluate("document.documentElement.scrollWidth") <= 768
    press(page, "Window")
    cell(page, "C3").press("Shift+ArrowUp")
    saved(page)
    assert "C2-C3" in Path("board.yaml").read_text()


def test_the_meter_fills_and_an_edit_cancels_it(edit):
    page = edit(HOUSE_KIT)
    expect(page.locator("#figure")).to_contain_text("The survivors win")
    widths = "parseFloat(document.getElementById('interval').style.width)"
    early = page.evaluate(widths)
    expect(page.locator("#figure")).to_contain_text(re.compile(r"of ([4-9]\d\d|\d,\d+) games"))
    assert page.evaluate(widths) < early
    page.select_option("#heat", "visits")
    expect(cell(page, "K12")).to_have_css("background-color", re.compile(r"196, 18, 47, 0\.\d"))
    press(page, "Yellow car")
    cell(page, "D4").click()
    expect(page.locator("#figure")).to_contain_text("once the board is legal")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.wait_for_timeout(500)
    assert not any("measure" in url for url in asked)


def test_watching_a_game(edit):
    page = edit()
    press(page, "Watch a game")
    expect(page.locator("#markers img")).to_have_count(9 + 8 + 4 + 1)
    press(page, "Next")
    expect(page.locator("#turn")).to_have_text("Round 1, hunter 1")
    page.press("#position", "End")
    expect(page.locator("#standing")).to_contain_text("Winner")


def test_it_follows_the_file_and_asks_before_losing_edits(edit, save):
    page = edit(save(CASTLE))
    save(castle(D3="radr"))
    expect(page.locator("#problems")).to_contain_text("line 6: unknown tile")
    save(CASTLE.replace("Test Castle", "Second"))
    expect(page.locator("#name")).to_have_value("Second")
    cell(page, "A2").click()
    expect(page.locator("#saved")).to_have_text("not saved")
    save(CASTLE.replace("Test Castle", "Third"))
    press(page, "Keep my edits")
    saved(page)
    assert pnp.load("board.yaml").name == "Second"
    cell(page, "A2").click()
    expect(page.locator("#saved")).to_have_text("not saved")
    save(CASTLE.replace("Test Castle", "Fourth"))
    press(page, "Load the file")
    expect(page.locator("#name")).to_have_value("Fourth")


def test_other_boards_get_files_of_their_own_and_markup_stays_text(edit, save):
    markup = "<img src=x onerror=alert(1)>"
    theirs = save(
        (CASTLE.replace("Test Castle", markup) + f"notes: {markup}").encode("utf-16"), "in/x.yml"
    )
    page = edit()
    press(page, "Start from")
    press(page, "Surprise me")
    legal(page)
    saved(page)
    press(page, "Start from")
    page.set_input_files("#upload", theirs)
    expect(page.locator("#notes")).to_have_text(markup)
    expect(page.locator("img[src=x]")).to_have_count(0)
    saved(page)
    assert len(list(Path().glob("*.yaml"))) == 2


@pytest.mark.parametrize(
    ("layout", "parts"), [(CASTLE_KIT, ["cover", "tokens"]), (HOUSE_KIT, ["setup", "spinner"])]
)
def test_svg_pages_look_like_the_pdf(browser, layout, parts):
    drawn, printed = (
        pnp.build(layout, play=False, only=parts, lang="fa", format=f) for f in ("svg", "pdf")
    )
    page = browser.new_page(viewport={"width": 794, "height": 1123})
    for file, expected in zip(drawn.files, pdf.pictures(printed.file, 96), strict=True):
        page.goto(Path(file).absolute().as_uri())
        page.screenshot(path="shot.png")
        with Image.open("shot.png") as shot:
            assert (
                pdf.difference(shot.convert("RGB").reduce(6), expected.reduce(6))
                < pdf.darkness(expected) / 6
            )
    page.close()
