"""Writes files atomically, so that each is written completely or not at all."""

import os
import re
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._hosts.os_errors import reason

# Files of these kinds are written without being read first, so links to them are checked.
_OUTPUT_SUFFIXES = (".pdf", ".png", ".svg", ".dxf", ".json", ".jsonl", ".jpg", ".zip")
_LONGEST_NAME = 255  # The usual file systems allow this many bytes.


def _cannot_write(path: Path, error: OSError) -> PnpError:
    return PnpError(Message("disk.unwritable", path=path, reason=reason(error)))


def require_suffix(path: Path, *suffixes: str) -> None:
    """Refuses any other ending. This also keeps a mistyped name from replacing a layout."""
    if path.suffix.lower() not in suffixes:
        raise PnpError(Message("disk.wrong-ending", path=path, endings=suffixes))


def require_folder(folder: Path) -> None:
    """Refuses a folder that cannot be made, because a file has its name."""
    nearest = next((path for path in (folder, *folder.parents) if os.path.lexists(path)), None)
    if nearest and not nearest.is_dir():
        raise PnpError(Message("disk.not-a-folder", folder=folder, file=nearest))


def _identities(path: str | Path) -> Iterator[object]:
    """Yields a file's real path, and then its device and inode, which hard links share."""
    real = os.path.realpath(path)
    yield real.casefold() if sys.platform in ("darwin", "win32") else real
    with suppress(OSError):
        if (status := Path(real).stat()).st_ino:
            yield status.st_dev, status.st_ino


class Guard:
    """Keeps a command from writing over its inputs, or writing two outputs to one file."""

    def __init__(self, inputs: Iterable[str | Path] = ()) -> None:
        self._inputs = {key: path for path in inputs for key in _identities(path)}
        self._outputs: dict[object, Path] = {}

    def protects(self, path: Path) -> bool:
        """Tells whether this file is an input, or an output that has been claimed."""
        return any(key in self._inputs or key in self._outputs for key in _identities(path))

    def claim(self, *outputs: Path | None) -> None:
        """Reserves these files for writing. A file that is protected already is refused."""
        for path in filter(None, outputs):
            for key in _identities(path):
                if (other := self._inputs.get(key)) is not None:
                    raise PnpError(Message("disk.replaces-input", path=path, other=other))
                if (other := self._outputs.get(key)) is not None:
                    raise PnpError(Message("disk.replaces-output", path=path, other=other))
            self._outputs[next(_identities(path))] = path


def is_read_only(path: Path) -> bool:
    """Checks the file's own mode, because a rename would ignore it, as would the root user."""
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


@contextmanager
def _temporary_for(path: Path) -> Iterator[Path]:
    """Yields a temporary path beside `path`, and renames it to `path` unless the block fails."""
    target = Path(os.path.realpath(path))  # A link keeps pointing at its file.
    temporary = target.with_name(f".pnp-{os.urandom(6).hex()}.tmp")
    try:
        require_folder(path.parent)
        if (suffix := path.suffix.lower()) in _OUTPUT_SUFFIXES and target.suffix.lower() != suffix:
            raise PnpError(Message("disk.misleading-link", path=path, target=target))
        if target.exists() and not target.is_file():
            raise PnpError(Message("disk.not-plain", path=path))
        if target.exists() and is_read_only(target):
            raise PnpError(Message("disk.read-only", path=path))
        target.parent.mkdir(parents=True, exist_ok=True)
        yield temporary
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise _cannot_write(path, error) from error
    finally:
        with suppress(OSError):
            temporary.unlink()


@contextmanager
def _flushed(temporary: Path) -> Iterator[BinaryIO]:
    """Opens a new file and syncs it afterwards, so that a power cut cannot leave it empty."""
    with temporary.open("xb") as stream:
        yield stream
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yields a stream whose content replaces `path`, unless the block fails."""
    with _temporary_for(path) as temporary, _flushed(temporary) as stream:
        yield stream


def write_all(files: Iterable[tuple[Path, bytes]], guard: Guard | None = None) -> list[Path]:
    """Writes several files, and replaces none until every one is safely on the disk."""
    paths, guard = [], guard or Guard()
    with ExitStack() as temporaries:
        for path, content in files:
            guard.claim(path)
            with _flushed(temporaries.enter_context(_temporary_for(path))) as stream:
                stream.write(content)
            paths.append(path)
    return paths


def write(path: Path, content: bytes) -> None:
    write_all([(path, content)])


def write_new(path: Path, content: bytes) -> bool:
    """Writes a file that does not exist yet. Returns False if it does exist."""
    require_folder(path.parent)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            return False
        path.touch(exist_ok=False)  # This claims the name before another process can.
    except OSError as error:
        if isinstance(error, FileExistsError):
            return False
        raise _cannot_write(path, error) from error
    try:
        write(path, content)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return True


def usable_stem(stem: str, room: int) -> str:
    """Returns the stem as valid Unicode, short enough for a file name with `room` more bytes."""
    valid = re.sub("[\ud800-\udfff]", "\ufffd", stem)
    return valid.encode()[: _LONGEST_NAME - room].decode(errors="ignore")


def numbered(stem: str) -> Iterator[str]:
    """Yields `stem`, `stem-2`, `stem-3` and so on, without end."""
    yield stem
    number = 2
    while True:
        yield f"{stem}-{number}"
        number += 1


def write_under_free_name(folder: Path, name: str, suffix: str, content: bytes) -> Path:
    """Writes a new file in `folder`, with an unused name that is made from any text."""
    words = "".join(c if c.isalnum() else " " for c in name.lower().replace("'", "")).split()
    stem = "-".join(words)[:50] or "board"
    if stem.rstrip("0123456789") in ("con", "prn", "aux", "nul", "com", "lpt"):
        stem += "-board"  # Windows keeps these names for devices.
    paths = (folder / (free + suffix) for free in numbered(stem))
    return next(path for path in paths if write_new(path, content))
