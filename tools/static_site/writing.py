"""Writes a built site into a folder, completely or not at all."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from pnp import PnpError
from static_site.building import SERVICE_WORKER, names_in
from static_site.fetching import Files, write_folder


def _earlier_build(folder: Path) -> set[str]:
    """Returns the names of the files that an earlier build left in the folder."""
    script = folder / SERVICE_WORKER
    names = names_in(script.read_bytes()) if script.is_file() else set()
    inside = (name for name in names if (folder / name).resolve().is_relative_to(folder.resolve()))
    return {name for name in inside if (folder / name).is_file()}


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    """Moves a file, and notes on `undo` how to move it back and remove the folders made for it."""
    for parent in reversed(target.parents):
        if not parent.exists():
            parent.mkdir()
            undo.callback(parent.rmdir)
    # The note comes first, since Ctrl-C may fall between the two steps.
    undo.callback(lambda: source.exists() or target.replace(source))
    source.replace(target)


def write(files: Files, folder: Path) -> None:
    """Replaces an earlier build, and leaves everything else in the folder as it is.

    All files are written to a temporary folder first, and then moved into place. If a move fails,
    the moves before it are undone.
    """
    earlier = _earlier_build(folder)
    if taken := [name for name in sorted(files.keys() - earlier) if (folder / name).exists()]:
        raise PnpError(f"{folder / taken[0]} is not from an earlier build. Use another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".pnp-", dir=folder) as scratch, ExitStack() as undo:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        write_folder(files, new)
        # The service worker comes last, since it tells browsers that there is a new version.
        for name in sorted(earlier | files.keys(), key=lambda name: (name == SERVICE_WORKER, name)):
            if name in earlier:
                _move(folder / name, old / name, undo)
            if name in files:
                _move(new / name, folder / name, undo)
        undo.pop_all()
