"""Merging, undo and resizing lose nothing. All goes through the core's `handle`."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise, product
from random import Random

import pytest

from pnp._games import GAMES
from pnp._games.merging import size_of, values_of
from pnp._games.values import differences
from pnp._jobs import bundled_layouts
from support.app import ask
from support.edits import draw, edited, fill, random_edit, random_fill, stroke
from support.samples import CASTLE, HOUSE, castle, read

pytestmark = pytest.mark.usefixtures("no_pictures")

CLOWN, GRANNY = fill("new-card/zombie", "Clown"), fill("new-character/", "Granny")
UPSTAIRS = fill("add-storey/1")
HOME = edited(HOUSE, UPSTAIRS, CLOWN, fill("new-card/pistol", "Torch"), GRANNY)


def at_home(tool, *names):
    return stroke(tool, *names, text=HOME)


def merge(base, mine, theirs, **more):
    return ask("merge", base=base, mine=mine, theirs=theirs, **more)


def joined(base, mine, theirs):
    answer = merge(base, mine, theirs)
    assert answer["clashes"] == []
    assert answer["mine"] == answer["theirs"]
    return answer["mine"]


def rows(answer):
    return [(row["field"], row["mine"], row["theirs"]) for row in answer["clashes"]]


def rooms(text):
    """Each room's cells, kind and label, whatever its letter is."""
    plan = read(text)
    return {
        (
            " ".join(plan.grid.name(cell) for cell in plan.grid.cells if plan.marks[cell] == mark),
            dict(plan.rooms).get(mark),
            plan.label_of(mark),
        )
        for mark in set(plan.marks) - set(".~")
    }


def test_the_page_and_a_text_editor_both_add_house_rules():
    mine = edited(CASTLE, fill("name", "Ours"), stroke("swap", "B1", "B2"), fill("bullets", 8))
    theirs = f"# Top\n{CASTLE}house-rules: {{life: 3}}  # For Sam\n"
    theirs = theirs.replace("Castle\n", "Castle  # Its name\n")
    assert joined(CASTLE, mine, theirs) == "# Top\n" + castle(
        "house-rules: {life: 3, bullets: 8}  # For Sam\n", B1="bullet", B2="."
    ).replace("Test Castle", "Ours  # Its name")


