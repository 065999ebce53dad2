"""What the benchmarks share: timing whole processes, and holding figures against targets.

It imports nothing of pnp: a child's peak memory is never less than its parent's.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from typing import NamedTuple

PNP = (sys.executable, "-m", "pnp")
CASTLE, HOUSE = "moonlit-crypt", "hollow-oak-farm"


class Process(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the process, or of its largest worker
    output: str


def run(*command: object, status: int = 0) -> Process:
    began = time.perf_counter()
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as child:
        output = child.stdout.read().decode()
        _, raw_status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(raw_status)
    if child.returncode != status:
        sys.exit(f"{' '.join(words)} ended with status {child.returncode}:\n{output}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Process(time.perf_counter() - began, peak, output)


class Targets:
    missed = 0

    def _report(self, what: str, figure: str, target: str, met: bool) -> None:
        self.missed += not met
        print(f"{what:<62}{figure:>10}  {target:<20}{'met' if met else 'MISSED'}", flush=True)

    def at_least(self, what: str, value: float, least: float, unit: str = "x") -> None:
        self._report(what, f"{value:.2f}{unit}", f"at least {least:g}{unit}", value >= least)

    def at_most(self, what: str, value: float, most: float, unit: str = "x") -> None:
        self._report(what, f"{value:.2f}{unit}", f"at most {most:g}{unit}", value <= most)


@contextmanager
def benchmark() -> Iterator[Targets]:
    """Runs in an empty folder, and exits with status 1 if a target was missed."""
    targets = Targets()
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        yield targets
    sys.exit(1 if targets.missed else 0)
