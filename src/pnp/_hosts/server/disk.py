"""The local shelf. It touches only layouts, in its folder or given by name, and their photos."""

import hashlib
import re
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._draw.gallery import bundled_names
from pnp._games import GAMES
from pnp._games.loading import load_text
from pnp._hosts import files
from pnp._hosts.reading import encoded, read_text
from pnp._jobs import catalogue
from pnp._layouts.problems import LayoutError
from pnp._layouts.source import decode

_MOST_LISTED = 60
_RELEASED_FIRST_BOARD = "moonlit-crypt"
_NAMES_A_GAME = re.compile(
    r"game\W+(?:{})".format("|".join(game.replace("-", r"[\W_]*") for game in GAMES)), re.I
)


class Conflict(PnpError):
    """The file is no longer what the page last saw."""


class Snapshot(NamedTuple):
    id: str
    name: str
    version: str = ""  # empty if there is nothing on the disk
    text: str | None = None
    error: LayoutError | None = None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


def _photo_paths(board: Path) -> dict[str, Path]:
    """In a folder that `pnp build --art` takes."""
    return {name: board.with_name(f"{board.stem}-art") / f"{name}.jpg" for name in bundled_names()}


class Disk:
    def __init__(self, file: Path | None, folder: Path) -> None:
        self.bundled = ""  # the bundled board that was named in place of a file
        if file and not file.exists() and str(file) in catalogue.bundled():
            self.bundled, file = str(file), None
        if file and file.exists():
            read_text(file)  # refuses a folder, or what is not text
        self._folder, file = folder.absolute(), file and file.absolute()
        self.identity = _digest(str(self._folder))
        # Where version 0.1 kept this command's unsaved work in the browser.
        self.released_identity = _digest(
            f"{self._folder}|{file}|{self.bundled or _RELEASED_FIRST_BOARD}"
        )
        self._paths: dict[str, Path] = {}
        self.given = self._admit(file) if file else ""
        self._lock = threading.Lock()

    def _admit(self, path: Path) -> str:
        board = path.name if path.parent == self._folder else str(path)
        self._paths[board] = path
        return board

    def _path(self, board: str) -> Path | None:
        if board not in self._paths and Path(board).name == board:
            self._admit_if_layout(self._folder / board)
        return self._paths.get(board)

    def _admit_if_layout(self, path: Path) -> None:
        try:
            plain = path.suffix.lower() in (".yaml", ".yml") and not path.is_symlink()
            if plain and _NAMES_A_GAME.search(read_text(path)):
                self._admit(path)
        except (LayoutError, OSError, ValueError):
            pass

    def boards(self) -> list[Snapshot]:
        """The newest first."""
        for path in self._folder.glob("*.[yY]*"):
            self._path(path.name)
        dated = [(p.stat().st_mtime, b) for b, p in list(self._paths.items()) if p.exists()]
        return [self.look(board) for _, board in sorted(dated, reverse=True)[:_MOST_LISTED]]

    def look(self, board: str) -> Snapshot:
        path = self._path(board)
        if path is None or not path.exists():
            return Snapshot(board, Path(board).name)
        try:
            text = read_text(path)
        except LayoutError as error:
            return Snapshot(board, path.name, "unreadable", None, error)
        return Snapshot(board, path.name, _digest(text), text)

    def photos(self, board: str) -> dict[str, bytes]:
        found = _photo_paths(path) if (path := self._path(board)) else {}
        return {name: file.read_bytes() for name, file in found.items() if file.is_file()}

    def save(self, board: str, version: str, text: str, photos: Mapping[str, bytes]) -> Snapshot:
        """A new board takes the given name if that is still free. An empty photo is removed."""
        layout = load_text(text, board or "untitled")
        with self._lock:
            if not board and self.given and not self._paths[self.given].exists():
                board = self.given
            if (path := self._path(board)) is None:
                name = Path(board).stem or layout.name
                content = text.encode()
                decode(content, name)  # refuses what is too large to be read again
                path = files.write_under_free_name(self._folder, name, ".yaml", content)
                board = self._admit(path)
            elif self.look(board).version not in (version, ""):
                raise Conflict(f"{path.name} has changed on the disk.")
            else:
                files.write(path, encoded(text, path))
            for name, file in _photo_paths(path).items():
                if photos.get(name):
                    files.write(file, photos[name])
                elif name in photos:
                    file.unlink(missing_ok=True)
            return self.look(board)