@pytest.mark.parametrize(
    ("base", "mine", "theirs"),
    [
        (HOUSE, fill("name/max", "Sam"), fill("name/nadya", "Mum")),
        (HOUSE, fill("name/max", "Sam"), fill("own-hearts/max", 7)),
        (HOUSE, fill("deck/zombie", 9), fill("deck/pistol", 5)),
        (HOUSE, fill("hearts", 5, players=2), fill("hearts", 4, players=3)),
        (HOUSE, fill("spinner/teeth", 5), fill("spinner/runner", 4)),
        (HOUSE, fill("label/K", "Mum's"), fill("kind/K", "study")),
        (HOUSE, draw("door", "C2", "C3"), draw("door", "D5", "D6")),
        (HOUSE, draw("door", "B4", "C4"), draw("door", "D5", "D6")),
        (HOUSE, draw("room/K", "B3"), fill("width", 14)),
        (HOUSE, draw("room/K", "B3"), fill("width", 10)),
        (HOUSE, fill("height", 13), fill("width", 10)),
        (HOUSE, CLOWN, fill("new-card/key", "خرس")),
        (HOUSE, CLOWN, GRANNY),
        (HOUSE, CLOWN, fill("new-card/hound", "Wolf")),
        (HOUSE, CLOWN, fill("new-card/swamp-horror", "Troll")),
        (HOUSE, fill("title", "Ours"), fill("theme", "ghosts")),
        (HOUSE, fill("team", "together"), GRANNY),
        (HOUSE, fill("hearts", 5), GRANNY),
        (HOUSE, fill("hearts", 5), fill("cast/max", "")),
        (HOUSE, UPSTAIRS, fill("label/K", "Mum's")),
        (HOUSE, UPSTAIRS, fill("width", 13)),
        (HOUSE, draw("shape", "L12"), draw("shape", "A1")),
        (HOME, fill("card-steps/clown", 0), fill("bite/clown", 2)),
        (HOME, fill("has/nadya", "nothing"), fill("has/granny", "torch")),
        (HOME, at_home("stairs", "G4", "Q1"), fill("width", 14)),
        (HOME, at_home("shape", "S3"), fill("width", 10)),
        (HOME, fill("height/1", 5), fill("width", 14)),
        (CASTLE, stroke("shape", "F6"), stroke("swap", "C1", "C2")),
        (CASTLE, fill("name/vampire", "Vlad"), fill("name/hunter-1", "Sam")),
        (CASTLE, stroke("swap", "B1", "B2"), stroke("swap", "C1", "C2")),
        (CASTLE, stroke("pawns/2/0", "B1"), stroke("pawns/2/1", "C1")),
        (CASTLE, {"waive": "size", "on": True}, {"waive": "tile-count", "on": True}),
    ],
)
def test_changes_to_different_values_join_as_if_made_in_turn(base, mine, theirs):
    wanted = read(edited(base, mine, theirs))
    values = values_of(wanted).of
    for first, second in ((mine, theirs), (theirs, mine)):
        found = read(joined(base, edited(base, first), edited(base, second)))
        assert (found.grid, values(found)) == (wanted.grid, values(wanted))


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "shown"),
    [
        (CASTLE, fill("name", "A"), fill("name", "B"), [("Name", "A", "B")]),
        (CASTLE, fill("bullets", 8), fill("bullets", 9), [("Bullets shared out", "8", "9")]),
        (CASTLE, fill("width", 7), fill("width", 8), [("Columns", "7", "8")]),
        (
            CASTLE,
            stroke("swap", "D2", "D1"),
            stroke("radar", "D1"),
            [("Cell D1", "Bats", "Radars"), ("Cell D2", "Blanks", "Bats")],
        ),
        (
            CASTLE,
            stroke("swap", "D2", "D1"),
            stroke("swap", "D2", "E2"),
            [("Cell E2", "Blanks", "Bats"), ("Cell D1", "Bats", "Blanks")],
        ),
        (CASTLE, stroke("swap", "F3", "A1"), fill("width", 5), [("Columns", "6", "5")]),
        (CASTLE, stroke("swap", "F4", "B1"), fill("width", 5), [("Columns", "6", "5")]),
        (HOUSE, draw("new-room", "K6", "L7"), fill("width", 10), [("Columns", "12", "10")]),
        (HOUSE, fill("label/L", "Den"), fill("width", 5), [("Columns", "12", "5")]),
        (HOUSE, fill("name/max", "A"), fill("name/max", "B"), [("Max: Name", "A", "B")]),
        (
            HOME,
            fill("bite/clown", 2),
            fill("bite/clown", 3),
            [("Clown: Hearts that it takes", "2", "3")],
        ),
        (HOME, fill("width/1", 7), fill("width/1", 8), [("Upstairs: Columns", "7", "8")]),
        (
            HOME,
            fill("cast/max", ""),
            fill("cast/granny", ""),
            [("Who is in the game: Granny", "Yes", "No"), ("Who is in the game: Max", "No", "Yes")],
        ),
        (
            HOUSE,
            draw("door", "C2", "C3"),
            draw("window", "C2", "C3"),
            [("C2-C3", "Door", "Window")],
        ),
        (
            HOUSE,
            draw("start", "A9"),
            draw("start", "E9"),
            [("Yellow car", "A9, B9", "E9, F9")],
        ),
        (
            castle("house-rules: {life: 2, max-life: 9}\n"),
            fill("life", 8),
            fill("max-life", 7),
            [("Bats at most", "9", "7"), ("Bats at the start", "8", "2")],
        ),
    ],
)
def test_a_clash_shows_both_values_and_either_answer_keeps_the_rest(base, mine, theirs, shown):
    own = {"mine": (mine, fill("author", "Me")), "theirs": (theirs, fill("notes", "Theirs"))}
    texts = {side: edited(base, *edits) for side, edits in own.items()}
    answer = merge(base, texts["mine"], texts["theirs"] + "# Kept\n")
    assert sorted(rows(answer)) == sorted(shown)
    for side, text in texts.items():
        assert read(answer[side]) == replace(read(text), author="Me", notes="Theirs")
        assert "# Kept\n" in answer[side]
    assert len(merge(base, **texts, lang="fa")["clashes"]) == len(shown)


