"""What a ghost house really prints, exports and narrates has no weapon, bite, blood or death."""

import re
import unicodedata
from pathlib import Path

import pytest

import pnp
from pnp._base.resources import ART, LAYOUTS
from pnp._draw import gallery
from pnp._draw.reading import bundled
from pnp._games import GAMES
from pnp._games.zombie_house.rules import content
from support import pdf
from support.gentleness import grim_words

GHOSTS = GAMES["zombie-house"].themes["ghosts"]
PLAN = """
game: zombie-house
waive: [size, deck-count]
grid: [........, .KKKBBB., .KKKBBB., .GGGSSS., .GGGSSS., ........]
rooms: {K: kitchen, B: bedroom, G: garage, S: storeroom}
doors: [A2-B2, D2-E2, C3-C4, F3-F4, D5-E5, G5-H5]
start: A1
exit: H6
"""
# This deck has every standard card.
DECK = "deck: {zombie: 5, hound: 2, spider: 2, grenade: 1, first-aid: 2, planks: 2}\n"
OWN_CARDS = """
card-types:
  clown: {like: zombie, bite: 2}
  owl: {like: swamp-horror, beaten-by: whistle}
  whistle: {like: launcher}
characters: {sasha: {has: nothing}, granny: {has: axe}}
cast: [sasha, nadya, granny]
deck: {clown: 2, owl: 1, whistle: 1, zombie: 3, planks: 2}
house-rules: {weapons: used-up, spinner: [3, 2, 1, 1]}
"""
HOUSES = {
    "lanterns": (LAYOUTS / "pumpkin-cottage.yaml").read_text("utf-8"),
    "two-sides": f"{PLAN}{DECK}theme: ghosts\n",
    "own-cards": f"{PLAN}{OWN_CARDS}theme: ghosts\n",
}
EACH_HOUSE = pytest.mark.parametrize(
    "house", ["lanterns", *(pytest.param(name, marks=pytest.mark.slow) for name in [*HOUSES][1:])]
)
GRIM_DRAWINGS = {
    *(id for id, card in content.CARDS.items() if card.group != "items"),
    *("zombie-2", "zombie-3", "zombie-4", "zombie-5", "sasha", "nadya", "teeth", "swords"),
    *("target", "eaten", "card-back", "monster-frame", "boss-frame", "haunted-house"),
    *("house-title", "house-title-fa"),
}


@pytest.fixture
def drawn(monkeypatch):
    """Collects the file of every drawing that is placed."""
    files = set()
    monkeypatch.setattr(gallery, "bundled", lambda file: files.add(file) or bundled(file))
    return files


def grim_drawings(files):
    """Returns the drawings that are known to be grim, or whose own title says so."""
    titles = {file: re.search("<title>(.*)</title>", file.read_text("utf-8"))[1] for file in files}
    known = {ART / f"{name}.svg" for name in GRIM_DRAWINGS}
    return {file.stem for file in files if file in known or grim_words(titles[file])}


def printed(file):
    return unicodedata.normalize("NFKC", " ".join(pdf.texts(file)))


@EACH_HOUSE
@pytest.mark.parametrize("lang", ["en", pytest.param("fa", marks=pytest.mark.slow)])
@pytest.mark.parametrize("quick", [False, True], ids=["full", "quick"])
def test_a_kit_is_gentle(save, drawn, house, lang, quick):
    text = printed(pnp.build(save(HOUSES[house]), play=False, lang=lang, quick=quick).file)
    assert {"en": "Ghost puppy", "fa": "هاپو"}[lang] in text
    assert grim_words(text) == []
    assert GHOSTS.drawing("hound") in drawn
    assert grim_drawings(drawn) == set()


@pytest.mark.parametrize(("lang", "word"), [("en", "pistol"), ("fa", "تپانچه")])
def test_the_usual_kit_fails_those_checks(save, drawn, lang, word):
    built = pnp.build(save(PLAN + DECK), play=False, lang=lang, only=["cards"])
    assert word in grim_words(printed(built.file))
    assert {"zombie", "pistol", "card-back"} <= grim_drawings(drawn)


def test_the_box_and_the_blanks_are_gentle(save, drawn):
    built = pnp.build(save(HOUSES["two-sides"]), play=False, only=["box", "blanks"])
    assert grim_words(printed(built.file)) == []
    assert GHOSTS.drawing("house-title") in drawn
    assert grim_drawings(drawn) == set()


@pytest.mark.slow
@pytest.mark.parametrize("house", ["lanterns", "own-cards"])
@pytest.mark.parametrize("to", ["images", "tabletop-simulator"])
def test_an_export_is_gentle(run, save, drawn, house, to):
    run("export", save(HOUSES[house]), "--to", to, "--dpi", 72, "--no-play", "-o", "out")
    files = list(Path("out").iterdir())
    said = [file.name for file in files]
    said += [file.read_text("utf-8") for file in files if file.suffix == ".json"]
    said += [printed(file) for file in files if file.suffix == ".pdf"]
    text = " ".join(said).replace('"game": "zombie-house"', "")
    assert "ghost-puppy" in text.replace(" ", "-").lower()
    assert grim_words(text) == []
    assert GHOSTS.drawing("hound") in drawn
    assert grim_drawings(drawn) == set()


@EACH_HOUSE
def test_simulations_reports_and_replays_are_gentle(run, save, drawn, house):
    file, quickly = save(HOUSES[house]), ["--games", 6, "--level", "beginner", "--jobs", 1]
    said = [run("simulate", file, *quickly, "--record", "games.jsonl", "--report", "r.pdf").stdout]
    said += [run("replay", file, "games.jsonl", "--game", n).stdout for n in range(1, 7)]
    text = " ".join([*said, printed("r.pdf")])
    assert "is shooed" in text
    assert grim_words(text) == []
    assert grim_drawings(drawn) == set()


@pytest.mark.parametrize(
    ("deck", "said"),
    [
        ("deck: {zombie: 5, launcher: 0}", "the deck has the Ghost king but no Music box"),
        ("deck: {zombie: 5}", "the deck has 16 ghosts (not 28)"),
        ("deck: {zombie: 5}\ncharacters: {max: {has: key}}", "which cannot shoo a ghost"),
    ],
)
def test_a_problem_is_told_in_the_themes_words(run, save, deck, said):
    file = save(f"{PLAN}{deck}\ntheme: ghosts")
    assert said in run("validate", file, "--no-play", status=None).output


def test_a_theme_changes_no_rule(run, save):
    options = ["--games", 10, "--jobs", 1, "--level", "beginner", "--record"]
    run("simulate", save(PLAN + DECK), *options, "usual.jsonl")
    run("simulate", save(HOUSES["two-sides"]), *options, "ghosts.jsonl")
    assert Path("usual.jsonl").read_bytes() == Path("ghosts.jsonl").read_bytes()


def test_an_own_card_starts_from_the_themes_drawing(run, save):
    run("art", "mine", save(HOUSES["own-cards"]))
    assert Path("mine/clown.svg").read_bytes() == GHOSTS.drawing("zombie").read_bytes()
    assert Path("mine/clown.svg").read_bytes() != (ART / "zombie.svg").read_bytes()
