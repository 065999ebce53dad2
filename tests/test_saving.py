"""Saving changes what was edited and nothing else, however the file is laid out."""

import json
import re
from dataclasses import replace
from itertools import count
from random import Random

import pytest
import yaml

from pnp._games import GAMES
from pnp._games.loading import entries, rewritten
from pnp._games.zombie_house.board.layout import CharacterSettings
from pnp._layouts.grid import Grid
from support.samples import CASTLE, HOUSE, castle, house, read

SAMPLES = [
    castle("house-rules: {bullets: {3: 5}, life: 2}\npawns: {two-hunters: [[A1, F6], [B1]]}"),
    house(
        deck="{zombie: 9, hound: {2: 3, 3: 4}}",
        characters="{max: {name: Sam}}",
        house_rules="{hearts: 4, spinner: [1, 3, 1, 1]}",
        waive="[deck-count]",
    ),
]
REMARKS = ["like the '90s edition", 'a 5" tile', "it's {odd}, [very]: so", "“خانه”، ۲", "a # b"]
TEXTS = ["Sam", "No", "a: b, c", "#1", "it's", '"', "“x” – «y»", "&Co", "خانه، ما", "7"]


class Typist:
    """Types a layout in a random mix of manners, with a numbered comment wherever one may go."""

    def __init__(self, rng):
        self.rng, self.numbers = rng, count()

    def comment(self):
        return f"  # <{next(self.numbers)}> {self.rng.choice(REMARKS)}"

    def flow(self, value, margin):
        if isinstance(value, dict):
            parts, brackets = [f"{k}: {self.flow(v, margin)}" for k, v in value.items()], "{}"
        elif isinstance(value, list | tuple):
            parts, brackets = [self.flow(item, margin) for item in value], "[]"
        else:
            return self.rng.choice(["{}", "{}", "'{}'", '"{}"']).format(value)
        gaps = [
            self.rng.choice([" ", f"{self.comment()}\n{margin}  "]) for _ in range(len(parts) + 1)
        ]
        last = self.rng.choice(["", ","])
        inside = ",".join(map(str.__add__, gaps, parts)) + last + gaps[-1]
        return brackets[0] + inside + brackets[1]

    def block(self, value, margin):
        if not isinstance(value, dict | list | tuple) or self.rng.random() < 0.4:
            return f" {self.flow(value, margin)}{self.comment()}\n"
        if isinstance(value, dict):
            return f"{self.comment()}\n{self.mapping(value, margin + '  ')}"
        margin += self.rng.choice(["", "  "])
        items = (f"{margin}- {self.flow(item, margin + ' ')}{self.comment()}\n" for item in value)
        return f"{self.comment()}\n{''.join(items)}"

    def mapping(self, values, margin):
        return "".join(
            self.rng.choice(["", "\n", f"{margin}{self.comment().strip()}\n"])
            + f"{margin}{key}:"
            + (self.grid if key == "grid" else self.block)(value, margin)
            for key, value in values.items()
        )

    def grid(self, rows, margin):
        if self.rng.random() < 0.25:
            return self.block(self.rng.choice([rows, list(map(" ".join, rows))]), margin)
        gap, blank = self.rng.choice(
            [(" ", "."), ("   ", "."), (",", ""), ("\t", ""), (" | ", ".")]
        )
        rows = [[blank if cell == "." else cell for cell in row] for row in rows]
        if not blank or self.rng.random() < 0.5:
            letters = ["", *"ABCDEFGHIJKL"[: len(rows[0])]]
            rows = [letters, *([str(n), *row] for n, row in enumerate(rows, 1))]
        lines = (f"{margin}  {gap.join(row)}{self.comment()}\n" for row in rows)
        return f" |{self.comment()}\n{''.join(lines)}"

    def file(self, layout):
        values = dict(self.rng.sample(list(entries(layout).items()), len(entries(layout))))
        if self.rng.random() < 0.3:
            text = f"{self.comment()}\n{self.flow(values, '')}{self.comment()}\n"
        else:
            text = self.mapping(values, self.rng.choice(["", "  "]))
        text = text.replace("\n", self.rng.choice(["\n", "\r\n"]))
        return self.rng.choice([text, text.rstrip(), text.replace(": ", ":\u200f ")])


