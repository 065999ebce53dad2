"""Writes all the files of an export or none, and replaces only those of an earlier export."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._hosts import files, stamps
from pnp._hosts.os_errors import reason
from pnp._jobs.exporting.images import MANIFEST


def _require_free(path: Path, content: bytes) -> None:
    """Refuses a path that holds anything but an earlier export's file, or this very content."""
    try:
        if not os.path.lexists(path) or stamps.is_ours(path):
            return
        if path.is_symlink() or not path.is_file() or path.read_bytes() != content:
            raise PnpError(Message("export-folder.foreign-file", path=path))
    except OSError as error:
        raise PnpError(
            Message("export-folder.unreadable", path=path, reason=reason(error))
        ) from error


def _earlier_images(manifest: Path, stem: str) -> list[Path]:
    """Lists the images in an earlier manifest, which `_require_free` has accepted."""
    if not manifest.exists():
        return []
    earlier = json.loads(manifest.read_bytes())
    if earlier.get("layout") != stem:
        raise PnpError(Message("export-folder.other-export", path=manifest))
    return [manifest.with_name(Path(name).name) for name in earlier["pixels"]]


def write(
    made: Iterable[tuple[str, bytes]], folder: Path, stem: str, guard: files.Guard
) -> list[Path]:
    """Writes the export, and removes the images of an earlier one that are no longer wanted.

    The files of an earlier Tabletop Simulator save stay, because games in progress use them.
    """
    ready = {folder / name: stamps.stamped(folder / name, content) for name, content in made}
    for path, content in ready.items():
        _require_free(path, content)
    manifest = folder / MANIFEST
    earlier = _earlier_images(manifest, stem) if manifest in ready else []
    written = files.write_all(ready.items(), guard)
    for path in earlier:
        with suppress(OSError):
            if not guard.protects(path) and stamps.is_ours(path) and not files.is_read_only(path):
                path.unlink()
    return written
