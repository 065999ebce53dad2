"""How long `pnp balance` takes on two cores, and whether its boards hold under another seed."""

import json

from measure import CASTLE, PNP, benchmark, run

BOARDS = {CASTLE: 3000, "crimson-vault": 3000, "little-chapel": 3000}
BOARDS |= {"fox-end": 1500, "thistle-lodge": 1500}  # with the games of the second opinion

with benchmark() as targets:
    for layout, games in BOARDS.items():
        search = run(*PNP, "balance", layout, "--players", 4, "--jobs", 2, "--json")
        fair = json.loads(search.output)
        check = run(*PNP, "simulate", fair["file"], "--games", games, "--seed", 999, "--json")
        share = 100 * next(iter(json.loads(check.output)["wins"].values())) / games
        print(f"{layout}, from {fair['before']['4']}%:", *fair["changes"])
        targets.at_most("  time", search.seconds, 60, " s")
        targets.at_most("  memory", search.megabytes, 150, " MB")
        targets.at_most(f"  {share:.1f}% with another seed; from 50", abs(share - 50), 5, " points")
