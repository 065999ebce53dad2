"""What only the static site does: loading, working offline, updating and its store."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import pnp
from pnp._app.bundled_boards import featured
from static_site import building, fetching, writing
from support import pdf
from support.app import painted, press, ready_kit, settled, tab
from support.playing import DUEL, follow_hints_to_the_end, ready, saved_record, tap
from support.samples import CASTLE, CASTLE_KIT, HOUSE_KIT, read
from support.site import SITE

pytestmark = [pytest.mark.site, pytest.mark.skipif(not SITE, reason="PNP_SITE names no site")]

PYTHON = "python/pyodide.asm.wasm"


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return Path(download.value.path())


def assert_same_pages(path, built):
    assert pdf.texts(path) == pdf.texts(built.file)
    assert pdf.pictures(path) == pdf.pictures(built.file)


def kept_offline(page):
    expect(page.locator(".about-site .icon-check")).to_be_visible()
    return page


def name(page):
    return page.get_by_label("Name", exact=True)


def test_offline_it_plays_a_game_and_prints_what_build_prints(site, run, save):
    first = kept_offline(site.open(phone=True))
    tools = first.context.new_cdp_session(first)
    assert tools.send("Page.getAppManifest")["errors"] == []
    hindrances = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in hindrances} <= {"in-incognito"}
    tools.send("Network.clearBrowserCache")
    first.close()
    site.host.stop()

    page = site.open_text(DUEL, "play")
    page.locator(".tick").tap()
    tap(page, ".new-game .primary")
    ready(page).reload()
    follow_hints_to_the_end(ready(page))
    run("replay", save(DUEL), saved_record(page))

    for board, lang, language in ((CASTLE_KIT, "en", "English"), (HOUSE_KIT, "fa", "فارسی")):
        page.goto(f"{site.host.address}#/print/b:{board}")
        settled(page).locator(".options").get_by_role("button", name=language).click()
        kit = downloaded(page, page.locator(".action .primary"))
        assert_same_pages(kit, pnp.build(board, lang=lang, play=False))
    page.get_by_role("link", name="All boards").click()
    press(kept_offline(page), "Letter")
    kit = downloaded(page, ready_kit(page, "Moonlit Crypt", "quick"))
    assert_same_pages(kit, pnp.build(CASTLE_KIT, paper="letter", quick=True, play=False))


def test_home_needs_no_python_which_is_fetched_again_until_it_comes(site):
    site.host.missing.add(PYTHON)
    page = site.open()
    expect(page.locator(".message.away")).to_contain_text("not finished downloading")
    assert pdf.darkness(painted(page.locator(".face canvas").first)) > 20
    page.get_by_role("button", name="Zombie House").click()
    expect(page.locator(".offer .kit.quick")).to_contain_text("pages")
    kit = downloaded(page, page.locator(".offer .kit.quick"))
    assert_same_pages(kit, pnp.build(HOUSE_KIT, quick=True, play=False))
    kit = downloaded(page, ready_kit(page, "Fox End"))
    assert_same_pages(kit, pnp.build("fox-end", play=False))

    page.get_by_role("link", name="Design: Fox End").click()
    site.host.missing.clear()
    expect(page.locator(".loading [role=progressbar]")).to_have_attribute(
        "aria-valuenow", re.compile("[1-9]")
    )
    expect(name(settled(page))).to_have_value("Fox End")
    expect(page.locator(".loading, .message")).to_have_count(0)

    page.goto(f"{site.host.address}licences.html")
    expect(page.locator("h1")).to_have_text("Licences")
    pinned = re.findall(r"^\w[\w-]*", (fetching.HERE / "requirements.txt").read_text(), re.M)
    inside = (
        "Pyodide 3",
        "Python 3",
        "stackframe",
        "MiniLZ4",
        "HarfBuzz,",
        "QR encoder",
        "Notices",
    )
    for part in (*(wheel.replace("-", "_") for wheel in pinned), *inside):
        section = page.locator("details", has=page.locator("summary", has_text=part)).first
        assert len(section.text_content()) > 900
    assert not re.search("<(year|owner|copyright)", page.locator("main").text_content())


def test_a_further_kit_is_fetched_when_asked_for_and_then_kept(site):
    page = kept_offline(site.open())
    kits = {Path(name).stem for name in site.host.asked if name.endswith(".pdf")}
    assert kits == {f"{board}-quick" for board in featured()}
    online = downloaded(page, ready_kit(page, "Fox End")).read_bytes()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.host.stop()
    page.reload()
    assert downloaded(page, ready_kit(page, "Fox End")).read_bytes() == online
    press(page, "Letter")
    ready_kit(page, "Fox End").click()
    expect(page.get_by_role("alert")).to_contain_text("needs a connection")


def test_an_update_fetches_what_changed_migrates_the_store_and_keeps_the_users_work(site):
    page = kept_offline(site.open())
    page.get_by_role("link", name="Design: Moonlit Crypt").click()
    name(page).fill("Saved")
    press(page, "Save")
    name(page).fill("Not yet saved")
    settled(page).get_by_role("link", name="All boards").click()
    before = site.host.saved(page)

    files = fetching.read_folder(SITE)
    for file, old, new in (
        ("words/en.json", b"Your boards", b"All that you made"),
        ("host/store.js", b"  },\n];", b'  }, (database) => database.createObjectStore("new")];'),
    ):
        files[file] = files[file].replace(old, new)
    writing.write(building.listed(files), Path("next"))
    site.host.start(Path("next").absolute())
    site.host.asked.clear()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.get_by_role("button", name="Update now").click()

    expect(page.get_by_role("heading", name="All that you made")).to_be_visible()
    expect(page.locator(".mine h3")).to_have_text(["Not yet saved"])
    assert site.host.saved(page) == before
    assert [each["version"] for each in page.evaluate("indexedDB.databases()")] == [2]
    assert set(site.host.asked) == {"service-worker.js", "words/en.json", "host/store.js"}


def test_a_full_store_gets_a_message_and_downloads(site):
    page = site.open_text(CASTLE, phone=True)
    press(page, "Save")
    origin = page.evaluate("origin")
    tools = page.context.new_cdp_session(page)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium asks about room again only when what it last heard of is used up, or is old.
    page.evaluate("""async () => {
        const storage = await import("./host/storage.js");
        for (let n = 0; n < 120; n++) {
            try { await storage.put("filler", "n", n); } catch { return; }
            await new Promise((resume) => setTimeout(resume, 500));
        }
    }""")
    name(page).fill("Too much")
    alert = page.get_by_role("alert")
    expect(alert).to_contain_text("no room left")
    for control in (alert.get_by_text("Download the board"), page.locator(".toolbar .primary")):
        assert read(downloaded(page, control).read_text()).name == "Too much"
    expect(alert).to_contain_text("downloaded as test-castle.yaml instead")
    expect(page.locator(".file")).to_contain_text("Not saved")
    assert site.host.saved(page) == {"test-castle.yaml": CASTLE}


def test_a_store_that_is_refused_is_left_whole_and_games_are_downloaded(site, run, save):
    page = site.open(phone=True)
    later = """async (name) => {
        const request = indexedDB.open(name, 99);
        await new Promise((done) => (request.onsuccess = done));
        request.result.close();
    }"""
    page.evaluate(later, page.evaluate("`pnp ${location.pathname}`"))
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("newer version")
    page.locator(".mine input[type=file]").set_input_files(save(DUEL))
    settled(page).get_by_role("link", name="Play", exact=True).click()
    page.locator(".tick").tap()
    tap(page, ".new-game .primary")
    record = downloaded(page, page.get_by_role("alert").locator("span button"))
    run("replay", "board.yaml", record)
    assert [each["version"] for each in page.evaluate("indexedDB.databases()")] == [99]


def test_photos_and_svg_are_decoded_by_the_page_and_never_sent(site):
    Image.new("RGB", (90, 60), "#f0f").save(photo := io.BytesIO(), "WEBP", lossless=True)
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
        <style>rect {{ fill: #0ff }}</style><rect width="9" height="9"/>
        <image href="{site.host.address}leak"/><script>fetch("leak")</script></svg>"""
    page = site.open_text(CASTLE)
    tab(page, "Family")
    files = [("me.webp", "image/webp", photo.getvalue()), ("a.svg", "image/svg+xml", svg.encode())]
    for index, file in enumerate(files):
        chosen = dict(zip(("name", "mimeType", "buffer"), file, strict=True))
        page.locator(".portrait input").nth(index).set_input_files(chosen)
        press(page, "Use this photo")
    page.get_by_role("link", name="Print").click()
    page.get_by_text("Copy shops").click()
    expect(page.get_by_text("They need the pnp program")).to_be_visible()
    page.get_by_label("web address").fill(site.host.address)
    pictures = pdf.pictures(downloaded(page, page.locator(".action .primary")))
    colours = {
        tuple(round(channel / 15) for channel in colour)
        for picture in pictures
        for count, colour in picture.getcolors(1 << 24)
        if count > 100
    }
    assert {(17, 0, 17), (0, 17, 17)} <= colours
    assert [each for each in site.host.asked if not (SITE / each).exists()] == []


def test_make_it_fair_can_be_cancelled_and_can_finish(site):
    page = site.open_text(DUEL)
    press(page, "Make it fair")
    page.get_by_role("button", name="Experts").click()
    press(page, "Find changes")
    expect(page.get_by_role("dialog").get_by_role("progressbar")).to_be_visible()
    press(page, "Cancel")
    name(page).fill("Still mine to edit")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Still mine")

    press(page, "Make it fair")
    page.get_by_role("dialog").get_by_role("button", name="2").click()
    page.get_by_role("checkbox", name="only the rules").click()
    page.get_by_role("button", name="Beginners").click()
    press(page, "Find changes")
    page.get_by_role("button", name="Make these changes").click()
    press(page, "Save")
    [text] = site.host.saved(page).values()
    assert read(text).varying()