def edited(layout, rng):
    cell, players = rng.choice(layout.grid.cells), rng.choice([None, *layout.player_counts])
    number, text = rng.choice([None, 1, 2, 3]), rng.choice(TEXTS)
    some = lambda things: tuple(x for x in things if rng.random() < 0.6)  # noqa: E731
    edits = [
        lambda: replace(layout, name=text),
        lambda: replace(layout, author=rng.choice(["", text]), notes=rng.choice(["", "a\nb"])),
        lambda: replace(layout, waive=some(GAMES[layout.game].checks.RULES)),
        lambda: GAMES[layout.game].editing.resize(layout, Grid(*rng.choices(range(9, 13), k=2))),
    ]
    if layout.game == "vampire-radar":
        edits += [
            lambda: replace(layout, tiles=tuple(rng.sample(layout.tiles, len(layout.tiles)))),
            lambda: layout.with_rule(rng.choice(["bullets", "life"]), number, players),
            lambda: replace(layout, pawns=some([((0, cell), (1,)), ((0,), (1, 2), (cell,))])),
        ]
    else:
        edits += [
            lambda: replace(layout, marks=f"{layout.marks[:cell]}K{layout.marks[cell + 1 :]}"),
            lambda: layout.with_rule(
                rng.choice(["hearts", "deck/zombie", "deck/key"]), number, players
            ),
            lambda: layout.with_rule("spinner", number and (1, number, 2, 1), players),
            lambda: replace(layout, doors=some([(0, 1), *layout.doors, (2, 3), (4, 5)])),
            lambda: replace(layout, start=some([*layout.start, cell])),
            lambda: replace(layout, labels=some([("K", text), ("L", "Den")])),
            lambda: layout.with_character(
                CharacterSettings(rng.choice(["max", "boris"]), text, number)
            ),
        ]
    return rng.choice(edits)()


def as_played(layout):
    """A rule that has a comment is written out when it is set back, which means the same."""
    rules = [r for r in ("bullets", "life") if layout.game == "vampire-radar"]
    in_force = [layout.rule(rule, n) for rule in rules for n in layout.player_counts]
    return layout.with_rules(layout.given_rules() | dict.fromkeys(rules)), in_force


def comments(text):
    return sorted(re.findall(r"# <\d+>[^\r\n]*", text))


@pytest.mark.parametrize("seed", range(40))
def test_random_edits_of_commented_files(seed):
    rng = Random(seed)
    layout = read(typed := Typist(rng).file(sample := read(SAMPLES[seed % 2])))
    assert layout == sample
    for _ in range(12):
        wanted = edited(layout, rng)
        layout = rewritten(layout, wanted)
        after = layout.origin.text
        assert as_played(layout) == as_played(wanted)
        assert comments(after) == comments(typed)
        assert "\r\n" not in typed or "\n" not in after.replace("\r\n", "")


@pytest.mark.parametrize("seed", range(20))
def test_changing_one_value_changes_only_its_characters(seed):
    board = read(typed := Typist(Random(seed)).file(read(SAMPLES[0])))
    fewer = rewritten(board, board.with_rule("bullets", 17, 3)).origin.text
    assert fewer == re.sub(r"(\b3:\u200f? )['\"]?5['\"]?", r"\g<1>17", typed)
    turned = replace(board, tiles=tuple(t.replace("wall-w", "wall-n") for t in board.tiles))
    assert rewritten(board, turned).origin.text == typed.replace("wall-w", "wall-n")


def saved(text, change):
    return rewritten(layout := read(text), change(layout)).origin.text


