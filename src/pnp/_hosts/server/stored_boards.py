"""Reads and writes a board: a zip, or a layout file with its pictures in the folder STEM-art."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from pnp._app import picture_links
from pnp._hosts import files
from pnp._hosts.art import ArtReaders, read_art_folder
from pnp._hosts.reading import encoded, read_board
from pnp._hosts.server.saved_games import digest
from pnp._jobs.board_zip import BoardZip, drawing_name
from pnp._layouts.zips import pack


def _state(path: Path) -> tuple[int, ...]:
    """Returns values that change whenever the file does."""
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


@lru_cache(maxsize=2)
def _read_once(path: Path, state: tuple[int, ...]) -> str | BoardZip:
    return read_board(path)


def _read(path: Path) -> str | BoardZip:
    """Reads a board. The page polls for it, so a zip is read again only when it has changed."""
    return _read_once(path, _state(path)) if path.suffix.lower() == ".zip" else read_board(path)


def _art_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}-art")


def _pictures_beside(path: Path) -> ArtReaders:
    found = read_art_folder(_art_folder(path)) if _art_folder(path).is_dir() else {}
    return {
        file: read
        for file, read in found.items()
        if Path(file).suffix.lower() in picture_links.ENDINGS.values()
    }


def text_and_stamp(path: Path) -> tuple[str, str]:
    """Returns the board's text, and a stamp that changes whenever its pictures do."""
    board = _read(path)
    if isinstance(board, BoardZip):
        return board.text, digest(board.checksums)
    states = [(file, _state(Path(file))) for file in sorted(_pictures_beside(path))]
    return board, digest(repr(states)) if states else ""


def pictures(path: Path) -> ArtReaders:
    board = _read(path) if path.exists() else ""
    return board.pictures if isinstance(board, BoardZip) else _pictures_beside(path)


def write(path: Path, text: str, changes: Mapping[str, bytes]) -> None:
    """Writes the text, and each picture file in place of its drawing's earlier one.

    An empty picture only removes the earlier one.
    """
    added = {name: content for name, content in changes.items() if content}
    if not path.exists() and path.suffix.lower() == ".zip":
        files.write(path, pack({f"{path.stem}.yaml": encoded(text, path), **added}))
    elif path.exists() and isinstance(board := _read(path), BoardZip):
        files.write(path, board.changed(text, changes))
    else:
        written = {_art_folder(path) / name: content for name, content in added.items()}
        replaced = set(map(drawing_name, changes))
        earlier = [Path(file) for file in _pictures_beside(path) if drawing_name(file) in replaced]
        files.write_all([(path, encoded(text, path)), *written.items()])
        for file in earlier:
            if not any(map(file.samefile, written)):
                file.unlink()
