"""Reads the files that the user opens, and zips the boards that the user downloads."""

import re
from base64 import b64decode, b64encode

from pnp._app import backups, picture_links
from pnp._app.request import Handler, Json, Request
from pnp._base import encoding, limits
from pnp._base.errors import PnpError
from pnp._base.text import one_line
from pnp._base.words import Message
from pnp._games.loading import load_text, rewritten
from pnp._jobs.board_zip import BoardZip, is_backup
from pnp._layouts.source import decode
from pnp._layouts.zips import BadZip, Zip, is_zip, pack

_LAYOUT_KEY = re.compile(r"\b(game|grid)\W{0,3}[:=]", re.I)
_RECORD_KEY = re.compile(r"{.*\Wturns\W{1,3}:", re.I)
_BOARD_NAME = re.compile(r'"layout": ?"([^"]*)"')
_HEAD = 4096  # A file's kind is told from this many characters.


def _named_text(text: str, file: str) -> str:
    """Returns the text with a name in it. A layout without one is named after its file."""
    layout, elsewhere = load_text(text, file), load_text(text, "untitled")
    return (layout if layout.name == elsewhere.name else rewritten(elsewhere, layout)).origin.text


def _zip_refusal(file: str, fault: str) -> PnpError:
    most = {"mb": limits.ZIP_BYTES >> 20, "unpacked": limits.ZIP_UNPACKED_BYTES >> 20}
    return PnpError(Message(f"zip.{fault}", file=one_line(file), files=limits.ZIP_FILES, **most))


def _open_zip(request: Request, file: str, content: bytes) -> Json:
    if (size := request.get("size", int, 0)) > limits.ZIP_BYTES:
        raise _zip_refusal(file, "too-large")
    if size > len(content):
        return {"kind": "incomplete"}
    if is_backup(archive := Zip(content, file)):
        return {"kind": "backup", **backups.read(archive)}
    board = BoardZip(archive)
    photos, unused = picture_links.links(board.pictures, board.text)
    text = _named_text(board.text, file)
    return {"kind": "board", "text": text, "photos": photos, "unused": unused}


def _import(request: Request) -> Json:
    """Tells what kind of file this is, and reads it.

    The page first sends only the head of the file, with its whole `size`. If more is needed, the
    answer's kind is "incomplete".
    """
    file = request.get("file", str)
    try:
        content = b64decode(request.get("content", str))
    except ValueError as error:
        raise PnpError(Message("request.incomplete", key="content")) from error
    if is_zip(file, content):
        try:
            return _open_zip(request, file, content)
        except BadZip as error:
            raise _zip_refusal(file, error.fault) from error
    seen = content.decode(encoding.detect(content), "replace")
    head = seen[:_HEAD]
    if "\0" not in head and not head.startswith("%PDF"):
        if file.lower().endswith(".jsonl") or _RECORD_KEY.search(head):
            named = _BOARD_NAME.search(head)
            return {"kind": "records", "name": named[1] if named else ""}
        if _LAYOUT_KEY.search(seen) or file.lower().endswith((".yaml", ".yml")):
            text = _named_text(decode(content, file), file)
            return {"kind": "board", "text": text, "photos": {}, "unused": []}
    raise PnpError(Message("home.not-a-board", file=one_line(file)))


def _zip_board(request: Request) -> Json:
    files = picture_links.board_files(
        request.get("stem", str), request.get("text", str), request.get("photos", dict)
    )
    return {"content": b64encode(pack(files)).decode()}


HANDLERS: dict[str, Handler] = {
    "import": _import,
    "zip-board": _zip_board,
    "zip-backup": backups.write,
}
