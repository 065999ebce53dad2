"""The local app's storage.

The page may read and write only the layouts in one folder, the file that was named on the command
line, and their pictures. Saved games and the boards' identities are kept in pnp's own folder.
"""

import re
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import click

from pnp._app import picture_links
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games import GAMES
from pnp._games.loading import load_text
from pnp._hosts import files
from pnp._hosts.reading import read_text
from pnp._hosts.server import stored_boards
from pnp._hosts.server.saved_games import EntryFolder, Identities, digest
from pnp._jobs import bundled_layouts
from pnp._layouts.problems import LayoutError
from pnp._layouts.source import decode

_DEFAULT_BOARD_IN_0_1 = "moonlit-crypt"
# A file counts as a layout if it has text such as "game: " followed by a game's id.
_NAMES_A_GAME = re.compile(
    r"game\W+(?:{})".format("|".join(game.replace("-", r"[\W_]*") for game in GAMES)), re.I
)


class Conflict(PnpError):
    """The file is no longer what the page last saw."""


class Snapshot(NamedTuple):
    """A board's file as it is at one moment. The page calls this a `SavedBoard`."""

    id: str
    name: str
    version: str = ""  # This is a digest of the text, or empty if there is no file.
    text: str | None = None
    error: LayoutError | None = None
    pictures: str = ""  # This changes whenever the board's pictures do.
    removed: bool = False  # This is never true here, since the app deletes no file.


class Disk:
    """The boards of one folder.

    The page names a board by its id, which is its file's name, or its path if the file lies outside
    the folder. A board also has an identity, which stays the same when the file is renamed.
    """

    def __init__(self, file: Path | None, folder: Path) -> None:
        self.bundled = ""  # The command may name a bundled board in place of a file.
        if file and not file.exists() and str(file) in bundled_layouts.bundled():
            self.bundled, file = str(file), None
        if file and file.exists():
            read_text(file)  # This refuses a folder, or a file that is not text.
        self._folder, file = folder.absolute(), file and file.absolute()
        self.identity = digest(str(self._folder))  # This identifies the folder, not a board.
        # Version 0.1 kept this command's unsaved work in the browser under this key.
        self.released_identity = digest(
            f"{self._folder}|{file}|{self.bundled or _DEFAULT_BOARD_IN_0_1}"
        )
        home = Path(click.get_app_dir("pnp"))
        self.games, self._identities = EntryFolder(home / "games"), Identities(home / "boards")
        self._paths: dict[str, Path] = {}
        # This is the id of the file that was named on the command line. It may not exist yet.
        self.given = self._allow(file) if file else ""
        self._lock = threading.Lock()

    def _allow(self, path: Path) -> str:
        """Lets the page read and write this file, and returns the board's id."""
        board = path.name if path.parent == self._folder else str(path)
        self._paths[board] = path
        return board

    def _path(self, board: str) -> Path | None:
        """Returns the file of a board, or None if the page may not touch it."""
        if board not in self._paths and Path(board).name == board:
            self._allow_if_layout(self._folder / board)
        return self._paths.get(board)

    def _allow_if_layout(self, path: Path) -> None:
        try:
            plain = path.suffix.lower() in (".yaml", ".yml", ".zip") and not path.is_symlink()
            if plain and _NAMES_A_GAME.search(read_text(path)):
                self._allow(path)
        except (LayoutError, OSError, ValueError):
            pass

    def boards(self) -> list[Snapshot]:
        """Lists the boards, the newest first. A zip is listed only after it has been asked for."""
        for path in self._folder.glob("*.[yY]*"):
            self._path(path.name)  # This adds the file to `_paths` if it is a layout.
        dated = [(p.stat().st_mtime, b) for b, p in list(self._paths.items()) if p.exists()]
        return [self.look(board) for _, board in sorted(dated, reverse=True)]

    def look(self, board: str) -> Snapshot:
        """Reads a board's file as it is now."""
        path = self._path(board)
        if path is None or not path.exists():
            return Snapshot(board, Path(board).name)
        try:
            text, stamp = stored_boards.text_and_stamp(path)
        except LayoutError as error:
            return Snapshot(board, path.name, "unreadable", None, error)
        return Snapshot(board, path.name, digest(text), text, pictures=stamp)

    def board_identity(self, board: str) -> str:
        """Returns the identity under which the board's games and print choices are kept."""
        path = self._path(board) or self._folder / board
        with self._lock:
            return self._identities.of(path, self.look(board).version)

    def photos(self, board: str) -> dict[str, str]:
        """Returns the board's pictures as data URLs, by the drawing that each replaces."""
        path, text = self._path(board), self.look(board).text or ""
        return picture_links.links(stored_boards.pictures(path), text)[0] if path else {}

    def save(
        self,
        board: str,
        version: str,
        text: str,
        photos: Mapping[str, bytes],
        stem: str = "",
        identity: str = "",
    ) -> Snapshot:
        """Saves a board. `photos` are the picture files that changed; an empty one is removed.

        `board` is the board's id, and is empty for a new board. `version` is the version that the
        page last saw. If the file has changed since then, this raises `Conflict`.

        A new board goes into the file that was named on the command line, if that does not exist
        yet. Otherwise its file is named after `stem`, or else after the board's name. It gets
        `identity`, unless another file has that one.
        """
        layout = load_text(text, board or "untitled")
        with self._lock:
            is_new = not board
            if is_new and self.given and not self._paths[self.given].exists():
                board = self.given
            if (path := self._path(board)) is None:
                path = self._write_new(stem, Path(board).stem or layout.name, text)
                board = self._allow(path)
            elif self.look(board).version not in (version, ""):
                raise Conflict(Message("server.changed-on-disk", file=path.name))
            stored_boards.write(path, text, photos)
            saved = self.look(board)
            if is_new:
                self._identities.give(path, saved.version, identity)
            else:
                self._identities.of(path, saved.version)  # This records the new version.
            return saved

    def _write_new(self, stem: str, name: str, text: str) -> Path:
        """Writes a layout under an unused file name, which is made from `stem` or else `name`."""
        content = text.encode()
        decode(content, name)  # This refuses what is too large to be read again.
        if not stem:
            return files.write_under_free_name(self._folder, name, ".yaml", content)
        stems = files.numbered(picture_links.safe_stem(stem))
        free = (each for each in stems if not (self._folder / f"{each}-art").exists())
        paths = (self._folder / f"{each}.yaml" for each in free)
        return next(path for path in paths if files.write_new(path, content))
