"""Making and changing cards and characters, through the core's `handle`."""

import io
import json
import zipfile
from base64 import b64decode, b64encode
from random import Random

import pytest
from PIL import Image

from pnp._games.zombie_house.rules import content
from pnp._jobs import bundled_layouts
from support.app import ask
from support.edits import edited, fill
from support.samples import CASTLE, HOUSE, read

pytestmark = pytest.mark.usefixtures("no_pictures")

CLOWN = fill("new-card/zombie", "Clown")


def bundled(name):
    return bundled_layouts.load_bundled(name).origin.text


def refusal(text, edit):
    return ask("edit", text=text, **edit)["error"]


def red_photo():
    Image.new("RGB", (64, 64), "red").save(stream := io.BytesIO(), "JPEG")
    return f"data:image/jpeg;base64,{b64encode(stream.getvalue()).decode()}"


@pytest.mark.parametrize("name", ["hollow-oak-farm", "pumpkin-cottage", "clocktower-house"])
def test_own_cards_come_and_go_and_the_deck_still_fits_the_house(name):
    rng, text = Random(name), bundled(name)
    before = read(text)
    for model in rng.sample(list(content.CARDS), 3):
        text = edited(text, fill(f"new-card/{model}", f"My {model}"))
        text = edited(text, fill(f"deck/my-{model}", copies := rng.randrange(1, 4)))
        assert read(text).deck[f"my-{model}"] == copies
        assert (read(text).largest_deck(), read(text).cards) == (len(before.cards), before.cards)
        assert ask("view", text=text)["legal"]
    made = read(text).card_types.keys() - before.card_types.keys()
    after = read(edited(text, *(fill(f"remove-card/{card}") for card in sorted(made))))
    assert (after.card_types, after.largest_deck()) == (before.card_types, len(before.cards))


def test_a_new_card_takes_the_place_of_the_commonest_of_its_group_and_gives_it_back():
    text = edited(HOUSE, CLOWN, fill("deck/clown", 5), fill("new-card/pistol", "Torch"))
    assert "deck: {zombie: 12, clown: 5, torch: 1, grenade: 3}" in text
    assert edited(text, fill("remove-card/torch"), fill("remove-card/clown")) == HOUSE


def test_the_one_weapon_that_beats_a_new_monster_comes_into_the_deck():
    text = edited(bundled("pumpkin-cottage"), fill("new-card/swamp-horror", "Dragon"))
    assert (read(text).deck["launcher"], ask("view", text=text)["legal"]) == (1, True)
    text = edited(text, fill("beaten-by/dragon", "rifle"))
    assert (read(text).deck["rifle"], ask("view", text=text)["legal"]) == (1, True)


def test_a_standard_card_is_taken_out_without_a_problem():
    text = edited(HOUSE, fill("remove-card/pistol"))
    assert (read(text).deck["pistol"], ask("view", text=text)["problems"]) == (0, [])


@pytest.mark.parametrize("name", ["دلقک", "Zombie", "con", "heart", "<b>*{x}: #", "7", "x" * 40])
def test_any_name_gets_an_id_of_its_own(name):
    made = read(edited(HOUSE, *[fill("new-card/zombie", name)] * 2, fill("new-character/", name)))
    assert [card.name for card in made.card_types.values() if card.is_own] == [name] * 2
    assert made.in_cast()[-1].name == name


def test_a_card_has_the_traits_of_its_kind_and_the_file_says_only_what_differs():
    text = edited(HOUSE, CLOWN, fill("new-card/first-aid", "Cocoa"), fill("card-heals/cocoa", 2))
    text = edited(text, fill("card-steps/clown", 0), fill("beaten-by/clown", "axe"))
    text = edited(
        text, fill("bite/clown", 3), fill("bite/clown", 1), fill("card-name/hound", "Rex")
    )
    assert read(text).card_settings == (
        ("clown", "zombie", "Clown", 0, None, "axe", None),
        ("cocoa", "first-aid", "Cocoa", None, None, "", 2),
        ("hound", "", "Rex", None, None, "", None),
    )
    assert "not on this board" in refusal(text, fill("bite/cocoa", 2))
    assert "Give it a name" in refusal(text, fill("new-card/zombie", "  "))


def test_a_character_has_traits_and_the_file_says_only_what_differs():
    edits = fill("has/nadya", "nothing"), fill("steps/max", 0), fill("heals/boris", 2)
    text = edited(HOUSE, *edits, fill("has/max", "nothing"))
    assert "{nadya: {has: nothing}, max: {steps: 0}, boris: {heals: 2}}" in text
    undone = fill("has/nadya", "pistol"), fill("steps/max", 1), fill("heals/boris", 1)
    assert edited(text, *undone) == HOUSE


