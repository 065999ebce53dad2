"""What ten times the layouts, the games and a game's length cost, and what heavy art costs."""

import shutil
import sys
from pathlib import Path
from statistics import median

from measure import CASTLE, HOUSE, PNP, Targets, benchmark, run

ROUNDS = 3
FEW = 5  # layouts of each game
SAME_MEMORY = 1.2
PHOTO = (
    "from PIL import Image; noise = [Image.effect_noise((800, 600), 60) for _ in 'RGB']; "
    "Image.merge('RGB', noise).resize({}).save('photo.jpg', quality=85)"
)
SAVE = (
    "import time, pnp._layouts.patching; from pnp._games.loading import load_text, rewritten; "
    "old = load_text(open('long.yaml').read(), ''); began = time.process_time(); "
    "rewritten(old, old.with_rule('hearts', 5)); print(time.process_time() - began)"
)
STYLES = {  # of 200 KB each
    "unused rules": "".join(f".c{n}{{fill:#123456}}" for n in range(10_000)),
    "rules for one shape": "".join(f".a{{fill:#{n:06}}}" for n in range(12_500)),
    "one long word": "a" * 200_000,
}
LONG_HOUSE = """\
game: zombie-house
waive: [size, deck-count]
start: A1
exit: H8
deck: {zombie: 55, hound: 0, spider: 0, swamp-horror: 0, knife: 0, axe: 0, crossbow: 0, pistol: 0,
  rifle: 0, shotgun: 0, grenade: 0, launcher: 0, first-aid: 0, planks: 0}
house-rules: {hearts: 20, spinner: [100, 1, 1, 1]}
grid: [........, ........, ........, ........, ........, ........, ........, ........]
"""
# This plays a number of actions that can all be undone, and writes their record.
PLAY = """\
import json, sys, pnp
match, bot = pnp.play(sys.argv[1], players=4, seed=1), pnp.bot("random", seed=1)
for _ in range(int(sys.argv[2])):
    view = match.view(match.to_act)
    # In the castle, the first action after "end" is a step, and steps alone never end a game.
    match.apply(view.legal[1] if "vampire" in match.seats else bot.choose(view))
with open("long.jsonl", "w") as file:
    json.dump(match.record(), file)
"""


def long_games(targets: Targets) -> None:
    """Play and replay a game, and then one of ten times the length."""
    Path("long-games.yaml").write_text(LONG_HOUSE, "utf-8")
    checked = run(*PNP, "validate", "long-games.yaml")
    targets.at_most("validate, a house with very long games", checked.megabytes, 60, " MB")
    for layout, few in ((CASTLE, 45), ("long-games.yaml", 1500)):
        runs = {"play": [], "replay": []}
        for actions in (few, 10 * few):
            runs["play"].append(run(sys.executable, "-c", PLAY, layout, actions))
            runs["replay"].append(run(*PNP, "replay", layout, "long.jsonl"))
        for job, (short, long) in runs.items():
            name = f"{job} {layout}, {few:,} and {10 * few:,} actions"
            targets.at_most(f"{name}: time", long.seconds / short.seconds, 11)
            targets.at_most(f"  memory, from {short.megabytes:.0f} MB", long.megabytes, 60, " MB")


def heavy_art(targets: Targets) -> None:
    run(*PNP, "art", "art")
    photos = [file.with_suffix(".jpg") for file in Path("art").iterdir()]
    build = (*PNP, "build", "--no-play", "--art", "art")
    run(sys.executable, "-c", PHOTO.format((4000, 3000)))
    for photo in photos:
        photo.hardlink_to("photo.jpg")
    targets.at_most(f"{len(photos)} photos of 12 megapixels", run(*build).megabytes, 400, " MB")
    run(sys.executable, "-c", PHOTO.format((16_320, 12_240)))  # which all the links now show
    targets.at_most(f"{len(photos)} photos of 200 megapixels", run(*build).megabytes, 400, " MB")
    for photo in photos:
        photo.unlink()
    tiles = (*build, CASTLE, "--only", "tiles")
    for name, style in STYLES.items():
        Path("art/bat.svg").write_text(
            f'<svg viewBox="0 0 9 9"><style>{style}</style><circle class="a" r="9"/></svg>'
        )
        seconds = median(run(*tiles).seconds for _ in range(ROUNDS))
        targets.at_most(f"tiles with a 200 KB style: {name}", seconds, 1, " s")


def long_files(targets: Targets) -> None:
    """Saving an edit among ten times the comments, and listing ten times the problems."""
    run(*PNP, "new", "zombie-house", "long.yaml")
    starter, saving, listing = Path("long.yaml").read_text("utf-8"), [], []
    for size in (1_900, 19_000):
        Path("long.yaml").write_text(starter + "# it's mine\n" * size, "utf-8")
        saving.append(median(float(run(sys.executable, "-c", SAVE).output) for _ in range(ROUNDS)))
        Path("long.yaml").write_text(
            starter.replace("doors: [", "doors: [" + "A1-B1," * size), "utf-8"
        )
        listing.append(len(run(*PNP, "validate", "long.yaml", status=1).output))
    targets.at_most("saving, 1,900 and 19,000 comments: time", saving[1] / saving[0], 11)
    targets.at_most("1,900 and 19,000 bad doors: output", listing[1] / listing[0], 1.1)


with benchmark() as targets:
    heavy_art(targets)
    long_files(targets)
    long_games(targets)
    for game in ("vampire-radar", "zombie-house"):
        run(*PNP, "generate", game, "--count", 10 * FEW, "--seed", 1, "-o", game)
        for number, file in enumerate(sorted(Path(game).iterdir())):
            for folder in ("few", "many")[number >= FEW :]:
                Path(folder).mkdir(exist_ok=True)
                shutil.copy(file, folder)
    recording = ("--record", "games.jsonl", "--games")
    jobs = {
        f"validate, {2 * FEW} and {20 * FEW} layouts": (("validate",), "few", "many"),
        f"build, {2 * FEW} and {20 * FEW} layouts": (("build",), "few", "many"),
        f"book, {2 * FEW} and {20 * FEW} layouts": (("book", "--games", 1), "few", "many"),
        f"{CASTLE}, 2,000 and 20,000 games": (("simulate", CASTLE, *recording), 2000, 20_000),
        f"{HOUSE}, 500 and 5,000 games": (("simulate", HOUSE, *recording), 500, 5000),
    }
    for name, (args, few, many) in jobs.items():
        pairs = [(run(*PNP, *args, few), run(*PNP, *args, many)) for _ in range(ROUNDS)]
        targets.at_most(f"{name}: time", median(b.seconds / a.seconds for a, b in pairs), 11)
        small, large = (max(p.megabytes for p in each) for each in zip(*pairs, strict=True))
        targets.at_most(f"  memory, {small:.0f} MB and {large:.0f} MB", large / small, SAME_MEMORY)