@pytest.mark.parametrize(
    ("removal", "change"),
    [
        (fill("remove-card/clown"), fill("bite/clown", 2)),
        (fill("remove-card/clown"), fill("deck/clown", 5)),
        (fill("remove-card/torch"), fill("has/max", "torch")),
        (fill("remove-card/torch"), fill("beaten-by/hound", "torch")),
        (fill("remove-character/granny"), fill("own-hearts/granny", 9)),
        (fill("remove-storey/1"), at_home("stairs", "G4", "Q1")),
        (fill("remove-storey/1"), fill("width/1", 8)),
        (at_home("shape", "A9"), at_home("start", "A9")),
        (fill("new-card/key", "Rex"), fill("new-card/petrol", "Rex")),
        (fill("new-card/key", "Rex"), fill("new-card/key", "Rex!")),
    ],
)
def test_what_one_side_removes_and_the_other_uses_is_kept_or_removed_whole(removal, change):
    texts = {"mine": edited(HOME, removal), "theirs": edited(HOME, change)}
    answer = merge(HOME, **texts)
    assert answer["clashes"]
    for side, text in texts.items():
        assert facts(answer[side]) == facts(text)


def test_two_tabs_add_a_monster_each_and_undo_gives_back_only_one_tabs_zombies():
    mine, theirs = edited(HOUSE, CLOWN), edited(HOUSE, fill("new-card/hound", "Wolf"))
    both = joined(HOUSE, mine, theirs)
    assert (read(both).deck["zombie"], read(both).largest_deck()) == (13, 55)
    assert (
        read(ask("revert", text=both, before=HOUSE, after=mine)["text"]).deck == read(theirs).deck
    )
    assert read(joined(HOUSE, mine, mine)).deck == read(mine).deck


@pytest.mark.parametrize("seed", range(20))
def test_the_deck_keeps_its_size_when_two_tabs_make_different_cards(seed):
    models = Random(seed).choices(["zombie", "hound", "grenade", "first-aid", "knife", "key"], k=2)
    edits = [fill(f"new-card/{like}", name) for like, name in zip(models, "AB", strict=True)]
    both = joined(HOUSE, *(edited(HOUSE, each) for each in edits))
    assert read(both).largest_deck() == 55


def test_a_comment_in_the_grid_meets_a_swap_a_new_size_and_undo():
    theirs = CASTLE.replace("bullet .\n", "bullet .  # Top row\n", 1)
    theirs = theirs.replace("  . . radar", "  # The south\n  . . radar")
    for edit in (stroke("swap", "B1", "B2"), fill("width", 7), fill("height", 5)):
        mine = edited(CASTLE, edit)
        both = joined(CASTLE, mine, theirs)
        assert both == edited(theirs, edit)
        assert ask("revert", text=both, before=CASTLE, after=mine) == {"text": theirs, "kept": []}


def test_undo_leaves_a_whole_swap_if_one_of_its_cells_was_changed_elsewhere():
    swapped = edited(CASTLE, stroke("swap", "D2", "D1"))
    now = edited(swapped, stroke("radar", "D2"))
    answer = ask("revert", text=now, before=CASTLE, after=swapped)
    assert (answer["text"], sorted(answer["kept"])) == (now, ["Cell D1", "Cell D2"])


def test_a_room_drawn_while_the_house_was_small_stays_apart_from_those_that_return():
    large = edited(HOUSE, draw("new-room", "J8", "K9"))
    (mark,) = set(read(large).marks) - set(".KL")
    large = edited(large, fill(f"label/{mark}", "Old"))
    small = edited(large, fill("width", 8))
    between = [stroke("new-room", "B8", "C9", text=small), fill(f"label/{mark}", "New")]
    grown = edited(large, fill("width", 8), *between, *(fill("width", n) for n in range(9, 13)))
    assert rooms(grown) == rooms(large) | rooms(edited(small, *between))