def test_a_rule_set_back_stays_beside_its_comment():
    text = HOUSE + "house-rules:\n  hearts: 4   # for Sam\n  moves: straight\n"
    assert (
        saved(text, lambda h: h.with_rules({})) == HOUSE + "house-rules:\n  hearts: 3   # for Sam\n"
    )


def test_a_framed_grid_keeps_its_columns_and_grows_in_its_own_manner():
    head = "game: vampire-radar\ngrid: |\n     A     B     C     D\n"
    rows = "".join(f"  {n}  .     bat   .     .  # row\n" for n in range(1, 5))
    swapped = saved(head + rows, lambda b: replace(b, tiles=("bat", "blank", *b.tiles[2:])))
    assert swapped == head + rows.replace(".     bat ", "bat   .   ", 1)
    grown = saved(head + rows, lambda b: GAMES[b.game].editing.resize(b, Grid(5, 5)))
    assert grown == (head + rows).replace("D\n", "D     E\n").replace("  #", "     .  #") + (
        "  5  .     .     .     .     .\n"
    )


def test_json_stays_json():
    text = json.dumps(yaml.safe_load(CASTLE), indent=2)
    after = saved(text, lambda b: replace(b, tiles=b.tiles[::-1], author="Me").with_rule("life", 2))
    assert json.loads(after)["house-rules"] == {"life": 2}
    assert json.loads(after)["grid"].startswith(". wall-e bullet . wall-w .\n")


def test_an_alias_does_not_follow_an_edit():
    text = house(start="&car [A12]", cards="*car")
    assert saved(text, lambda h: replace(h, start=(0,))) == house(start="&car [A1]", cards="[A12]")


def test_cutting_off_a_column_keeps_a_comment_inside_a_row():
    text = "game: vampire-radar\ngrid:\n" + "  - [., ., ., .,  # <1> edge\n     bat]\n" * 4
    after = saved(text, lambda b: GAMES[b.game].editing.resize(b, Grid(4, 4)))
    assert comments(after) == comments(text)


@pytest.mark.parametrize(
    ("typed", "notes", "written"),
    [
        ("notes: |  # c\n    One\n    Two\n", "A\n\n# B", "notes: |  # c\n    A\n\n    # B\n"),
        ("notes: |-\n  One\n", "It's: “x”", "notes: |-\n  It's: “x”\n"),
        ("notes: >\n  One\n  Two\n", "A\nB", "notes: |\n  A\n  B\n"),
        ("notes: One  # c\n", "A\n  B", "notes: |  # c\n  A\n    B\n"),
        ("notes: One\n  # c\n", "A\nB", 'notes: "A\\nB"\n  # c\n'),
        ("# c\nnotes: One\n", "", '# c\nnotes: ""\n'),
    ],
)
def test_notes_of_several_lines_are_a_block(typed, notes, written):
    assert saved(typed + CASTLE, lambda b: replace(b, notes=notes)) == written + CASTLE


def test_a_comment_stays_with_its_rule_through_the_usual_value():
    typed = castle("house-rules:\n  bullets: 7  # Sam misses\n  life: 3\n")
    usual = saved(typed, lambda b: b.with_rule("bullets", None))
    assert usual == typed.replace("7", "6")
    assert saved(usual, lambda b: b.with_rule("bullets", 5)) == typed.replace("7", "5")


def test_a_new_key_in_brackets_goes_below_the_last_ones_comment():
    typed = castle("house-rules: {\n  life: 3  # For Sam\n  }\n")
    assert saved(typed, lambda b: b.with_rule("bullets", 8)) == typed.replace(
        "3  # For Sam", "3,  # For Sam\n  bullets: 8"
    )


def test_a_removed_entry_keeps_its_comment_and_can_return_to_it():
    typed = house(doors="\n  - B4-C4  # front\n  - E4-F4  # inner")
    doors = read(typed).doors
    moved = saved(typed, lambda h: replace(h, doors=((0, 1), doors[1])))
    assert "  # - B4-C4  # front\n  - A1-B1\n  - E4-F4  # inner" in moved
    assert saved(moved, lambda h: replace(h, doors=doors)) == typed
