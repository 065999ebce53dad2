"""Writes generated layouts to files."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pnp._hosts import files
from pnp._jobs import generation
from pnp._jobs.results import Generated
from pnp._play.series import Runner


def generate(
    order: generation.GenerateOptions, folder: Path, runner: Runner
) -> Iterator[Generated]:
    files.require_folder(folder)
    for result, text in generation.run(order, runner):
        path = files.write_under_free_name(folder, result.name, ".yaml", text)
        yield replace(result, file=str(path))
