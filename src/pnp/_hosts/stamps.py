"""Telling a page that we wrote from a user's file of the same name.

A page carries a digest of its name and its content, so one that was changed, renamed or
copied under another name is the user's, and no list has to be kept beside the pages.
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
    name = path.name.encode(errors="surrogatepass")  # a file's name need not be valid Unicode
    text = b"pnp " + hashlib.sha256(name + content).hexdigest()[:16].encode()
    if path.suffix == ".png":
        chunk = b"tEXtComment\0" + text
        return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    if path.suffix == ".json":  # it has no comments, and a virtual table's save has this key
        return b'  "Tags": ["%b"],\n' % text
    return b"<!-- %b -->\n" % text if path.suffix == ".svg" else b"999\n%b\n" % text


def _place(path: Path, content: bytes) -> int | None:
    """Where the format allows a comment: after a PNG's header or the XML declaration."""
    if path.suffix == ".svg":
        return content.find(b"<svg")
    return {".png": 33, ".dxf": 0, ".json": 2}.get(path.suffix)


def stamped(path: Path, content: bytes) -> bytes:
    if (at := _place(path, content)) is None:
        return content
    return content[:at] + _stamp(path, content) + content[at:]


def is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file() or _place(path, b"") is None:
        return False
    with path.open("rb") as stream:
        head = stream.read(256)
        if not (found := _STAMP.search(head)):
            return False
        rest = stream.read()
    return stamped(path, head[: found.start()] + head[found.end() :] + rest) == head + rest
