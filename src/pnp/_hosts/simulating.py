"""Runs a simulation, and writes its record and its report."""

import os
from contextlib import nullcontext, suppress
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._hosts import files
from pnp._hosts.reading import records_in
from pnp._jobs import simulation
from pnp._play.series import Runner
from pnp._press.options import Options

_LAYOUT_SUFFIXES = (".yaml", ".yml")


def _holds_records(path: Path) -> bool:
    with suppress(PnpError):
        for _, first in records_in(path):
            return "turns" in first
    return False


def _require_record_file(path: Path) -> None:
    """Refuses a layout's name for a record, and any existing file that is not a record."""
    target = Path(os.path.realpath(path))
    if any(name.lower().endswith(_LAYOUT_SUFFIXES) for name in (path.name, target.name)):
        raise PnpError(Message("record-file.replaces-layout", path=path))
    is_taken = os.path.lexists(target) and target.is_file() and target.stat().st_size
    if is_taken and target.suffix.lower() != ".jsonl" and not _holds_records(target):
        raise PnpError(Message("record-file.replaces-other", path=path))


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
    files.Guard([plan.series.layout.origin.file]).claim(record, report)
    if record:
        _require_record_file(record)
    # Both files are opened first, so that a bad path is refused before the long wait.
    with (
        files.replacing(record) if record else nullcontext() as records,
        files.replacing(report) if report else nullcontext() as page,
    ):
        simulated = simulation.run(plan, runner, records.write if records else None)
        if page:
            page.write(simulation.report(plan, simulated, runner, options))
    return simulated
