"""Writing files whole or not at all."""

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

# Files of these kinds are written without being read first, so a link must not mislead us.
_OUTPUT_SUFFIXES = (".pdf", ".png", ".svg", ".dxf", ".json", ".jsonl", ".jpg", ".zip")
_LONGEST_NAME = 255  # bytes, on the usual file systems


def _cannot_write(path: Path, error: OSError) -> PnpError:
    return PnpError(Message("disk.unwritable", path=path, reason=reason(error)))


def require_suffix(path: Path, *suffixes: str) -> None:
    """Besides naming the format, this keeps a slip of the hand from replacing a layout."""
    if path.suffix.lower() not in suffixes:
        raise PnpError(Message("disk.wrong-ending", path=path, endings=suffixes))


def require_folder(folder: Path) -> None:
    """Refuse a folder that cannot be made, because a file has its name."""
    nearest = next((path for path in (folder, *folder.parents) if os.path.lexists(path)), None)
    if nearest and not nearest.is_dir():
        raise PnpError(Message("disk.not-a-folder", folder=folder, file=nearest))


def _identities(path: str | Path) -> Iterator[object]:
    """Where a path leads, then the file that is there: a hard link shares only the latter."""
    real = os.path.realpath(path)
    yield real.casefold() if sys.platform in ("darwin", "win32") else real
    with suppress(OSError):
        if (status := Path(real).stat()).st_ino:
            yield status.st_dev, status.st_ino


class Guard:
    """Keeps a command's outputs off its inputs and off each other."""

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
    """Check the file's own mode, which a rename would ignore, as would the root user."""
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """A name beside `path`. The file under it becomes `path` if the block ends well."""
    target = Path(os.path.realpath(path))  # a link keeps pointing at its file
    draft = target.with_name(f".pnp-{os.urandom(6).hex()}.tmp")
    try:
        require_folder(path.parent)
        if (suffix := path.suffix.lower()) in _OUTPUT_SUFFIXES and target.suffix.lower() != suffix:
            raise PnpError(Message("disk.misleading-link", path=path, target=target))
        if target.exists() and not target.is_file():
            raise PnpError(Message("disk.not-plain", path=path))
        if target.exists() and is_read_only(target):
            raise PnpError(Message("disk.read-only", path=path))
        target.parent.mkdir(parents=True, exist_ok=True)
        yield draft
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise _cannot_write(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _flushed(draft: Path) -> Iterator[BinaryIO]:
    """Without the flush, a power cut after the rename could leave an empty file."""
    with draft.open("xb") as stream:
        yield stream
        stream.flush()
        os.fsync(stream.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream that becomes `path` only if the block ends well."""
    with _draft_of(path) as draft, _flushed(draft) as stream:
        yield stream


def write_all(files: Iterable[tuple[Path, bytes]], guard: Guard | None = None) -> list[Path]:
    """Replace no file until every one is safely on the disk."""
    paths, guard = [], guard or Guard()
    with ExitStack() as drafts:
        for path, content in files:
            guard.claim(path)
            with _flushed(drafts.enter_context(_draft_of(path))) as stream:
                stream.write(content)
            paths.append(path)
    return paths


def write(path: Path, content: bytes) -> None:
    write_all([(path, content)])


def write_new(path: Path, content: bytes) -> bool:
    """Write a file that does not exist yet; False if it does."""
    require_folder(path.parent)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            return False
        path.touch(exist_ok=False)  # claims the name against another process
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
    """Return the stem as valid Unicode, short enough for a file name with `room` more bytes."""
    valid = re.sub("[\ud800-\udfff]", "\ufffd", stem)
    return valid.encode()[: _LONGEST_NAME - room].decode(errors="ignore")


def numbered(stem: str) -> Iterator[str]:
    """`stem`, `stem-2`, `stem-3`, ..."""
    yield stem
    number = 2
    while True:
        yield f"{stem}-{number}"
        number += 1


def write_under_free_name(folder: Path, name: str, suffix: str, content: bytes) -> Path:
    """Write a new file in `folder`, named after free text."""
    words = "".join(c if c.isalnum() else " " for c in name.lower().replace("'", "")).split()
    stem = "-".join(words)[:50] or "board"
    if stem.rstrip("0123456789") in ("con", "prn", "aux", "nul", "com", "lpt"):
        stem += "-board"  # Windows keeps these names for devices
    paths = (folder / (free + suffix) for free in numbered(stem))
    return next(path for path in paths if write_new(path, content))
