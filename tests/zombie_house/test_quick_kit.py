"""The quick kit: its pages, and the table that stands for the deck."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from pathlib import Path
from random import Random

import pytest

import pnp
from pnp._base.catalogues import LANGUAGES
from pnp._games.wording import words_for
from pnp._games.zombie_house.print.quick import deck
from pnp._games.zombie_house.print.quick.board_pages import BoardPages
from pnp._games.zombie_house.print.quick.marks import monster_letters
from pnp._games.zombie_house.print.quick.two_rolls import nearest_shares
from pnp._games.zombie_house.print.rulebook.wording import RulesText
from pnp._games.zombie_house.print.style import PALETTE
from pnp._jobs.bundled_layouts import load_bundled
from pnp._press.options import Options
from pnp._press.quick import QuickArea
from support import pdf
from support.random_houses import random_house
from support.samples import HOUSE_KIT, house, read

FACES = range(1, 7)
USUAL = (Path(__file__).parents[2] / "layouts" / f"{HOUSE_KIT}.yaml").read_text("utf-8")


def places_rolled(boxes):
    """Counts how many of all the possible rolls lead to each box, as a reader finds it."""
    rows, found = deck.row_rolls(boxes), Counter()
    for *first, last in product(FACES, repeat=len(rows[0]) + 1):
        for row, faces in enumerate(rows):
            if all(map(range.__contains__, faces, first)) and row * 6 + last <= boxes:
                found[row * 6 + last - 1] += 1
    return found


def orders_drawn(table):
    """Returns the exact odds of each order in which the printed steps find the table's cards."""
    rolled = {at: n for at, n in places_rolled(len(table)).items() if table[at]}
    odds = {(): Fraction(1)}
    for _ in rolled:
        longer = Counter()
        for (crossed, chance), (at, ways) in product(odds.items(), rolled.items()):
            while at in crossed or not table[at]:
                at = (at + 1) % len(table)
            longer[*crossed, at] += chance * ways / sum(rolled.values())
        odds = longer
    return {tuple(table[at] for at in order): chance for order, chance in odds.items()}


@pytest.mark.parametrize("boxes", [1, 2, 6, 7, 13, 19, 36, 37, 55, 73, 109, 216, 217, 400])
def test_the_rolls_lead_to_every_box_equally_often(boxes):
    found = places_rolled(boxes)
    assert sorted(found) == list(range(boxes))
    assert len(set(found.values())) == 1


def test_over_all_shuffles_every_order_is_as_likely_as_with_cards():
    odds = Counter()
    for table in (tables := list(permutations(["a", "b", "c", "d", ""]))):
        odds.update({order: p / len(tables) for order, p in orders_drawn(table).items()})
    assert odds == dict.fromkeys(permutations("abcd"), Fraction(1, 24))


def test_on_one_print_each_card_is_as_likely_to_come_early_as_late():
    odds = Counter()
    for order, chance in orders_drawn(["a", "b", "", "c", "d", "e", "", "f"]).items():
        odds.update(dict.fromkeys(enumerate(order), chance))
    assert odds == dict.fromkeys(product(range(6), "abcdef"), Fraction(1, 6))


def test_the_usual_table_hides_the_key_and_the_petrol_as_long_as_a_deck_does():
    plan = read(USUAL)
    table = [box[4] for box in deck.shuffled(plan, deck.random_for(plan))]
    rng, needed = Random(1), []
    for _ in range(3000):
        left = dict(enumerate(table))
        while {"key", "petrol"} & set(left.values()):
            at = rng.randrange(len(table))
            while at not in left:
                at = (at + 1) % len(table)
            del left[at]
        needed.append(len(table) - len(left))
    # In a shuffled deck of n cards, the later of two cards lies at 2(n + 1)/3 on average.
    assert sum(needed) / len(needed) == pytest.approx(2 * 56 / 3, abs=1)


def test_the_table_holds_the_deck_for_each_number_of_players():
    plan = read(house(deck={"zombie": {2: 9, 5: 20}, "planks": {2: 9, 3: 2}}))
    boxes = deck.shuffled(plan, Random(1))
    for players in plan.player_counts:
        cards = Counter(box[players] for box in boxes if box[players])
        assert cards == +Counter(plan.for_players(players).deck)


