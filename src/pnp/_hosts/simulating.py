"""Writing the files of a simulation."""

import os
from contextlib import nullcontext
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._hosts import files
from pnp._hosts.finding import SUFFIXES
from pnp._jobs import simulation
from pnp._play.series import Runner
from pnp._press.options import Options


def simulate(
    plan: simulation.Plan,
    runner: Runner,
    record: Path | None,
    report: Path | None,
    options: Options,
) -> simulation.Simulated:
    if report:
        files.require_suffix(report, ".pdf")
        options.require_reading_room()
    if record and any(
        name.lower().endswith(SUFFIXES) for name in (record.name, os.path.realpath(record))
    ):
        raise PnpError(f"{record}: this would replace a layout. Name the record FILE.jsonl.")
    files.Guard([plan.series.layout.origin.file]).claim(record, report)
    # Both files are opened first, so that a bad path is refused before the long wait.
    with (
        files.replacing(record) if record else nullcontext() as records,
        files.replacing(report) if report else nullcontext() as page,
    ):
        simulated = simulation.run(plan, runner, records.write if records else None)
        if page:
            page.write(simulation.report(plan, simulated, runner, options))
    return simulated
