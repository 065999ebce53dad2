"""The pieces, the cover and the exports follow a layout's own cards, cast, lanterns and theme."""

import json
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp._draw.gallery import Gallery
from pnp._draw.scene import Art, Group, Page, Text
from pnp._draw.svg import render_svg
from pnp._games.zombie_house.print.artwork import monster_arts
from pnp._jobs import fitting
from pnp._jobs.bundled_layouts import load_bundled
from pnp._press.options import Options
from support import pdf
from support.samples import HOUSE, read

PLAN = """
game: zombie-house
waive: [size, cars-apart, deck-count]
grid: ["..........", "..........", "..........", "..........", "..........", ".........."]
start: A1
exit: J6
"""
NO_STANDARD_CARDS = """zombie: 0, hound: 0, spider: 0, swamp-horror: 0, knife: 0, axe: 0,
  crossbow: 0, pistol: 0, rifle: 0, shotgun: 0, grenade: 0, launcher: 0, first-aid: 0, planks: 0"""
ODD_NAME = 'A *long* {name} with "<b>" & more'
OWN = f"""{PLAN}
title: The Great Escape
card-types:
  clown: {{like: hound, name: '{ODD_NAME}'}}
  arrow: {{like: crossbow}}
  rope: {{like: planks, name: طناب}}
deck: {{{NO_STANDARD_CARDS}, clown: 2, arrow: 1, rope: 3}}
characters: {{nadya: {{name: Mum, has: arrow}}, granny: {{hearts: 9, steps: 2}}}}
cast: [nadya, granny, max]
"""


def parts_of(drawing, sort):
    if isinstance(drawing, sort):
        yield drawing
    for item in drawing.items if isinstance(drawing, Group) else ():
        yield from parts_of(item, sort)


def drawings(drawing):
    return Counter(art.name for art in parts_of(drawing, Art))


def pieces(kit):
    return [piece for batch in kit.batches for piece in batch.pieces]


def piece_called(kit, kind, name):
    return next(piece for piece in pieces(kit) if (piece.kind, piece.name) == (kind, name))


def crops(built, side="front", dpi=127):
    """Returns each printed piece with its picture."""
    pages = pdf.pictures(built.file, dpi)
    return [(p, pdf.crop(pages[p.page - 1], p.box, dpi, 1)) for p in built.pieces if p.side == side]


@pytest.fixture(scope="module")
def own():
    return fitting.kit(read(OWN), Options())


@pytest.fixture(scope="module")
def cottage():
    return fitting.kit(load_bundled("pumpkin-cottage"), Options())


def test_only_the_deck_and_the_cast_are_printed(own):
    found = Counter((piece.kind, piece.name) for piece in pieces(own))
    cards = {name: n for (kind, name), n in found.items() if kind == "card"}
    assert cards == {"clown": 2, "arrow": 1, "rope": 3, "key": 1, "petrol": 1}
    for sort in ("character", "pawn"):
        assert [name for kind, name in found if kind == sort] == ["nadya", "granny", "max"]
    assert found["token", "planks"] == 3


def test_the_cover_and_the_box_show_only_the_cast_and_the_decks_monsters(own):
    figures = {"nadya:nadya-unarmed", "granny:stand-in-1", "max", "clown:hound"}
    scenery = {"haunted-house", "fence", "truck-side"}
    assert set(drawings(own.cover(190, 270))) == figures | scenery
    assert set(drawings(own.cover(190, 140))) == figures | scenery
    assert set(drawings(own.box_side(200, 20))) == figures


def test_a_characters_card_shows_its_hearts_and_abilities_as_pictures(own):
    granny, mum = (piece_called(own, "character", who).front for who in ("granny", "nadya"))
    assert (drawings(granny)["heart"], drawings(granny)["step"]) == (9, 1)
    assert {"arrow:crossbow", "swords"} <= set(drawings(mum))
    assert "pistol" not in drawings(mum)


def test_names_stay_text_and_the_credit_stays(save):
    built = pnp.build(save(OWN), play=False, only=["cover", "cards", "characters", "pawns"])
    text = " ".join(" ".join(pdf.texts(built.file)).split())
    for words in (ODD_NAME, "Granny", "The Great Escape", "Evgeny Kolodin"):
        assert words in text
    assert "Zombie House" not in text
    assert min(size for page in pdf.letters(built.file) for _, size, _ in page) >= 6.99


def test_forty_cards_of_one_model_and_one_name_differ_without_colour(save):
    ids = [f"beast-{n}" for n in range(40)]
    types = ", ".join(f"{id}: {{like: spider, name: Spider}}" for id in ids)
    deck = ", ".join(f"{id}: 1" for id in ids)
    others = NO_STANDARD_CARDS.replace("spider: 0", "spider: 1")
    text = f"{PLAN}card-types: {{{types}}}\ndeck: {{{others}, {deck}}}"
    built = pnp.build(save(text), play=False, only=["cards"], ink="low", backs="duplex")
    faces = {piece.name: picture.convert("L") for piece, picture in crops(built, dpi=254)}
    assert min(pdf.difference(faces["spider"], faces[id]) for id in ids) > 5
    assert min(pdf.difference(faces[a], faces[b]) for a, b in combinations(ids, 2)) > 0.3


def test_a_picture_named_after_an_id_replaces_the_model_and_its_emblem(save):
    Path("art").mkdir()
    for name in ("clown", "granny", "nadya"):
        Image.new("RGB", (600, 600), "#00ff00").save(f"art/{name}.png")
    only = ["cards", "characters"]
    built = pnp.build(save(OWN), play=False, only=only, art="art", backs="duplex")

    def is_green(picture, across, down):
        red, green, _ = picture.getpixel((picture.width * across, picture.height * down))[:3]
        return red < 20 and green > 235

    faces = {piece.name: picture for piece, picture in crops(built)}
    assert {name for name, face in faces.items() if is_green(face, 0.5, 0.4)} == {
        "clown",
        "granny",
        "nadya",
    }
    assert is_green(faces["clown"], 0.75, 0.65)


