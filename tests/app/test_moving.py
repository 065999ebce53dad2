"""Boards move as zips and backups, and their games stay with them."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import pdf
from support.app import App, LocalHost, ask, download, home, open_file, press, settled, tab, visit
from support.playing import DUEL, ready, tap
from support.samples import CASTLE, read
from support.zips import CYAN, MAGENTA, picture, shows, unzipped, zipped

pytestmark = pytest.mark.slow

PICTURES = {"hunter-1.jpg": picture(CYAN, "JPEG"), "radar.png": picture(MAGENTA, clear_border=90)}
DUEL_ZIP = zipped({"duel.yaml": DUEL, **PICTURES})


def name(page):
    return page.get_by_label("Name", exact=True)


def start_game(page, board):
    tap(visit(page, "play", board), ".new-game .primary")


def games(page, board):
    visit(page, "play", board).locator(".lobby, .play-notice .primary").first.wait_for()
    return page.locator(".saved-game")


def stored_games(page):
    return page.evaluate("import('./host/storage.js').then((storage) => storage.entries('games'))")


def test_a_zip_opens_prints_and_downloads_with_its_pictures(app):
    page = app.open()
    open_file(page, "قلعهٔ Ours.zip", zipped({"a/duel.yaml": DUEL, "a/cat.png": "", **PICTURES}))
    expect(page.locator(".news")).to_contain_text("This is a copy of")
    expect(page.get_by_role("alert")).to_contain_text("cat.png")
    press(page, "Save")
    assert app.host.saved(page) == {"قلعهٔ Ours.yaml": DUEL}
    page.reload()
    file = download(page, page.get_by_role("button", name="Download the board"))
    assert file.name == "قلعهٔ Ours.zip"
    assert unzipped(file) == {"قلعهٔ Ours.yaml": DUEL.encode(), **PICTURES}

    open_file(page, file.name, file.read_bytes())
    expect(page.locator(".news")).to_contain_text("no copy was made")
    visit(page, "print", "Duel")
    pages = pdf.pictures(download(page, page.locator(".action .primary").first))
    assert shows(pages, MAGENTA)
    assert shows(pages, CYAN)


def test_edit_saves_into_the_zip_that_it_was_given(local, save):
    local.host.start(file := save(DUEL_ZIP, "ours.zip"))
    page = local.open("")
    name(page).fill("Renamed")
    press(page, "Save")
    assert unzipped(file) == {"duel.yaml": DUEL.replace("Duel", "Renamed").encode(), **PICTURES}
    assert list(Path().iterdir()) == [file]


def test_games_outlast_a_new_name_and_a_problem_and_go_with_their_board(app):
    page = app.open_text(DUEL, phone=True)
    start_game(page, "Duel")
    name(visit(page, "design", "Duel")).fill("Renamed")
    expect(games(page, "Renamed")).to_have_count(1)
    tab(visit(page, "design", "Renamed"), "Rules")
    page.get_by_role("checkbox", checked=True).first.click()  # The board needs this waiver.
    expect(games(page, "Renamed")).to_have_count(1)
    expect(page.get_by_text("breaks a rule")).to_be_visible()
    open_file(page, "other.yaml", DUEL.encode())
    expect(games(page, "Duel")).to_have_count(0)

    other_tab = app.open()
    expect(other_tab.locator(".mine h3")).to_have_text(["Duel", "Renamed"])
    press(home(page), "Delete board: Renamed")
    asking = page.get_by_role("dialog")
    expect(asking.get_by_role("heading")).to_contain_text("Renamed")
    expect(asking).to_contain_text("1\xa0saved game")
    asking.get_by_role("button", name="Delete board").click()
    expect(other_tab.locator(".mine h3")).to_have_text(["Duel"])
    assert stored_games(settled(page)) == []


def test_games_are_found_from_another_folder_and_port_and_under_a_new_file_name(
    local, browser, monkeypatch
):
    page = local.open_text(DUEL, phone=True)
    start_game(page, "Duel")
    press(visit(page, "design", "Duel"), "Save")
    start_game(page, "Fox End")
    Path("elsewhere").mkdir()
    Path("duel.yaml").rename("elsewhere/moved.yaml")
    monkeypatch.chdir("elsewhere")
    second = App(browser, LocalHost())
    try:
        page = second.open(phone=True)
        expect(games(page, "Duel")).to_have_count(1)
        games(page, "Fox End").get_by_role("link").click()
        ready(page)
    finally:
        second.close()


def test_a_backup_is_restored_on_another_device_and_replaces_nothing(
    app, browser, monkeypatch, tmp_path
):
    page = open_file(app.open(phone=True), "duel.zip", DUEL_ZIP)
    press(page, "Save")
    start_game(page, "Duel")
    name(visit(page, "design", "Duel")).fill("Unsaved")
    backup = download(page, home(page).get_by_role("button", name="Back up")).read_bytes()
    expect(open_file(page, "backup.zip", backup).locator(".news")).to_contain_text("here already")
    page.close()

    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    monkeypatch.setattr("click.get_app_dir", lambda _: tmp_path / "another-home")
    monkeypatch.setattr("pnp._app.play.sealing._key", b"another key")
    second = App(browser, LocalHost())
    try:
        Path("duel.yaml").write_text(CASTLE)
        page = open_file(second.open(phone=True), "backup.zip", backup)
        expect(page.locator(".mine h3")).to_have_text(["Unsaved", "Test Castle"])
        assert second.host.saved(page) == {"duel.yaml": CASTLE, "duel-2.yaml": DUEL}
        assert {file.name: file.read_bytes() for file in Path("duel-2-art").iterdir()} == PICTURES
        games(page, "Unsaved").get_by_role("link").click()
        ready(page)
        press(visit(page, "design", "Unsaved"), "Save")
        assert read(Path("duel-2.yaml").read_text()).name == "Unsaved"
    finally:
        second.close()


def test_a_record_is_watched_on_the_board_that_it_fits(app, run, save):
    board, record = save(DUEL, "downloads/duel.yaml"), Path("games.jsonl")
    run("simulate", board, "--games", 2, "--jobs", 1, "--record", record)
    page = open_file(app.open(), record.name, record.read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("fits no board here")
    open_file(page, board.name, board.read_bytes())
    press(open_file(page, record.name, record.read_bytes()), "Game 2")
    expect(ready(page).locator(".controls")).to_be_visible()


def opened(file, content, **more):
    return ask("import", file=file, content=b64encode(content).decode(), **more)


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("kit.pdf", b"%PDF-1.4\n1 0 obj (game: over)"),
        ("me.jpg", picture(CYAN, "JPEG")),
        ("me.yaml", picture(CYAN)),
        ("letter.docx", zipped({"word/document.xml": "game:"})),
        ("shopping.txt", b"Milk\nEggs"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_not_boards(file, content):
    assert opened(file, content)["error"].startswith(f"{file} is not a board.")
    assert "صفحهٔ بازی نیست" in opened(file, content, lang="fa")["error"]


def test_a_layout_without_a_name_is_called_after_its_file():
    text = opened("spooky-tower.yaml", DUEL.replace("name: Duel\n", "").encode())["text"]
    assert read(text).name.lower().replace("-", " ") == "spooky tower"


def test_a_zip_over_the_limit_is_refused_from_its_head():
    assert "too large" in opened("a.zip", DUEL_ZIP[:100], size=1 << 30)["error"]


@pytest.mark.parametrize(
    ("index", "cause"),
    [
        ([], "damaged"),
        ({"format": 2}, "newer version"),
        ({"format": 1, "boards": [{"layout": "gone.yaml"}], "games": {}}, "damaged"),
        ({"format": 1, "boards": [], "games": {"a": {"text": 5}}}, "damaged"),
    ],
)
def test_a_bad_backup_is_refused(index, cause):
    assert cause in opened("a.zip", zipped({"pnp-backup.json": json.dumps(index)}))["error"]
