"""Writing files whole or not at all."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from pnp._base.errors import PnpError, explain


def _cannot_write(path: Path, error: OSError) -> PnpError:
    return PnpError(
        f"{path}: cannot write it ({explain(error)}). "
        "Free some space, close it in other programs, or choose another folder."
    )


def require_suffix(path: Path, *suffixes: str) -> None:
    """Besides naming the format, this keeps a slip of the hand from replacing a layout."""
    if path.suffix.lower() not in suffixes:
        raise PnpError(f"{path}: give a file name that ends in {' or '.join(suffixes)}.")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A stream that becomes `path` only if the block ends well."""
    target = Path(os.path.realpath(path))  # a link keeps pointing at its file
    draft = target.with_name(f".pnp-{os.urandom(6).hex()}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise PnpError(f"{path}: this is not a plain file. Choose another name.")
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as stream:
            yield stream
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise _cannot_write(path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def write_all(files: Iterable[tuple[Path, bytes]]) -> list[Path]:
    """Replace no file until every one is safely on the disk."""
    paths = []
    with ExitStack() as drafts:
        for path, content in files:
            with drafts.enter_context(replacing(path)) as stream:
                stream.write(content)
            paths.append(path)
    return paths


def write(path: Path, content: bytes) -> None:
    write_all([(path, content)])


def write_new(path: Path, content: bytes) -> bool:
    """Write a file that does not exist yet; False if it does."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if os.path.lexists(path):
            return False
        path.touch(exist_ok=False)  # claims the name against another process
    except OSError as error:
        if isinstance(error, FileExistsError) and path.parent.is_dir():
            return False
        raise _cannot_write(path, error) from error
    try:
        write(path, content)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return True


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
