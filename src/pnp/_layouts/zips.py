"""Zip files, read and written in memory. Nothing in a zip is ever unpacked to the disk."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from pnp._base import limits
from pnp._base.text import one_line, quoted
from pnp._base.words import Message
from pnp._layouts.problems import LayoutError, Place, reading_error

_FILE_RECORD = b"PK\x01\x02"  # A zip's directory has one of these for each file.
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # These are bits of a file's flags.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # zipfile unpacks the others without a bound.
_LITTER = ("__macosx", "thumbs.db", "desktop.ini")
_LEAVES_THE_ZIP = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_CHUNK = 1024 * 1024


class BadZip(LayoutError):
    """A zip is refused. The app has its own words for each `fault`."""

    def __init__(
        self, file: str, fault: str, message: Message, hint: Message | None = None
    ) -> None:
        hint = hint or Message("zip-file-hint.zip-again")
        super().__init__(file, [reading_error("syntax", Place(), message, hint)])
        self.fault = fault


def is_zip(name: str, head: bytes) -> bool:
    """Returns whether a file with this name and these first bytes is meant to be a zip."""
    return head.startswith((b"PK\x03\x04", b"PK\x05\x06")) or name.lower().endswith(".zip")


def _is_litter(name: str) -> bool:
    """Returns whether an operating system or an editor left this file or folder behind."""
    return name.startswith((".", "~$")) or name.lower() in _LITTER


def pack(files: Mapping[str, bytes]) -> bytes:
    """Makes a zip of these files, which are given by their paths inside it."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def listed_path(path: str) -> str:
    """Returns a path as `Zip` lists it: safe in a message, and alike on every system."""
    return one_line(unicodedata.normalize("NFC", path))


def _path(entry: zipfile.ZipInfo) -> str:
    """Returns an entry's path, decoded and with forward slashes.

    macOS writes UTF-8 names without saying so, and some Windows tools write backslashes.
    """
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


class Zip:
    """A zip that is whole and within the limits. Any other is refused with `BadZip`."""

    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        if len(data) > limits.ZIP_BYTES:
            message = Message("zip-file.too-large", mb=limits.ZIP_BYTES >> 20)
            raise BadZip(file, "too-large", message)
        if data.count(_FILE_RECORD) > limits.ZIP_FILES:
            message = Message("zip-file.too-many-files", n=limits.ZIP_FILES)
            raise BadZip(file, "too-large", message)
        with self._reading():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._entries: dict[str, zipfile.ZipInfo] = {}
        for entry in self._archive.infolist():
            self._add(entry)
        if sum(entry.file_size for entry in self._entries.values()) > limits.ZIP_UNPACKED_BYTES:
            message = Message("zip-file.unpacks-too-large", mb=limits.ZIP_UNPACKED_BYTES >> 20)
            raise BadZip(file, "too-large", message)
        for entry in self._entries.values():
            with self._reading(), self._archive.open(entry) as stream:
                while stream.read(_CHUNK):  # Reading to the end tests the checksum.
                    pass

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            ValueError,
            OverflowError,
            RuntimeError,
        ) as error:
            hint = Message("zip-file-hint.damaged")
            raise BadZip(self.file, "damaged", Message("zip-file.damaged"), hint) from error

    def _add(self, entry: zipfile.ZipInfo) -> None:
        path = _path(entry)
        if _LEAVES_THE_ZIP.search(path) or stat.S_ISLNK(entry.external_attr >> 16):
            raise BadZip(
                self.file, "unusual", Message("zip-file.points-outside", path=quoted(path))
            )
        parts = [part for part in path.split("/") if part not in ("", ".")]
        if not parts or path.endswith("/") or any(map(_is_litter, parts)):
            return
        if entry.flag_bits & _ENCRYPTED:
            hint = Message("zip-file-hint.encrypted")
            raise BadZip(self.file, "encrypted", Message("zip-file.encrypted"), hint)
        if entry.compress_type not in _METHODS:
            hint = Message("zip-file-hint.unusual-method")
            raise BadZip(self.file, "unusual", Message("zip-file.unusual-method"), hint)
        if (name := listed_path("/".join(parts))) in self._entries:
            raise BadZip(self.file, "unusual", Message("zip-file.twice", path=quoted(name)))
        self._entries[name] = entry

    @property
    def names(self) -> list[str]:
        """Returns the path of each file, without folders and hidden system files."""
        return list(self._entries)

    def checksum(self, name: str) -> int:
        return self._entries[name].CRC

    def read(self, name: str, most: int = limits.ZIP_UNPACKED_BYTES) -> bytes:
        """Unpacks a file.

        If it has more than `most` bytes, only enough is unpacked to show that.
        """
        entry = self._entries[name]
        with self._reading(), self._archive.open(entry) as stream:
            return stream.read(min(most, entry.file_size) + 1)
