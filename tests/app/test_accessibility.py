"""The home, Design and Print screens, for screen readers, keyboards and small or odd displays."""

import io
import re

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from support.app import PHONE, ask, cell, settled, tab
from support.axe import check_accessibility
from support.samples import CASTLE, CASTLE_KIT, HOUSE, castle, house
from support.tour import tour

pytestmark = pytest.mark.slow

UPRIGHT, LANDSCAPE = PHONE["viewport"], {"width": 667, "height": 331}
# This lists each word that is split over two lines, and each control that cannot be scrolled to.
FAULTS = """() => {
  const faults = [], root = document.querySelector("dialog") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\p{L}{2,}/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.push(`split: ${word[0]}`);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  for (const each of root.querySelectorAll("button, a, input, select, textarea, summary, .help")) {
    if (!each.checkVisibility({ opacityProperty: true }) || each.ariaHidden) continue;
    const name = each.ariaLabel ?? each.textContent;
    each.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = each.getBoundingClientRect();
    const isOnTop = (across) =>
      each.contains(document.elementFromPoint(x + across * width, y + height / 2));
    if (![0.15, 0.5, 0.85].every(isOnTop)) faults.push(`covered: ${name}`);
    const box = each.matches(".tool") ? each.querySelector("bdi") : each;
    const spills = box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 4;
    if (spills && !each.matches("input, select, textarea")) faults.push(`cut off: ${name}`);
  }
  return faults;
}"""


def test_every_screen_and_dialog_passes_axe_and_fits_a_phone(local):
    page = local.open(phone=True)
    for name in tour(local, page):
        check_accessibility(page)
        assert page.evaluate(FAULTS) == [], name


def test_nothing_is_cut_off_in_persian_upright_or_in_landscape(local):
    page = local.open(phone=True, lang="fa")
    for name in tour(local, page):
        for size in (LANDSCAPE, UPRIGHT):
            page.set_viewport_size(size)
            assert page.evaluate(FAULTS) == [], (name, size)


def test_a_rooms_long_name_is_not_broken_on_its_tool(local):
    rooms = "{K: {kind: kitchen, label: Conservatory}, H: {kind: storeroom}}"
    page = local.open_text(house(rooms=rooms), phone=True)
    expect(page.get_by_role("button", name="Conservatory", exact=True)).to_be_visible()
    for size in (UPRIGHT, LANDSCAPE):
        page.set_viewport_size(size)
        assert page.evaluate(FAULTS) == []


def test_a_board_with_problems_passes_axe(local):
    page = local.open_text(castle(A1="bat"))
    expect(page.locator(".problem").first).to_be_visible()
    check_accessibility(page)
    page.locator(".places a[href^='#/print/']").click()
    expect(page.locator(".not-yet")).to_be_visible()
    check_accessibility(page)


@pytest.mark.parametrize(
    ("text", "things"),
    [(CASTLE, ["wall", "radar"]), (HOUSE, ["wall", "door", "window", "truck"])],
    ids=["castle", "house"],
)
def test_the_cells_say_what_is_on_and_round_them(text, things):
    cells = ask("view", text=text)["layout"]["cells"]
    said = " ".join(each["holds"] for each in cells).lower()
    assert [thing for thing in things if thing not in said] == []


def test_the_focus_is_never_dropped(local):
    page = local.open_text(castle(A1="bat"))

    def use(control):
        control.focus()
        page.keyboard.press("Enter")
        assert settled(page).evaluate("document.activeElement.tagName") != "BODY"

    expect(cell(page, "A1")).to_have_accessible_name(re.compile("^A1 .*bat.*, Hunter 1", re.I))
    use(page.get_by_role("button", name="Fix it"))  # This button goes.
    use(undo := page.get_by_role("button", name="Undo"))  # This one is disabled.
    expect(undo).to_be_disabled()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Redo")).to_be_focused()
    use(page.locator(".bar .language"))
    use(page.locator(".bar a.round"))  # The whole screen goes.
    use(page.locator(".mine button:has(.icon-bin)"))
    use(page.locator("dialog .danger"))  # The dialog goes, and so does the button that opened it.
    expect(page.locator(".mine .board-card")).to_have_count(0)
    assert page.evaluate("document.activeElement.tagName") != "BODY"
    use(page.locator(".ways a[href^='#/design/']").first)
    expect(page.locator("main:has(.design)")).to_be_focused()


def test_a_stepper_goes_on_from_persian_digits(local):
    page = local.open_text(CASTLE)
    tab(page, "Rules")
    bullets = page.get_by_role("spinbutton", name="Bullets shared out")
    expect(bullets).to_have_attribute("inputmode", "numeric")
    bullets.fill("۳")
    bullets.press("ArrowUp")
    expect(bullets).to_have_value("4")


@pytest.mark.parametrize("mode", ["forced colours", "automatic dark mode"])
def test_paper_stays_white_and_what_is_chosen_is_marked(local, mode):
    page = local.open(f"#/print/b:{CASTLE_KIT}")
    if mode == "forced colours":
        page.emulate_media(forced_colors="active", color_scheme="dark")
    else:
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    def seen(locator):
        return Image.open(io.BytesIO(locator.screenshot())).convert("L")

    def is_marked(control, attribute):
        """Changing only the state must change a good part of the control's pixels."""
        page.mouse.move(0, 0)
        before = seen(control)
        control.evaluate(f"(element) => element.setAttribute('{attribute}', 'false')")
        changes = ImageChops.difference(before, seen(control)).histogram()
        return sum(changes[80:]) > 40

    page.get_by_text("What to print").click()
    page.get_by_label("Single pieces").select_option("tile-1")
    expect(page.locator(".sheets canvas")).to_have_count(1)
    assert seen(page.locator("button.sheet")).getpixel((5, 5)) == 255
    assert is_marked(page.get_by_role("button", name="Folded"), "aria-pressed")
    assert is_marked(page.get_by_role("checkbox", name="Tile 1:"), "aria-checked")
    page.locator(".places a[href^='#/design/']").click()
    assert is_marked(page.get_by_role("tab", name="Board"), "aria-selected")
    assert is_marked(page.locator(".tool").first, "aria-pressed")