def test_blanks_have_the_kits_sizes_and_backs(own):
    def back_of(piece):
        return piece.back and render_svg(Page(90, 90, piece.back), Gallery())

    blanks = own.on_request["blanks"]()
    for batch in blanks:
        kind = batch.pieces[0].kind
        usual = next(each for each in own.batches if each.pieces and each.pieces[0].kind == kind)
        assert (batch.width, batch.height) == (usual.width, usual.height)
        assert len({back_of(piece) for piece in (batch.pieces[-1], usual.pieces[0])}) == 1
        assert not any(list(parts_of(piece.front, Text)) for piece in batch.pieces)
    assert [batch.pieces[0].kind for batch in blanks] == ["card", "character", "pawn"]
    ids = [piece.id for batch in (*own.batches, *blanks) for piece in batch.pieces]
    assert len(ids) == len(set(ids))


def test_with_lanterns_nothing_is_printed_for_playing_the_monsters(cottage, own):
    assert piece_called(own, "character", "max").back
    assert not any(piece.back for piece in pieces(cottage) if piece.kind == "character")
    texts = parts_of(piece_called(cottage, "card", "hound").front, Text)
    assert [text.source for text in texts] == [cottage.words("cards.hound")]


def test_lanterns_can_be_counted_and_the_turn_card_has_no_words(cottage):
    lanterns = load_bundled("pumpkin-cottage").for_players(3).lanterns
    assert drawings(piece_called(cottage, "team", "lantern-card").front)["lantern-out"] >= lanterns
    names = {piece.id: piece.name for piece in pieces(cottage)}
    assert sum(names[at.piece] == "lantern" for at in cottage.set_up(3)) == lanterns
    assert list(names.values()).count("lantern") > lanterns  # The handicap ladder needs spares.
    turn = piece_called(cottage, "team", "turn-card").front
    assert not list(parts_of(turn, Text))
    assert {"lantern", "key", "petrol", "lost-heart", "truck-side"} <= set(drawings(turn))
    assert "grenade" not in drawings(turn)


@pytest.mark.parametrize(("paper", "lang"), [("a4", "en"), ("letter", "fa")])
def test_the_cottage_fits_seven_pages(paper, lang):
    built = pnp.build("pumpkin-cottage", play=False, paper=paper, lang=lang)
    texts = pdf.texts(built.file)
    assert len(texts) <= 7
    assert sum(piece.kind == "panel" for piece in built.pieces) == 1
    assert lang == "fa" or "lanterns are our own rule" in " ".join(texts[0].split())


def exported(run, layout, to, *more):
    flags = ("--to", to, "-o", to, "--dpi", 36, "--no-play", "--json", *more)
    return Path(run("export", layout, *flags)["file"]).read_text("utf-8")


def test_a_save_has_own_cards_under_their_names(run, save):
    table = json.loads(exported(run, save(OWN), "tabletop-simulator"))
    names = Counter(thing.get("Nickname") for thing in table["ObjectStates"])
    plain = 'A *long* (name) with "(b)" & more'
    assert (names[plain], names["Arrow"], names["طناب"], names["Mum"]) == (2, 1, 3, 2)
    assert table["SaveName"].startswith("The Great Escape")
    assert "long" not in table["LuaScript"] + table["LuaScriptState"]


def test_six_players_each_have_a_seat(run):
    table = json.loads(exported(run, "clocktower-house", "tabletop-simulator", "--players", 6))
    seats = {thing["FogColor"] for thing in table["ObjectStates"] if thing["Name"] == "HandTrigger"}
    assert len(seats) == 6


@pytest.mark.parametrize("to", ["images", "tabletop-simulator"])
def test_a_gentle_themes_export_names_nothing_grim(run, to):
    listing = exported(run, "pumpkin-cottage", to).replace('"game": "zombie-house"', "")
    text = " ".join([listing, *(file.name for file in Path(to).iterdir())])
    assert not re.findall("(?i)zombie|hound|knife|axe|pistol|teeth|sword|eaten|kill|monster", text)


@pytest.mark.parametrize(("board", "first"), [("boathouse", 41), ("fox-end", 46)])
def test_plank_markers_keep_their_released_ids(board, first):
    pieces = pnp.build(board, play=False, only="tokens").pieces
    assert next(piece.id for piece in pieces if piece.name == "planks") == f"token-{first}"
    assert {piece.id for piece in pieces} == {f"token-{n + 1}" for n in range(len(pieces))}


def test_the_cover_leaves_off_a_drawing_that_a_new_monster_borrows():
    arts = monster_arts(load_bundled("clocktower-house"))
    assert arts[:2] == ["wild-zombie:zombie", "moon-hound:hound"]
    drawn = [art.rpartition(":")[2] for art in arts]
    assert len(set(drawn)) == len(drawn) >= 5


@pytest.mark.parametrize("part", ["cover", "spinner"])
def test_a_new_monster_has_its_initial_wherever_it_looks_on(save, part):
    def printed(name):
        text = HOUSE + f"card-types:\n  new: {{like: zombie, name: {name}}}\n"
        board = save(text + "deck: {zombie: 15, new: 2}\n")
        return pdf.pictures(pnp.build(board, play=False, only=part).file, 50)

    assert printed("Clown") == printed("Crab") != printed("Troll")
