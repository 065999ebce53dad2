"""The only files that the editor touches: the one it was given, and those it has made."""

import hashlib
import threading
from pathlib import Path
from typing import NamedTuple

from pnp._base.errors import PnpError
from pnp._games.loading import load_text
from pnp._hosts import files
from pnp._hosts.reading import read_text
from pnp._jobs import catalogue
from pnp._layouts.problems import LayoutError


class Conflict(PnpError):
    """The file is no longer what the page last saw."""


class Snapshot(NamedTuple):
    name: str = ""  # empty until the board has a file
    version: str = ""  # empty if there is nothing on the disk
    text: str | None = None
    error: str = ""


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


class Disk:
    def __init__(self, file: Path | None, folder: Path) -> None:
        self.first_board = catalogue.defaults()[0]
        if file and not file.exists() and str(file) in catalogue.bundled():
            self.first_board, file = catalogue.bundled()[str(file)], None
        if file and file.exists():
            read_text(file)  # refuses a folder, or what is not text
        self.given = file.name if file else ""
        self.identity = _digest(
            f"{folder.absolute()}|{file and file.absolute()}|{self.first_board.stem}"
        )
        self._folder = folder
        self._paths = {file.name: file} if file else {}
        self._lock = threading.Lock()

    def look(self, name: str) -> Snapshot:
        if (path := self._paths.get(name)) is None:
            return Snapshot()
        if not path.exists():
            return Snapshot(name)
        try:
            text = read_text(path)
        except LayoutError as error:
            return Snapshot(name, "unreadable", None, str(error))
        return Snapshot(name, _digest(text), text)

    def save(self, name: str, version: str, text: str) -> Snapshot:
        name = self.given or name
        layout = load_text(text, name or "untitled")
        with self._lock:
            if name not in self._paths:
                path = files.write_under_free_name(
                    self._folder, layout.name, ".yaml", text.encode()
                )
                self._paths[name := path.name] = path
            elif self.look(name).version not in (version, ""):
                raise Conflict(f"{name} has changed on the disk.")
            else:
                files.write(self._paths[name], text.encode())
            return self.look(name)
