"""`pnp export` as whole processes, for each game's default board."""

from statistics import median

from measure import CASTLE, HOUSE, PNP, benchmark, run

ROUNDS = 3

with benchmark() as targets:
    for board in (CASTLE, HOUSE):
        for to in ("images", "tabletop-simulator"):
            runs = [run(*PNP, "export", board, "--to", to) for _ in range(ROUNDS)]
            targets.at_most(f"{board} to {to}", median(p.seconds for p in runs), 5, " s")
            targets.at_most("  peak memory", max(p.megabytes for p in runs), 300, " MB")