def test_the_printed_table_is_the_shuffle_and_the_first_lines_say_what_to_fetch():
    plan = read(USUAL)
    first, _, table, *_ = pdf.texts(pnp.build(HOUSE_KIT, play=False, quick=True).file)
    assert first.startswith(
        "How to play Zombie House Fetch a pencil with an eraser, an ordinary die and a different"
        " coin, button or toy brick for each player (up to 5)."
    )
    assert not re.search(r"(?i)\bspin|face.down", first)
    rest = table.partition("1st roll")[2]
    for box in deck.shuffled(plan, deck.random_for(plan)):
        _, name, rest = rest.partition(str(plan.card_types[box[4]].called))
        assert name


@pytest.mark.parametrize(
    ("weights", "shares"),
    [((3, 2, 1, 1), [16, 10, 5, 5]), ((1, 1, 1, 1), [9] * 4), ((100, 1, 1, 1), [33, 1, 1, 1])],
)
def test_two_rolls_come_as_near_to_a_spinner_as_they_can(weights, shares):
    assert nearest_shares(weights) == shares


def test_a_spinner_without_a_die_gets_a_table_with_its_odds(save):
    file = save(house(house_rules={"spinner": [3, 2, 1, 1]}))
    text = " ".join(pdf.texts(pnp.build(file, play=False, quick=True).file))
    assert "Roll twice" in text
    assert "Runner 16 in 36 3 in 7" in text


@pytest.mark.parametrize("paper", ["a4", pytest.param("letter", marks=pytest.mark.slow)])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("board", "pages"), [("bramble-lodge", 5), ("pumpkin-cottage", 3)])
def test_the_kit_keeps_to_its_pages(board, pages, language, paper):
    options = {"lang": language, "paper": paper, "link": "https://example.org/pnp/"}
    built = pnp.build(board, play=False, quick=True, **options)
    assert built.pages == pages
    assert min(size for page in pdf.letters(built.file) for _, size, _ in page) >= 6.99


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("text", "pages"),
    [(house(), 2), (random_house(0, grid=["." * 20] * 20), 6), (random_house(0, stairs=None), 2)],
    ids=["usual", "largest", "tall"],
)
def test_every_cell_is_printed_once_and_takes_a_coin(text, pages, paper):
    plan = read(text)
    board = BoardPages(
        plan, QuickArea(Options(paper=paper), words := words_for(plan), PALETTE), words
    )
    sections = [section for page in board.pages for section in page]
    assert sorted(cell for each in sections for cell in each.panel.cells) == [*plan.grid.cells]
    assert (len(board.pages), board.cell >= 20) == (pages, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_monsters_share_a_sign(language):
    plan = read(random_house(3, own_cards=40))
    letters = monster_letters(RulesText(plan, words_for(plan, language)))
    assert len(set(letters.values())) == len(letters) > 5


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 8))]
)
def test_any_house_has_a_quick_kit_with_all_its_cards(save, seed):
    plan = read(text := random_house(seed, own_cards=40 if seed == 2 else None))
    printed = " ".join(pdf.texts(pnp.build(save(text), play=False, quick=True).file))
    table = printed.partition("1st roll")[2]
    assert all(str(card.called) in table for card in plan.in_deck())


def test_a_small_child_never_rolls_again_for_a_card():
    boxes = load_bundled("pumpkin-cottage").largest_deck()
    assert sum(places_rolled(boxes).values()) == 36


@pytest.mark.parametrize("seed", range(12))
def test_storeys_that_share_a_page_lie_apart_and_on_it(seed):
    rng = Random(seed)
    sizes = [(rng.randint(2, 6), rng.randint(2, 8)) for _ in range(3)]
    rows = [
        "~".join((".~"[y >= tall]) * wide for wide, tall in sizes)
        for y in range(max(s[1] for s in sizes))
    ]
    plan = read(f"game: zombie-house\ngrid: {rows}\nstart: A1\nexit: B2\n")
    area = QuickArea(Options(), words := words_for(plan), PALETTE)
    board = BoardPages(plan, area, words)
    assert len(board.pages) < 3 or min(wide * tall for wide, tall in sizes) > 16
    for page in board.pages:
        boxes = [
            (s.x, s.y, s.x + s.panel.width * board.cell, s.y + s.panel.height * board.cell)
            for s in page
        ]
        assert all(right < area.width and bottom < area.height for *_, right, bottom in boxes)
        for one, other in combinations(boxes, 2):
            assert one[2] < other[0] or one[3] < other[1]


def test_a_smaller_house_takes_no_more_pages_and_names_its_storeys():
    assert pnp.build("boathouse", play=False, quick=True).pages == 5
    *_, first, second = pdf.texts(pnp.build("clocktower-house", play=False, quick=True).file)
    assert (first.split()[0], second.split()[0]) == ("Downstairs", "Upstairs")
