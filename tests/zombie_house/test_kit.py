"""The printed kit: its pieces, and what a layout changes in it."""

import re
import unicodedata
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import pnp
from pnp._base.words import Words
from pnp._games.zombie_house.print import kit, style
from pnp._games.zombie_house.rules import facts
from pnp._press.options import Options
from support import pdf
from support.samples import HOUSE_KIT, house, read

FAMILY = """
game: zombie-house
waive: [size, cars-apart, deck-count]
grid: [KKGGAA, KKGGAA, CCBBPP, CCBBPP, .XX...]
rooms: {K: {kind: kitchen, label: Mum's Kitchen}, G: {kind: gym, label: سالن}, A: attic,
  C: classroom, B: balcony, P: playroom, X: observatory}
doors: [B1-C1, D1-E1, A2-A3, C2-C3, E2-E3, A4-A5, F4-F5, B4-B5]
start: A5
exit: F5
characters: {boris: {name: Grandad, hearts: 2}, max: {name: Little Mo, hearts: 19}}
deck: {zombie: {2: 3, 3: 4, 4: 5, 5: 6}, hound: 1, spider: 0, planks: {2: 4, 3: 1, 4: 1, 5: 1},
  first-aid: 2, grenade: 1}
house-rules: {hearts: {2: 9}, moves: straight, weapons: {5: used-up}, spinner: {3: [3, 2, 1, 1]}}
"""


@pytest.fixture(scope="module")
def standard(tmp_path_factory):
    return pnp.build(HOUSE_KIT, tmp_path_factory.mktemp("kit"), play=False)


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    file = tmp_path_factory.mktemp("kit") / "family.yaml"
    file.write_text(FAMILY, "utf-8")
    return pnp.build(file, file.parent, play=False)


def fronts(built):
    return Counter((piece.kind, piece.name) for piece in built.pieces if piece.side == "front")


def prose(built):
    return " ".join(" ".join(pdf.texts(built.file)).split())


def test_the_pieces(standard):
    kinds = Counter(kind for kind, _ in fronts(standard).elements())
    assert kinds == {
        "card": 55,
        "character": 5,
        "pawn": 5,
        "token": 48,
        "panel": 6,
        "spinner": 2,
        "die": 1,
        "aid": 1,
    }
    assert (fronts(standard)["card", "zombie"], fronts(standard)["token", "heart"]) == (17, 40)
    backs = Counter(piece.kind for piece in standard.pieces if piece.side == "back")
    assert backs == {"card": 55, "character": 5}
    assert min(min(p.box[2:]) for p in standard.pieces if p.kind == "card") >= 30
    assert min(min(p.box[2:]) for p in standard.pieces if p.name == "heart") >= 18


def test_cards_differ_even_in_grey_and_their_backs_do_not(standard):
    cards = [piece for piece in standard.pieces if piece.kind == "card"]
    numbers = sorted({piece.page for piece in cards})
    pages = dict(zip(numbers, pdf.pictures(standard.file, 254, numbers), strict=True))
    faces = [
        (p, pdf.crop(pages[p.page], p.box, 254, 1).convert("L").resize((14, 14))) for p in cards
    ]
    backs = [picture for piece, picture in faces if piece.side == "back"]
    assert max(pdf.difference(backs[0], back) for back in backs) < 3
    kinds = {piece.name: picture for piece, picture in faces if piece.side == "front"}
    assert min(pdf.difference(a, b) for a, b in combinations(kinds.values(), 2)) > 5


def test_the_usual_rules(standard):
    text = prose(standard)
    for words in ("Change direction", "You keep your weapon", "Machine gun"):
        assert words in text
    for words in ("straight line", "is used up", "used-up", "with 2 players"):
        assert words not in text


def test_a_family_has_its_names_hearts_and_labels(family):
    text, pages = prose(family), pdf.texts(family.file)
    for words in ("Grandad, 2 hearts", "Little Mo, 19 hearts", "Little Mo finds"):
        assert words in text
    for words in ("Boris", "Max", "more hearts than"):
        assert words not in text
    for piece in family.pieces:
        if piece.name == "boris" and piece.side == "front":
            assert "Grandad" in pages[piece.page - 1]
    assert any("Mum's Kitchen" in pages[p.page - 1] for p in family.pieces if p.kind == "panel")
    assert min(size for page in pdf.letters(family.file) for _, size, _ in page) >= 6.99


def test_the_kit_serves_every_number_of_players(family):
    pieces, text = fronts(family), prose(family)
    assert (pieces["card", "zombie"], pieces["card", "planks"], pieces["token", "planks"]) == (
        6,
        4,
        4,
    )
    assert (pieces["spinner", "wheel"], pieces["die", "die"]) == (2, 1)
    assert pieces["token", "heart"] >= 3 * 9 + 2 + 19 + 2 * 2
    for words in (
        "Zombie 3 4 5 6",
        "Hearts: Sasha 9 3 3 3",
        "Runner 3, Teeth 2, Swords 1, Target 1",
        "There is no die",
    ):
        assert words in text
    for words in (
        "straight line",
        "With 5 players: The card that beat it is used up",
        "4 players: You keep your",
    ):
        assert words in text
    assert "Change direction" not in text


def test_the_ladder_takes_out_no_more_cards_than_there_are(standard, family):
    def taken_out(built):
        return {int(n) for n in re.findall(r"(\d+) × First-aid kit out", prose(built))}

    assert (taken_out(standard), taken_out(family)) == ({3, 6}, {1, 2})


def test_decks_of_one_size_that_differ_leave_cards_to_put_away():
    built = pnp.build("bramble-lodge", play=False, only=["setup"])
    for words in ("Put away the cards", "Hearts: see the table."):
        assert words in prose(built)


def test_a_name_in_another_script_keeps_its_number_after_it(save):
    file = save(house(characters={"sasha": {"name": "سارا", "hearts": 19}}))
    [letters] = pdf.letters(pnp.build(file, play=False, only=["setup"]).file)
    [name] = [box for char, _, box in letters if unicodedata.normalize("NFKC", char) == "س"]
    [nine] = [box for char, _, box in letters if char == "9" and abs(box[3] - name[3]) < 2]
    assert name[0] < nine[0]


@pytest.mark.parametrize("players", facts.PLAYERS)
@pytest.mark.parametrize("text", [house(), FAMILY], ids=["standard", "family"])
def test_the_set_up(text, players):
    plan = read(text)
    made = kit.kit(plan, Options(), Words("en", Path(kit.__file__).parents[1]))
    by_id = {piece.id: piece for batch in made.batches for piece in batch.pieces}
    placements = made.set_up(players)
    assert len({placement.piece for placement in placements}) == len(placements)

    def on(kind):
        chosen = (p for p in placements if by_id[p.piece].kind == kind)
        return [(plan.grid.at(int(p.x // style.CELL), int(p.y // style.CELL)), p) for p in chosen]

    assert Counter(by_id[p.piece].name for _, p in on("card")) == +Counter(
        plan.for_players(players).deck
    )
    cells = [cell for cell, placement in on("card") if not placement.face_up]
    assert len(set(cells) - {None, *plan.start}) == len(on("card"))
    assert [cell in plan.start for cell, _ in on("pawn")] == [True] * players
