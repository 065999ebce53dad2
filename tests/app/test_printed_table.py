"""A model of the real table follows the app's instructions, and must always equal the game."""

import re
from collections import Counter
from random import Random

from support.play_core import Game, actions, ask

# The castle is small and full, so that every instruction comes up in a short game.
CROWDED = """\
game: vampire-radar
name: Crowded
waive: [size, tile-count]
house-rules: {life: 2, max-life: 3}
pawns: {two-hunters: [[B2], [A4, C3, D1]]}
grid: |
  .      bat    bullet .
  bat    .      radar  bullet
  bullet bat    .      bat
  .      bullet bat    .
"""
HUNTER, TILE = r"Hunter (\d)", r"tile (\d+)"
# Each sentence, with what a player does on reading it: things are added or, with -1, taken away.
SENTENCES = {
    rf"{HUNTER}: (\d+) bullets?, pawns on ([\d, ]+)\.": lambda h, n, tiles: [
        (("hand", h), int(n)),
        *((("pawn", h, tile), 1) for tile in tiles.split(", ")),
    ],
    r"Put a token on each bullet and bat tile, and (\d+) bats? in the vampire's pile\.": lambda n: [
        ("tokens", 1),
        ("pile", int(n)),
    ],
    r"Clear away every pawn and token\.": lambda: [("everything", None)],
    rf"The radar on {TILE} says that the vampire is \d+ cells? away\.": lambda t: [],
    rf"{HUNTER}: take the bullet from {TILE}\.": lambda h, t: [
        (("bullet", t), -1),
        (("hand", h), 1),
    ],
    rf"Hit! {HUNTER}: put a bullet away, and one of the vampire's bats\.": lambda h: [
        (("hand", h), -1),
        ("pile", -1),
    ],
    rf"Miss\. {HUNTER}: put a bullet away\.": lambda h: [(("hand", h), -1)],
    rf"Take {HUNTER}'s pawn off {TILE}\.": lambda h, t: [(("pawn", h, t), -1)],
    rf"Take {HUNTER}'s last pawn off {TILE}, and put that hunter's bullets away\.": lambda h, t: [
        (("pawn", h, t), -1),
        (("hand", h), None),
    ],
    rf"Move the bat from {TILE} to the vampire's pile\.": lambda t: [(("bat", t), -1), ("pile", 1)],
    rf"Take the bat off {TILE}, and put it away\.": lambda t: [(("bat", t), -1)],
    rf"Move {HUNTER}'s pawn from {TILE} back to {TILE}\.": lambda h, here, there: [
        (("pawn", h, here), -1),
        (("pawn", h, there), 1),
    ],
    rf"Put one of {HUNTER}'s bullets back on {TILE}\.": lambda h, t: [
        (("hand", h), -1),
        (("bullet", t), 1),
    ],
    rf"Give {HUNTER} the bullet back, and the vampire its bat\.": lambda h: [
        (("hand", h), 1),
        ("pile", 1),
    ],
    rf"Give {HUNTER} the bullet back\.": lambda h: [(("hand", h), 1)],
    rf"Put {HUNTER}'s pawn back on {TILE}\.": lambda h, t: [(("pawn", h, t), 1)],
    rf"Put {HUNTER}'s pawn back on {TILE}, and give that hunter (\d+) bullets? back\.": (
        lambda h, t, n: [(("pawn", h, t), 1), (("hand", h), int(n))]
    ),
    rf"Move a bat from the vampire's pile back to {TILE}\.": lambda t: [
        ("pile", -1),
        (("bat", t), 1),
    ],
    rf"Put the bat that you put away back on {TILE}\.": lambda t: [(("bat", t), 1)],
}


class RealTable:
    """The pieces on the table. It knows the printed tiles, and of the game only what it reads."""

    def __init__(self, board):
        self.things, self.understood = Counter(), set()
        self.tiles = dict(zip(board["cells"], map(str, board["numbers"]), strict=True))
        printed = zip(self.tiles.values(), board["descriptions"], strict=True)
        self._tokens = [
            (found[1], tile)
            for tile, description in printed
            if (found := re.match(r"place for a (\w+)", description))
        ]

    def change(self, thing, by):
        if thing == "tokens":
            self.things.update(self._tokens)
        elif thing == "everything":
            self.things.clear()
        else:
            self.things[thing] = 0 if by is None else self.things[thing] + by
            assert self.things[thing] >= 0, f"there is no {thing} to take"

    def obey(self, text):
        text = text.replace("\xa0", " ")
        while text := text.strip():
            (pattern,) = [pattern for pattern in SENTENCES if re.match(pattern, text)]
            found = re.match(pattern, text)
            for thing, by in SENTENCES[pattern](*found.groups()):
                self.change(thing, by)
            self.understood.add(pattern)
            text = text[found.end() :]


def things_in(scene, tiles):
    """What the screen shows, in the terms of `RealTable.things`."""
    *hunters, vampire = (seat["counts"][0]["number"] for seat in scene["seats"])
    things = Counter({("hand", str(n)): held for n, held in enumerate(hunters, 1)}, pile=vampire)
    for piece in scene["pieces"]:
        if piece["shape"] == "foe":  # The vampire is shown at the end, but is not on the table.
            continue
        tile = list(tiles.values())[piece["cell"]]
        is_pawn = piece["shape"] == "pawn"
        things[
            ("pawn", piece["sign"], tile) if is_pawn else (piece["appearance"]["art"], tile)
        ] += 1
    return things


def play_at_random(rng, vampire, steps):
    """The players follow the list at any pace, and may undo or reload half way through it."""
    table = RealTable(ask("board", text=CROWDED))
    game = Game(CROWDED, [1, 1, vampire], printed=True, map=False)
    followed = 0
    for _ in range(steps):
        before = game.now["instructions"]
        step = rng.choices(["on", "follow", "undo", "reload", "map", "hint"], [14, 3, 4, 2, 1, 1])[
            0
        ]
        if step == "follow" and before[followed:]:
            table.obey(before[followed]["text"])
            followed += 1
        elif step == "undo":
            game.send("undo")
        elif step == "reload":
            game.restart()
            game.send("look", holder=0)
        elif step == "map":
            game.send("look", map=True)
        elif step == "hint" and "question" in game.now:
            game.send("hint")
        elif game.now["toAct"] == 2 and vampire != 1:
            game.send("advance")
        elif before:
            for instruction in before[followed:]:
                table.obey(instruction["text"])
            assert game.send("done")["instructions"] == []
            before, followed = [], 0
        elif "question" in game.now:
            action, hunter = (
                rng.choice(actions(game.now["question"]["taps"])),
                game.now["toAct"] + 1,
            )
            if "from" in action and "to" in action:  # Players move their pawns without being told.
                table.change(("pawn", str(hunter), table.tiles[action["from"]]), -1)
                table.change(("pawn", str(hunter), table.tiles[action["to"]]), 1)
            game.send("act", action=action)
        assert game.now["instructions"][: len(before)] == before
        if followed == len(game.now["instructions"]) and table.things:
            assert table.things == things_in(game.now["scene"], table.tiles)
    return table.understood


def test_the_real_table_always_equals_the_game():
    """In half of the games the test moves the vampire, so that no bot's taste hides a case."""
    rng, understood = Random(3), set()
    for games, vampire in enumerate(["beginner", 1] * 50, 1):
        understood |= play_at_random(rng, vampire, steps=70)
        if games >= 10 and understood == set(SENTENCES):
            break
    assert understood == set(SENTENCES)
