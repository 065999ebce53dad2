"""A walk through the home, Design and Print screens and their dialogs."""

import io

from PIL import Image
from playwright.sync_api import expect

from support.app import cell, settled
from support.samples import HOUSE_KIT


def photo():
    Image.new("RGB", (800, 800), "teal").save(stream := io.BytesIO(), "JPEG")
    return {"name": "face.jpg", "mimeType": "image/jpeg", "buffer": stream.getvalue()}


def tour(app, page):
    """Show each screen and dialog in turn. Only the structure is used, so any language will do."""

    def dialog(name):
        expect(page.locator("dialog")).to_be_visible()
        yield name
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)

    page.goto(f"{app.host.address}#/design/b:{HOUSE_KIT}")
    page.locator(".tool").nth(3).click()
    cell(page, "F6").click()
    settled(page).locator("button:has(.icon-undo)").click()
    settled(page).locator(".storeys .add").click()
    for name in ("board", "rules", "deck", "check", "family"):
        settled(page).locator(f".to-{name}").click()
        yield name
    page.locator(".maker button").click()
    yield from dialog("new character")
    page.locator(".to-deck").click()
    page.locator(".maker button").click()
    yield from dialog("new card")
    page.locator("button.caption").first.click()
    expect(page.locator(".face canvas")).to_be_visible()
    yield from dialog("card")
    page.locator(".to-family").click()
    page.locator(".group summary").first.click()
    yield "abilities"
    page.locator(".portrait input[type=file]").first.set_input_files(photo())
    yield from dialog("photo")
    page.locator(".to-board").click()
    page.locator("button:has(.icon-link)").click()
    yield from dialog("link")
    page.locator(".to-check").click()
    page.locator("button:has(.icon-scales)").click()
    yield from dialog("fair")

    page.locator(".places a[href^='#/print/']").click()
    for section in range(3):
        page.locator("summary").nth(section).click()
    page.locator("#option-backs button").nth(1).click()
    page.locator("#option-piece select").select_option("key")
    expect(page.locator(".sheets canvas")).to_have_count(2)
    page.locator("button.sheet").first.click()
    yield from dialog("page")
    page.locator("#option-right input").fill("99")
    page.locator("#option-card-pixels select").select_option("custom")
    expect(page.locator("[aria-invalid=true]")).to_have_count(3)
    yield "print"

    page.locator(".bar a.round").click()
    expect(page.locator(".mine .board-card")).to_have_count(1)
    yield "home"
    page.locator(".mine button:has(.icon-bin)").click()
    yield from dialog("discard")