def test_the_rest_of_an_erased_room_returns_with_its_label():
    large = edited(HOUSE, fill("label/L", "Den"))
    small = edited(large, fill("width", 6))
    grown = edited(
        large, fill("width", 6), stroke("yard", "F3", "F4", "F5", text=small), fill("width", 12)
    )
    assert ("G3 H3 G4 H4 G5 H5", "living-room", "Den") in rooms(grown)


def test_two_new_rooms_with_one_letter_stay_two_and_undo_takes_back_only_mine():
    mine = edited(HOUSE, draw("new-room", "B8", "C9"))
    theirs = edited(HOUSE, draw("new-room", "H8", "I9"))
    both = joined(HOUSE, mine, theirs)
    assert rooms(both) == rooms(mine) | rooms(theirs)
    assert ask("revert", text=both, before=HOUSE, after=mine) == {"text": theirs, "kept": []}


def test_a_label_follows_a_room_whose_letter_was_changed_in_the_file():
    mine = edited(HOUSE, fill("label/L", "Den"))
    theirs = re.sub(r"\bL\b", "Q", HOUSE)
    assert read(joined(HOUSE, mine, theirs)).labels == (("Q", "Den"),)


def test_the_files_order_of_keys_and_its_line_endings_stay():
    head, grid = CASTLE.split("grid:")
    theirs = f"grid:{grid}{head}".replace("\n", "\r\n")
    assert joined(CASTLE, edited(CASTLE, fill("name", "Ours")), theirs) == theirs.replace(
        "Test Castle", "Ours"
    )


def test_texts_that_cannot_be_merged_are_offered_whole():
    mine, broken = edited(CASTLE, fill("name", "Ours")), castle(C4="garlic")
    assert joined(CASTLE, CASTLE, broken) == broken
    assert joined(broken, broken, mine) == mine
    for base, theirs, kind in ((CASTLE, broken, "unreadable"), (CASTLE, HOUSE, "unrelated")):
        answer = merge(base, mine, theirs)
        assert (answer["kind"], answer["mine"], answer["theirs"]) == (kind, mine, theirs)
    assert "garlic" in merge(CASTLE, mine, broken)["clashes"][0]["theirs"]
    assert merge("", mine, CASTLE)["kind"] == "unrelated"
    assert "Mend the file" in ask("revert", text=broken, before=CASTLE, after=mine)["error"]


def moved_pawns(board):
    """The starts that differ from the usual ones. Spelling out the others changes no value."""
    return tuple(each for each in board.pawns if each != replace(board, pawns=()).starts(len(each)))


@pytest.mark.parametrize(
    "name", ["boathouse", "little-chapel", "hollow-oak-farm", "clocktower-house", "pumpkin-cottage"]
)
def test_a_layouts_values_hold_all_of_it(name):
    layout = read(
        random_steps(bundled_layouts.load_bundled(name).origin.text, Random(name), 25)[-1]
    )
    editing, values = GAMES[layout.game].editing, values_of(layout)
    layout = replace(layout, pawns=moved_pawns(layout)) if name == "little-chapel" else layout
    again = values.applied(editing.resize(editing.empty(), layout.grid), values.of(layout))
    assert again.with_rules({}) == layout.with_rules({})
    for rule, players in product(layout.given_rules(), layout.player_counts):
        assert again.rule(rule, players) == layout.rule(rule, players)


def random_steps(text, rng, count, edit_of=random_edit):
    """The text, and what it is after each of some edits. One in eight is a new size."""
    texts, uncut = [text], ""
    for _ in range(count):
        layout, side = read(texts[-1]), rng.choice(list(size_of(read(texts[-1]))))
        resize = fill(side, size_of(layout)[side] + rng.choice([-3, -1, 1, 2]))
        edit = resize if rng.random() < 1 / 8 else edit_of(layout, rng)
        answer = ask("edit", text=texts[-1], uncut=uncut, **edit)
        texts += [answer["text"]] if answer.get("text", texts[-1]) != texts[-1] else []
        uncut = answer.get("uncut", uncut)
    return texts


