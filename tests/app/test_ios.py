"""What the page does for iOS and for old browsers. Chromium stands in for them."""

import shutil
from base64 import b64decode
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from pnp._jobs.links import link
from support import pdf
from support.app import ready_kit, settled
from support.playing import DUEL, follow_hints_to_the_end, tap, tool, touch
from support.samples import CASTLE_KIT
from support.site import SITE

on_site = [pytest.mark.site, pytest.mark.skipif(not SITE, reason="PNP_SITE names no site")]

# An iPad calls itself a Mac. Like the real share sheet, this one opens only during a tap.
IPAD = """(() => {
    const values = { platform: "MacIntel", maxTouchPoints: 5, standalone: INSTALLED };
    for (const [key, value] of Object.entries(values)) {
        Object.defineProperty(navigator, key, { value });
    }
    window.shared = [];
    navigator.share = async ({ files }) => {
        const refusal = window.event?.type === "click" ? window.refusal : "NotAllowedError";
        if (refusal) throw new DOMException("", refusal);
        shared.push(...files);
    };
})()"""
# Put before the worker's code, this notes what every WebAssembly module exports.
SPY = """
self.exported = [];
const note = (made) => (exported.push(...Object.keys((made.instance ?? made).exports)), made);
const { Instance, instantiate } = WebAssembly;
WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
const construct = (_, given) => note(new Instance(...given));
WebAssembly.Instance = new Proxy(Instance, { construct });
"""
SAVE = "dialog button:text('Save or share')"
LAST_SHARED = """async () => {
    const { toBase64 } = await import("./shell/files.js");
    return [shared.at(-1).name, await toBase64(shared.at(-1))];
}"""


def ipad(app, installed, route="#/"):
    """Open a tab that passes for an iPad's, and in which any download is a fault."""
    page = app.open(phone=True)
    page.add_init_script(IPAD.replace("INSTALLED", str(installed).lower()))
    page.on("download", app.troubles.append)
    page.goto("about:blank")
    page.goto(app.host.address + route)
    return settled(page)


def saved_through_the_sheet(page):
    touch(page, SAVE)
    expect(page.get_by_role("dialog", name="Ready to save")).to_have_count(0)
    name, content = page.evaluate(LAST_SHARED)
    Path(name).write_bytes(b64decode(content))
    return Path(name)


def assert_pickers_take_any_file(page):
    """iOS greys out the files whose endings it does not know, if a picker lists endings."""
    pickers = page.locator("input[type=file]")
    expect(pickers.first).to_be_attached()
    assert pickers.evaluate_all("(all) => all.map((each) => each.accept).join('')") == ""


def test_an_installed_app_saves_a_record_through_the_share_sheet_and_opens_it_again(app):
    page = ipad(app, True, link("", DUEL, "play"))
    page.locator(".tick").tap()
    tap(page, ".new-game .primary")
    follow_hints_to_the_end(page)
    tap(page, tool("more"))
    touch(page, "dialog button:has(.icon-download)")
    sheet = page.get_by_role("dialog", name="Ready to save")
    for refusal, alerts in (("DataError", 1), ("AbortError", 0)):
        page.evaluate("(name) => (window.refusal = name)", refusal)
        touch(page, SAVE)
        expect(sheet.get_by_role("alert")).to_have_count(alerts)
    page.evaluate("window.refusal = ''")
    record = saved_through_the_sheet(page)

    page.keyboard.press("Escape")
    page.goto(page.url.partition("/game/")[0])
    assert_pickers_take_any_file(page)
    page.locator("input[type=file]").set_input_files(record)
    expect(page.locator(".game")).to_be_visible()


def test_an_old_browser_gets_a_plain_message_in_each_language(app):
    page = app.open()
    page.add_init_script("delete window.CompressionStream")  # as in Safari 16.3
    page.reload()
    expect(page.locator("p[lang=en]")).to_contain_text("too old")
    expect(page.locator("p[lang=fa][dir=rtl]")).to_contain_text("قدیمی")
    expect(page.locator("#app")).to_be_empty()


class TestOnTheSite:
    pytestmark = on_site

    def test_an_installed_app_saves_kits_and_opens_a_pasted_link(self, site):
        page = ipad(site, installed=True)
        expect(page.get_by_text("Install the app first")).to_have_count(0)
        assert_pickers_take_any_file(page)
        ready_kit(page, "Fox End").dblclick()
        assert "Fox End" in "".join(pdf.texts(saved_through_the_sheet(page)))

        page.get_by_role("button", name="Open a link").tap()
        elsewhere = quote(link("https://example.org/", DUEL, "print"))
        for pasted, alerts in (("https://example.org/", 1), (f"Look: {elsewhere}. Bye!", 0)):
            page.get_by_label("Paste the link").fill(pasted)
            page.keyboard.press("Enter")
            expect(page.get_by_role("alert")).to_have_count(alerts)
        page.locator(".action .primary").tap()
        assert "Duel" in "".join(pdf.texts(saved_through_the_sheet(page)))

    def test_safari_is_told_to_install_first(self, site):
        page = ipad(site, False, f"#/design/b:{CASTLE_KIT}")
        expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
        page.get_by_role("button", name="Continue here").tap()
        page.get_by_role("link", name="All boards").tap()
        expect(page.locator(".home > .note")).to_contain_text("keeps its own boards")

    def test_python_avoids_wasm_gc_on_an_ipad_only(self, site):
        worker = shutil.copytree(SITE, Path("spied").absolute()) / "host/worker.js"
        worker.write_text(SPY + worker.read_text("utf-8"), "utf-8")
        site.host.start(worker.parents[1])

        def modules_with_wasm_gc(page):
            [running] = page.workers
            exported = running.evaluate("self.exported")
            page.close()
            return {"trampoline_call", "JsvError_Check"} & set(exported)

        board = f"#/design/b:{CASTLE_KIT}"
        assert len(modules_with_wasm_gc(site.open(board))) == 2
        assert modules_with_wasm_gc(ipad(site, False, board)) == set()