def test_the_cast_has_two_to_six_and_sets_how_many_can_play():
    six = edited(HOUSE, fill("new-character/", "Granny"))
    assert "Untick someone" in refusal(six, fill("new-character/", "Grandad"))
    two = edited(six, *(fill(f"cast/{who}", "") for who in ("sasha", "nadya", "nastya", "max")))
    assert "at least 2" in refusal(two, fill("cast/boris", ""))
    shown = ask("view", text=two)["layout"]
    assert (read(two).cast, shown["players"], shown["usualPlayers"]) == (
        ("boris", "granny"),
        [2],
        2,
    )


def test_the_title_and_the_castles_names_are_set():
    made = read(edited(CASTLE, fill("title", "شب"), fill("name/vampire", "Vlad")))
    assert (made.title, made.name_of("vampire")) == ("شب", "Vlad")


def test_the_meter_of_a_team_game_speaks_of_the_team():
    text = edited(HOUSE, fill("team", "together"), fill("lanterns", 2), fill("theme", "ghosts"))
    assert (read(text).lanterns, read(text).theme) == (2, "ghosts")
    first, _, *readings = ask("measure", text=text, players=2)["progress"]
    assert (first["scale"]["fair"]["beginner"], first["scale"]["ends"]) == (
        [0.75, 0.85],
        ["Too hard", "Too easy"],
    )
    assert {each["reading"]["gotAway"] for each in readings} == {None}
    assert edited(text, fill("team", "apart"), fill("theme", "")) == HOUSE


def test_lanterns_with_a_comment_are_put_away():
    text = edited(f"{HOUSE}house-rules:\n  lanterns: 3  # For Sam\n", fill("team", "apart"))
    assert (read(text).has_lanterns, "# For Sam" in text) == (False, True)


def test_a_card_is_drawn_with_its_own_picture():
    def face(**photos):
        answer = ask("face", text=edited(HOUSE, CLOWN), section="card/clown", photos=photos)
        return json.loads(answer["sketch"])

    assert (len(face()["images"]), len(face(clown=red_photo())["images"])) == (0, 1)


def test_own_pictures_travel_in_a_zip_and_in_a_backup():
    text, photos = edited(HOUSE, CLOWN), {"clown": red_photo()}
    board = ask("zip-board", stem="home", text=text, photos=photos | {"wolf": red_photo()})
    opened = ask("import", file="home.zip", **board)
    assert (opened["text"], opened["photos"], opened["unused"]) == (text, photos, ["wolf.jpg"])
    for kept in (text, text + "deck: ["):
        entry = {"identity": "a", "stem": "home", "saved": True, "text": kept, "photos": photos}
        backup = ask("zip-backup", boards=[entry], games={})
        assert ask("import", file="backup.zip", **backup)["boards"] == [entry]


def test_a_pictures_name_cannot_leave_the_boards_folder():
    photos = dict.fromkeys(["../up", "a/b", "con", "clown"], red_photo())
    board = ask("zip-board", stem="home", text=edited(HOUSE, CLOWN), photos=photos)
    names = zipfile.ZipFile(io.BytesIO(b64decode(board["content"]))).namelist()
    assert names == ["home.yaml", "clown.jpg"]


@pytest.mark.parametrize("like", ["key", "first-aid", "planks", "pistol", "hound"])
def test_a_card_that_comes_and_goes_leaves_a_small_deck_as_it_was(like):
    text = bundled("pumpkin-cottage")
    after = edited(text, fill(f"new-card/{like}", "Toy"), fill("remove-card/toy"))
    assert read(after).deck == read(text).deck


def test_an_own_card_or_character_cannot_lose_its_name():
    text = edited(HOUSE, CLOWN, fill("new-character/", "Granny"))
    for field in ("card-name/clown", "name/granny"):
        assert "Give it a name" in refusal(text, fill(field, ""))


def test_the_button_that_removes_a_weapon_says_who_relies_on_it():
    edits = CLOWN, fill("new-card/pistol", "Hose"), fill("has/max", "hose")
    view = ask("view", text=edited(HOUSE, *edits, fill("beaten-by/clown", "hose")))
    fields = {each["id"]: each for group in view["layout"]["groups"] for each in group["fields"]}
    assert fields["remove-card/hose"]["help"] == "Removing it also changes Max and Clown."


def test_stairs_move_into_the_first_room_whose_missing_door_is_shown_downstairs():
    text = ask("new", game="zombie-house", empty=True)["text"]
    text = edited(text, fill("add-storey/1"))
    room = [read(text).grid.find(name) for name in ("C3", "F8")]
    text = edited(text, {"tool": "new-room", "cells": room})
    house = read(text)
    assert all(house.marks[cell] != "." for cell in house.stairs[0])
    [problem] = [p for p in ask("view", text=text)["problems"] if "no way in" in p["message"]]
    assert "stairs" not in problem["message"]
    assert problem["cells"][0] == room[0]
