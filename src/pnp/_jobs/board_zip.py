"""Reads and writes a board as one file: a zip that holds one layout and its pictures."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import PurePosixPath

from pnp._base import encoding, limits
from pnp._base.text import quoted
from pnp._base.words import Message
from pnp._draw.naming import parse_name
from pnp._layouts.source import decode
from pnp._layouts.zips import BadZip, Zip, pack

BACKUP_INDEX = "pnp-backup.json"
_LAYOUT_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")  # Notepad adds its own ending.


def drawing_name(file: str) -> str:
    """Returns the name of the drawing that a picture's file replaces."""
    return parse_name(file)[0]


def is_backup(archive: Zip) -> bool:
    return any(PurePosixPath(name).name == BACKUP_INDEX for name in archive.names)


class _Pictures(dict[str, Callable[[], bytes]]):
    """Maps each picture's path to a function that reads it."""

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """Pickles as an empty dict, because worker processes only play a layout."""
        return dict, ()


class BoardZip:
    """A zip with one layout. Every other file in it counts as a picture, as in an art folder."""

    def __init__(self, archive: Zip) -> None:
        self._zip = archive
        layouts = [name for name in archive.names if name.lower().endswith(_LAYOUT_ENDINGS)]
        if is_backup(archive):
            message, hint = Message("board-zip.backup"), Message("board-zip.backup-hint")
            raise BadZip(archive.file, "several", message, hint)
        if not layouts:
            message, hint = Message("board-zip.no-layout"), Message("board-zip.no-layout-hint")
            raise BadZip(archive.file, "no-layout", message, hint)
        if len(layouts) > 1:
            first, second = map(quoted, layouts[:2])
            message = Message("board-zip.several", first=first, second=second)
            raise BadZip(archive.file, "several", message, Message("board-zip.several-hint"))
        [self._layout] = layouts
        self.text = decode(archive.read(self._layout, limits.LAYOUT_BYTES), archive.file)
        self._others = [name for name in archive.names if name != self._layout]

    @property
    def pictures(self) -> Mapping[str, Callable[[], bytes]]:
        """Returns a function that reads each picture, by a path that begins with the zip's own."""
        return _Pictures(
            (f"{self._zip.file}/{name}", partial(self._zip.read, name, limits.IMAGE_BYTES))
            for name in self._others
        )

    @property
    def checksums(self) -> str:
        """Returns a text that changes whenever the pictures do."""
        return repr(sorted((name, self._zip.checksum(name)) for name in self._others))

    def changed(self, text: str, pictures: Mapping[str, bytes]) -> bytes:
        """Returns this zip with a new layout text, and with these pictures in place of older ones.

        An empty picture only removes the older one.
        """
        layout = encoding.encode_like(self._zip.read(self._layout, 64), text)
        decode(layout, self._zip.file)  # This refuses a text that could not be read again.
        replaced, folder = set(map(drawing_name, pictures)), PurePosixPath(self._layout).parent
        kept = {n: self._zip.read(n) for n in self._others if drawing_name(n) not in replaced}
        added = {str(folder / name): content for name, content in pictures.items() if content}
        return pack({self._layout: layout, **kept, **added})
