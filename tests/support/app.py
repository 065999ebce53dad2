"""The app in a browser, on any host. A host offers what `LocalHost` does, less its extras."""

import io
import json
import re
import threading
from base64 import b64decode
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from pnp._app.core import handle
from pnp._base.text import fold
from pnp._hosts.server.listening import listen
from support.browser import kept_profile
from support.playing import DOUBLE_TAP
from support.site import SITE

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}

PATIENCE = 120_000 if SITE else 20_000  # ms; on the site, every tab starts a Python

expect.set_options(timeout=PATIENCE)


class LocalHost:
    """The server of `pnp edit`, in this process and the current folder."""

    def __init__(self):
        self._server, self._port = None, 0

    def start(self, file=None, place="design"):
        """Its address, which a restart keeps."""
        self.stop()
        self._server = listen(file and Path(file), Path.cwd(), self._port, place)
        self._port = self._server.port
        self._thread = threading.Thread(target=self._server.serve_forever, args=[0.01])
        self._thread.start()
        return self.address

    @property
    def address(self):
        return f"http://127.0.0.1:{self._port}/" if self._server else self.start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._thread.join()
            self._server = None

    def saved(self, page):
        """The text of each board in the storage, by its file's name."""
        return {file.name: file.read_text("utf-8") for file in Path().glob("*.yaml")}


class App:
    """One browser profile. Any script error, missing word or foreign request is a trouble."""

    def __init__(self, browser, host):
        self.host, self.troubles = host, []
        self._browser, self._context = browser, None

    def open(self, route="#/", phone=False, lang="en"):
        """A new tab with the app. The first one decides the device and the language."""
        return settled(self.new_page(route, phone, lang))

    def new_page(self, route, phone=False, lang="en"):
        if not self._context:
            device = PHONE if phone else DESKTOP
            self._context = self._profile(**device, locale=lang, reduced_motion="reduce")
            self._context.set_default_timeout(max(PATIENCE, 30_000))
        page, address = self._context.new_page(), self.host.address
        page.on("pageerror", self.troubles.append)
        page.on("console", lambda m: "no words for" in m.text and self.troubles.append(m.text))
        ours = re.compile(f"data:|blob:|{re.escape(address)}")
        page.on("request", lambda r: ours.match(r.url) or self.troubles.append(r.url))
        page.goto(address + route)
        return page

    def _profile(self, **options):
        if isinstance(self.host, LocalHost):
            return kept_profile(self._browser, json.dumps(options))
        return self._browser.new_context(**options)

    def open_text(self, text, place="design", **options):
        """A tab with this layout, opened as a user would open a file."""
        page = self.open(**options)
        named = re.search(r"^name: ([A-Za-z ]+)$", text, re.M)
        stem = fold(named[1]) if named else "board"
        file = {"name": f"{stem}.yaml", "mimeType": "text/plain", "buffer": text.encode()}
        page.locator(".mine input[type=file]").set_input_files(file)
        page.locator(f".places a[href^='#/{place}/']").click()
        expect(page.locator(f".frame.at-{place}")).to_be_visible()
        return settled(page)

    def close(self):
        if self._context:
            self._context.close()
        self.host.stop()


def settled(page):
    """Wait until the queue of edits is empty."""
    page.wait_for_function("() => document.querySelector('.frame')?.ariaBusy === 'false'")
    return page


def press(page, name):
    button = page.get_by_role("button", name=name).first
    is_guarded = button.evaluate("(button) => button.matches('.once')")
    button.click()
    if is_guarded:  # The next click must not pass for the second half of a double tap.
        page.wait_for_timeout(1000 * DOUBLE_TAP)
    settled(page)


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def cell(page, name):
    return page.locator(f".cells [data-name={name}]")


def middle(page, name):
    box = cell(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, first, last):
    page.mouse.move(*middle(page, first))
    page.mouse.down()
    page.mouse.move(*middle(page, last))
    page.mouse.up()
    settled(page)


def painted(canvas):
    """Its pixels on white, once the frame after its last change has been drawn."""
    link = canvas.evaluate("""async (canvas) => {
        for (let n = 0; n < 2; n++) await new Promise(requestAnimationFrame);
        return canvas.toDataURL();
    }""")
    picture = Image.open(io.BytesIO(b64decode(link.partition(",")[2]))).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def ask(name, /, **body):
    """The core's answer; for long work, its result and all its progress."""
    progress = []
    while True:
        answer = json.loads(handle(name, json.dumps({"job": "test", **body})))
        if "progress" not in answer:
            return answer
        progress += answer["progress"]
        if "result" in answer:
            return answer["result"] | {"progress": progress}


def home(page):
    page.evaluate("location.hash = '#/'")
    expect(page.locator(".frame.at-home")).to_be_visible()
    return settled(page)


def visit(page, place, board):
    """Go from the home screen to one of the user's boards, or else to a bundled one."""
    home(page).locator(".board-card", has=page.get_by_role("heading", name=board)).first.locator(
        f".ways a[href^='#/{place}/']"
    ).click()
    expect(page.locator(f".frame.at-{place}")).to_be_visible()
    if place == "play":
        page.wait_for_timeout(1000 * DOUBLE_TAP)
    return settled(page)


def ready_kit(page, board, kind="full"):
    """The link to a bundled board's ready-made kit, on its card."""
    card = page.locator(".finder .board-card", has=page.get_by_role("heading", name=board))
    return card.locator(f".kit.{kind}")


def open_file(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    home(page).locator(".mine input[type=file]").set_input_files(file)
    return settled(page)


def download(page, control):
    with page.expect_download() as started:
        control.click()
    started.value.save_as(path := Path("downloads", started.value.suggested_filename))
    return path
