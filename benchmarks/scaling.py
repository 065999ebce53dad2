"""What ten times the layouts, and ten times the games, cost in time and memory."""

import shutil
from pathlib import Path
from statistics import median

from measure import CASTLE, HOUSE, PNP, benchmark, run

ROUNDS = 3
FEW = 5  # layouts of each game
SAME_MEMORY = 1.2

with benchmark() as targets:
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
        f"book, {2 * FEW} and {20 * FEW} layouts": (("book", "--games", 10), "few", "many"),
        f"{CASTLE}, 2,000 and 20,000 games": (("simulate", CASTLE, *recording), 2000, 20_000),
        f"{HOUSE}, 500 and 5,000 games": (("simulate", HOUSE, *recording), 500, 5000),
    }
    for name, (args, few, many) in jobs.items():
        pairs = [(run(*PNP, *args, few), run(*PNP, *args, many)) for _ in range(ROUNDS)]
        targets.at_most(f"{name}: time", median(b.seconds / a.seconds for a, b in pairs), 11)
        small, large = (max(p.megabytes for p in each) for each in zip(*pairs, strict=True))
        targets.at_most(f"  memory, {small:.0f} MB and {large:.0f} MB", large / small, SAME_MEMORY)
