"""Tells a file that pnp wrote from a user's file of the same name.

Each file carries a stamp, which is a digest of its name and its content. A file that was changed,
renamed or copied under another name therefore counts as the user's, and no list has to be kept
beside the files.
"""

import hashlib
import re
import struct
import zlib
from pathlib import Path

_STAMP = re.compile(
    rb"(?s).{4}tEXtComment\0pnp .{20}|<!-- pnp .{16} -->\n|^999\npnp .{16}\n"
    rb'|  "Tags": \["pnp .{16}"\],\n'
)


def _stamp(path: Path, content: bytes) -> bytes:
    """Returns the stamp as a comment in the file's own format."""
    name = path.name.encode(errors="surrogatepass")  # A file's name need not be valid Unicode.
    text = b"pnp " + hashlib.sha256(name + content).hexdigest()[:16].encode()
    if path.suffix == ".png":
        chunk = b"tEXtComment\0" + text
        return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    if path.suffix == ".json":  # JSON has no comments, but Tabletop Simulator allows this key.
        return b'  "Tags": ["%b"],\n' % text
    return b"<!-- %b -->\n" % text if path.suffix == ".svg" else b"999\n%b\n" % text


def _offset(path: Path, content: bytes) -> int | None:
    """Returns where the file's format allows a stamp, or None for a format that gets none."""
    if path.suffix == ".svg":
        return content.find(b"<svg")
    return {".png": 33, ".dxf": 0, ".json": 2}.get(path.suffix)


def stamped(path: Path, content: bytes) -> bytes:
    if (at := _offset(path, content)) is None:
        return content
    return content[:at] + _stamp(path, content) + content[at:]


def is_ours(path: Path) -> bool:
    """Tells whether pnp wrote this file, and it has not been changed or renamed since."""
    if path.is_symlink() or not path.is_file() or _offset(path, b"") is None:
        return False
    with path.open("rb") as stream:
        head = stream.read(256)
        if not (found := _STAMP.search(head)):
            return False
        rest = stream.read()
    return stamped(path, head[: found.start()] + head[found.end() :] + rest) == head + rest
