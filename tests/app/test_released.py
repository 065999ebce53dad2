"""What version ffba396 stored opens whole. The samples were made by using it in a browser.

Both hosts were used alike. Granny's Castle was saved with one photo, played once to the end and
once not, and then given an author and a second photo that were not saved. A house with a Persian
name has a photo and a game, and was never saved. Moonlit Crypt has a game too.
"""

import json
import shutil
from base64 import b64decode
from pathlib import Path

from playwright.sync_api import expect

from pnp._hosts.server.saved_games import digest
from support.app import LocalHost, ask, download, press, settled, visit
from support.playing import ready
from support.samples import ROOT, read
from support.zips import unzipped

SAMPLES = ROOT / "tests/released/ffba396"
SAMPLE_FOLDER = "89af30637a4b59aafadb"  # This is the digest of the folder that the app ran in.
CASTLE, HOUSE = "Granny's Castle", "خانهٔ ما"
FILL_THE_STORE = """async (stores) => {
    const request = indexedDB.open(`pnp ${location.pathname.replace(/[^/]*$/, "")}`, 1);
    request.onupgradeneeded = () => {
        for (const [name, rows] of Object.entries(stores)) {
            const keyPath = name === "boards" ? "id" : null;
            const store = request.result.createObjectStore(name, { keyPath });
            for (const [key, value] of rows) store.put(value, keyPath ? undefined : key);
        }
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
}"""


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


def as_it_was_left(app, monkeypatch):
    """A tab on what the released version stored, and the drafts that it stored."""
    page = app.new_page("catalogue.json", phone=True)
    if isinstance(app.host, LocalHost):
        shutil.copytree(SAMPLES / "folder", Path(), dirs_exist_ok=True)
        key = bytes.fromhex((SAMPLES / "local-seal.txt").read_text())
        monkeypatch.setattr("pnp._app.play.sealing._key", key)
        here, stored = digest(str(Path.cwd())), sample("local-storage.json")
        stored = {key.replace(SAMPLE_FOLDER, here): value for key, value in stored.items()}
        page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
        drafts = [json.loads(value) for key, value in stored.items() if "/drafts/" in key]
    else:
        page.evaluate(FILL_THE_STORE, stores := sample("site-store.json"))
        drafts = [value for (kind, _), value in stores["entries"] if kind == "drafts"]
    page.goto(app.host.address)
    return settled(page), {read(draft["text"]).name: draft for draft in drafts}


def test_boards_drafts_photos_and_games_open_whole(app, monkeypatch):
    page, drafts = as_it_was_left(app, monkeypatch)
    expect(page.locator(".mine h3")).to_have_text([HOUSE, CASTLE])
    for board, photos in ((HOUSE, 1), (CASTLE, 2)):
        visit(page, "design", board)
        files = unzipped(download(page, page.get_by_role("button", name="Download the board")))
        [unsaved_photo] = drafts[board]["photos"].values()
        assert len(files) == 1 + photos
        assert drafts[board]["text"].encode() in files.values()
        assert b64decode(unsaved_photo.partition(",")[2]) in files.values()
    press(page, "Undo")
    expect(page.get_by_label("Made by")).to_have_value("")
    page.get_by_label("Name", exact=True).fill("Renamed")
    press(page, "Save")
    assert app.host.saved(page).keys() == {"grannys-castle.yaml"}

    for board, count in (("Renamed", 2), (HOUSE, 1), ("Moonlit Crypt", 1)):
        expect(visit(page, "play", board).locator(".saved-game")).to_have_count(count)
        page.locator(".saved-game a[href*='/game/']").click()
        ready(page)
    visit(page, "play", "Renamed").locator(".saved-game a[href*='/watch/']").click()
    expect(ready(page).locator(".controls")).to_be_visible()


def test_links_open():
    for place, link in sample("links.json").items():
        opened = ask("open-link", link=link)
        assert (opened["place"], read(opened["text"]).name) == (place, HOUSE)


def test_an_export_is_replaced_by_a_new_one(run, save):
    shutil.copytree(SAMPLES / "export", "images")
    text = (SAMPLES / "folder/grannys-castle.yaml").read_text("utf-8")
    board = save(text.replace(". radar .", ". bullet ."), "grannys-castle.yaml")
    run("export", board, "--to", "images", "--no-play", "--dpi", 72, "-o", "images")
    assert not Path("images/tile-5-radar.png").exists()
    assert "radar.png" not in Path("images/manifest.json").read_text()
