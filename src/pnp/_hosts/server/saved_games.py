"""Keeps the user's games, and the identities of their boards, in the program's own folder.

A browser keeps its storage by port, and the port changes when two servers run at once. Here the
games are found from every port and every folder.
"""

import hashlib
import json
import secrets
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp._base.errors import PnpError
from pnp._hosts import files


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:20]


class EntryFolder:
    """Stores JSON values by key. Each has its own file, so that servers can share the folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _file(self, key: str) -> Path:
        return self._folder / f"{digest(key)}.json"

    def _read(self, file: Path) -> Iterator[tuple[str, Any]]:
        """Yields the file's entry, or nothing if it is missing or damaged."""
        with suppress(OSError, ValueError, TypeError):
            key, value = json.loads(file.read_bytes())
            yield key, value

    def get(self, key: str) -> Any:
        return dict(self._read(self._file(key))).get(key)

    def items(self) -> list[tuple[str, Any]]:
        return [entry for file in self._folder.glob("*.json") for entry in self._read(file)]

    def put(self, key: str, value: Any) -> None:
        """Stores a value. None removes the entry."""
        if value is None:
            self._file(key).unlink(missing_ok=True)
        else:
            files.write(self._file(key), json.dumps([key, value]).encode())


class Identities:
    """Remembers which board is in which file.

    A board keeps its identity when its file is renamed.
    """

    def __init__(self, folder: Path) -> None:
        self._by_path = EntryFolder(folder)

    def of(self, path: Path, version: str) -> str:
        """Returns the identity of the board in this file, whose text has the digest `version`.

        If the app did not make the file, its identity begins with "f:".
        """
        file = str(path.resolve())
        known = self._by_path.get(file)
        identity = known["identity"] if known else self._moved(version) or self._new(file)
        if version and known != {"identity": identity, "version": version}:
            self._note(file, identity, version)
        return str(identity)

    def give(self, path: Path, version: str, wanted: str) -> None:
        """Gives a new file its draft's identity, unless the board in another file has it."""
        file = str(path.resolve())
        holders = [other for other, known in self._by_path.items() if known["identity"] == wanted]
        is_taken = any(other != file and Path(other).exists() for other in holders)
        self._note(file, wanted if wanted and not is_taken else secrets.token_hex(8), version)

    def _new(self, file: str) -> str:
        """Makes an identity from the path, or a random one if a moved board has that one."""
        usual = f"f:{digest(file)}"
        is_taken = any(known["identity"] == usual for _, known in self._by_path.items())
        return f"f:{secrets.token_hex(8)}" if is_taken else usual

    def _moved(self, version: str) -> str:
        """Takes over the identity of a file that had this very text and is gone."""
        for file, known in self._by_path.items():
            if known["version"] == version and not Path(file).exists():
                self._by_path.put(file, None)
                return str(known["identity"])
        return ""

    def _note(self, file: str, identity: str, version: str) -> None:
        """Stores an identity.

        If that fails, saving a game fails too, and the page reports it then.
        """
        with suppress(PnpError):
            self._by_path.put(file, {"identity": identity, "version": version})