def commented(text, rng):
    lines = text.splitlines()
    for number, at in enumerate(rng.sample(range(len(lines)), 4)):
        lines[at] += f"  # <{number}>"
    return "\n".join(lines) + "\n"


def facts(text):
    """A board's values, with a room's letter replaced by what the user knows the room by."""
    layout = read(text)
    found = values_of(layout).of(layout)
    if layout.game == "zombie-house":
        found = {key: value for key, value in found.items() if key.kind not in ("kind", "label")}
        found |= {key: "room" for key, mark in found.items() if key.kind == "cell" and mark != "~"}
    return found


def has_cell(text, key):
    return values_of(read(text)).square(read(text), key.name) is not None


SEEDS = range(30)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "bases",
    [
        pytest.param((CASTLE, HOUSE), id="plain"),
        pytest.param((HOME,), id="own", marks=pytest.mark.slow),
    ],
)
def test_two_writers_with_undo_and_resizing_lose_nothing(bases, seed):
    rng, base = Random(seed), bases[seed % len(bases)]
    edit_of = random_fill if base == HOME and seed % 3 else random_edit
    steps, others = (random_steps(base, rng, 4, edit_of) for _ in range(2))
    texts = {"mine": steps[-1], "theirs": commented(others[-1], rng)}
    answer = merge(base, **texts)
    old, size = facts(base), size_of(read(base))
    for side, text in texts.items():
        other = texts["theirs" if side == "mine" else "mine"]
        result, own, others = facts(answer[side]), facts(text), facts(other)
        assert sorted(re.findall(r"# <\d>", answer[side])) == [f"# <{n}>" for n in range(4)]
        # The winner keeps every change. The cars, the pawns and a small deck follow the size.
        resized = any(size_of(read(each)) != size for each in texts.values())
        follows = ("start", "exit", "pawns", "rule") if resized else ()
        for key in differences(old, own):
            assert key.kind in follows or result.get(key) == own.get(key), (side, key)
        # No value is made up, and the loser gives up only what the answers differ in.
        disputed = differences(facts(answer["mine"]), facts(answer["theirs"]))
        assert answer["clashes"] or not disputed
        for key in set(differences(old, others)).difference(disputed):
            assert key.kind in follows or result.get(key) == others.get(key), (side, key)
        for key in differences(old, result):
            if key.kind == "cell" and not any(has_cell(each, key) for each in texts.values()):
                continue  # One made the storey wider and the other longer.
            assert key.kind in follows or result.get(key) in (own.get(key), others.get(key))
    if not answer["clashes"]:
        text = answer["mine"]
        for before, after in reversed(list(pairwise(steps))):
            text = ask("revert", text=text, before=before, after=after)["text"]
        undone, theirs = facts(text), facts(texts["theirs"])
        shared = {key for step in steps for key in differences(old, facts(step))}
        shared &= set(differences(old, theirs))
        assert {key.kind for key in set(differences(undone, theirs)) - shared} <= set(follows)
        assert len(re.findall(r"# <\d>", text)) == 4


@pytest.mark.parametrize("seed", SEEDS)
def test_no_half_of_a_swap_survives_a_merge_or_an_undo(seed):
    def swapped(text):
        cells = rng.sample([0, 1, 2, 3, 6, 7, 8, 9, 14, 15], 2)
        return edited(text, {"tool": "swap", "cells": cells})

    rng = Random(seed)
    first = swapped(CASTLE)
    mine = swapped(first)
    answer = merge(CASTLE, mine, swapped(swapped(CASTLE)))
    for text in (answer["mine"], answer["theirs"]):
        undone = ask("revert", text=text, before=first, after=mine)["text"]
        assert (
            Counter(read(text).tiles) == Counter(read(undone).tiles) == Counter(read(CASTLE).tiles)
        )
