"""`pnp build` beside protograf, and beside its own first release, as whole processes."""

import argparse
from pathlib import Path
from statistics import median

from measure import PNP, Targets, benchmark, run

ROUNDS = 21
KIT = Path(__file__).absolute().with_name("protograf_kit.py")


def compare(targets: Targets, name: str, theirs: tuple, flags: tuple, most: float) -> None:
    # The first round only fills the caches.
    _, *rounds = ((run(*theirs), run(*PNP, "build", *flags)) for _ in range(ROUNDS + 1))
    other, own = (median(p.seconds for p in each) for each in zip(*rounds, strict=True))
    what = f"pnp {' '.join(('build', *flags))}: {own:.2f} s against {name}'s {other:.2f} s"
    targets.at_most(what, median(ours.seconds / its.seconds for its, ours in rounds), most)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--protograf", type=Path, metavar="PYTHON", help="3.13, with protograf")
parser.add_argument("--release", type=Path, metavar="PYTHON", help="with commit 0715b77 installed")
pythons = {name: path.absolute() for name, path in vars(parser.parse_args()).items() if path}

with benchmark() as targets:
    if python := pythons.get("protograf"):
        compare(targets, "protograf", (python, KIT), ("--no-play",), 0.5)
        compare(targets, "protograf", (python, KIT), (), 1)
    if python := pythons.get("release"):
        compare(targets, "the release", (python, "-m", "pnp", "build", "-o", "theirs"), (), 1)
    targets.at_most("Peak memory", run(*PNP, "build").megabytes, 100, " MB")
    for pdf in sorted(Path("output").iterdir()):
        targets.at_most(pdf.name, pdf.stat().st_size / 1e6, 1, " MB")
