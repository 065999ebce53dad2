from playwright.sync_api import expect

from support.samples import CASTLE


def test_a_bundled_board_opens_in_each_place(app):
    page = app.open()
    page.get_by_role("link", name="Design: Moonlit Crypt").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Moonlit Crypt")
    page.get_by_role("link", name="Play").click()
    expect(page.get_by_role("link", name="Play")).to_have_attribute("aria-current", "page")


def test_an_opened_file_survives_a_reload(app):
    page = app.open_text(CASTLE)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Test Castle")
