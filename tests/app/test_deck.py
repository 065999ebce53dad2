"""The app as the deck of a printed house."""

from collections import Counter

from playwright.sync_api import expect

from pnp._base.resources import LAYOUTS
from pnp._games.zombie_house.board.card_cells import with_card_cells
from support.play_core import ask
from support.playing import touch
from support.samples import read

CLOCKTOWER = (LAYOUTS / "clocktower-house.yaml").read_text("utf-8")


def dealt(seed, turned):
    return ask("cards", text=CLOCKTOWER, players=4, rung=0, seed=seed, turned=list(turned))


def test_the_deal_is_the_houses_deck_and_shows_only_what_was_turned():
    house = read(CLOCKTOWER)
    every = dealt("a", house.grid.cells)
    cards = Counter(face["appearance"]["art"].split(":")[0] for face in every["faces"].values())
    assert cards == house.most_copies()
    assert set(every["cells"]) <= set(house.cards)
    first = every["cells"][0]
    assert dealt("a", [first])["faces"] == {str(first): every["faces"][str(first)]}
    assert dealt("b", house.grid.cells)["faces"] != every["faces"]


def test_a_house_without_card_cells_is_dealt_to_the_quick_kits_marks():
    text = (LAYOUTS / "boathouse.yaml").read_text("utf-8")
    marks = with_card_cells(read(text)).cards
    for rung in (0, 2):
        cells = ask("cards", text=text, players=3, rung=rung, seed="a", turned=[])["cells"]
        assert set(cells) <= set(marks)
        assert (len(cells) == len(marks)) == (rung == 0)


def test_a_cell_keeps_its_card_until_a_new_game(app):
    page = app.open("#/play/b:pumpkin-cottage", phone=True)
    page.locator("a[href$='/deck']").tap()
    shown, turned = page.locator(".shown-card"), page.locator(".dealt.turned")
    expect(shown).to_contain_text("Tap the card")
    assert len(set(page.locator(".dealt img").evaluate_all("(all) => all.map((i) => i.src)"))) == 1

    touch(page, ".dealt[data-cell=A1]")
    expect(shown).to_contain_text("A1")
    card = shown.text_content()
    touch(page, ".dealt[data-cell=C1]")
    expect(shown).to_contain_text("C1")
    page.reload()
    expect(turned).to_have_count(2)
    other = app.open("#" + page.url.partition("#")[2])
    touch(other, ".dealt[data-cell=A1]")
    expect(other.locator(".shown-card")).to_have_text(card)

    for left in (1, 0):
        touch(page, ".deck button:has(.icon-undo)")
        expect(turned).to_have_count(left)
    touch(page, ".dealt[data-cell=A1]")
    expect(shown).to_have_text(card)

    touch(page, ".deck button:has-text('New game')")
    touch(page, "dialog .primary")
    expect(turned).to_have_count(0)
