"""`pnp build` beside protograf, as whole processes.

Give it the Python 3.13 of an environment that has protograf.
"""

import sys
from pathlib import Path
from statistics import median

from measure import PNP, benchmark, run

ROUNDS = 11

if len(sys.argv) != 2:
    sys.exit(f"usage: python {sys.argv[0]} PYTHON_WITH_PROTOGRAF")
protograf = (Path(sys.argv[1]).absolute(), Path(__file__).absolute().with_name("protograf_kit.py"))

with benchmark() as targets:
    commands = (protograf, (*PNP, "build", "--no-play"), (*PNP, "build"))
    # The first round only fills the caches.
    _, *rounds = ([run(*command) for command in commands] for _ in range(ROUNDS + 1))
    theirs, *ours = (median(p.seconds for p in each) for each in zip(*rounds, strict=True))
    for name, seconds, most in zip(("build --no-play", "build"), ours, (0.5, 1), strict=True):
        targets.at_most(
            f"pnp {name}: {seconds:.2f} s against {theirs:.2f} s", seconds / theirs, most
        )
    targets.at_most("Peak memory", max(p.megabytes for r in rounds for p in r[1:]), 100, " MB")
    for pdf in sorted(Path("output").iterdir()):
        targets.at_most(pdf.name, pdf.stat().st_size / 1e6, 1, " MB")
