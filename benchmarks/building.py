"""Times `pnp build` beside protograf, as whole processes, and measures its memory and its files."""

import argparse
from pathlib import Path
from statistics import median

from measure import PNP, Targets, benchmark, run

ROUNDS = 21
KIT = Path(__file__).absolute().with_name("protograf_kit.py")
MOST_TIME = 0.5  # A build may take this share of protograf's time.


def compare(targets: Targets, python: Path, *flags: str) -> None:
    """Let the two programs take turns, and hold the median ratio of their times to the target."""
    # The first round only fills the caches.
    _, *rounds = ((run(python, KIT), run(*PNP, "build", *flags)) for _ in range(ROUNDS + 1))
    other, own = (median(p.seconds for p in each) for each in zip(*rounds, strict=True))
    what = f"pnp {' '.join(('build', *flags))}: {own:.2f} s against protograf's {other:.2f} s"
    targets.at_most(what, median(ours.seconds / its.seconds for its, ours in rounds), MOST_TIME)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--protograf", type=Path, metavar="PYTHON", help="3.13, with protograf")
given = parser.parse_args().protograf
protograf = given and given.absolute()

with benchmark() as targets:
    if protograf:
        compare(targets, protograf, "--no-play")
        compare(targets, protograf)
    targets.at_most("Peak memory", run(*PNP, "build").megabytes, 100, " MB")
    for pdf in sorted(Path("output").iterdir()):
        targets.at_most(pdf.name, pdf.stat().st_size / 1e6, 1, " MB")
