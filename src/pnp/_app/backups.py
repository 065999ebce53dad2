"""Writes and reads backups.

A backup is one zip with a folder for each board, and an index that also holds the games. A game in
progress is sealed (encrypted) with a key that only its host has. So it is unsealed on its way into
a backup, and sealed again with the key of the host that restores it.
"""

import json
from base64 import b64decode, b64encode
from functools import partial
from typing import Any

from pnp._app import picture_links
from pnp._app.play import sealing
from pnp._app.request import Json, Request
from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.text import one_line
from pnp._base.words import Message
from pnp._jobs.board_zip import BACKUP_INDEX
from pnp._layouts.source import decode
from pnp._layouts.zips import BadZip, Zip, listed_path, pack

_FORMAT = 1
_BOARD_FIELDS = {"identity": str, "stem": str, "saved": bool}
_GAME_FIELDS = {"text": str, "game": str, "name": str, "time": int, "lineup": dict}


def _fields(value: Any, kinds: dict[str, type]) -> Json:
    """Returns the named fields of a JSON object, and refuses one that is missing or mistyped."""
    asked = Request(value if isinstance(value, dict) else {})
    return {key: asked.get(key, kind) for key, kind in kinds.items()}


def _unsealed(game: Json) -> Json:
    """Returns a game with its state in base64, so that a glance at the backup spoils no game."""
    state = sealing.unseal(str(game.get("sealed", "")))
    rest = {key: value for key, value in game.items() if key != "sealed"}
    return rest | ({"state": b64encode(state.encode()).decode()} if state else game)


def _sealed(game: Json) -> Json:
    """Checks a game from a backup, and seals its state with this host's key."""
    _fields(game, _GAME_FIELDS)
    if "state" in game:
        state = b64decode(game.pop("state")).decode()
        _fields(json.loads(state), {"record": dict})
        game["sealed"] = sealing.seal(state)
    return game


def write(request: Request) -> Json:
    """Makes a backup. One that is too large to be opened again is refused."""
    files: dict[str, bytes] = {}
    boards = []
    for number, board in enumerate(request.get("boards", list), 1):
        listed, whole = _fields(board, _BOARD_FIELDS), _fields(board, {"text": str, "photos": dict})
        folder = f"{number}-{picture_links.safe_stem(listed['stem'])}"
        own = picture_links.board_files(listed["stem"], whole["text"], whole["photos"])
        files |= {f"{folder}/{name}": content for name, content in own.items()}
        boards.append(listed | {"layout": f"{folder}/{next(iter(own))}"})
    games = {
        key: _unsealed(game)
        for key, game in request.get("games", dict).items()
        if isinstance(game, dict)
    }
    index = {"format": _FORMAT, "boards": boards, "games": games}
    content = pack({BACKUP_INDEX: json.dumps(index, indent=1).encode(), **files})
    try:
        Zip(content, "backup")
    except BadZip as error:
        raise PnpError(Message("backup.too-large")) from error
    return {"content": b64encode(content).decode()}


def _board(archive: Zip, root: str, listed: Json) -> Json:
    layout = listed_path(root + listed["layout"])
    folder = layout.rpartition("/")[0] + "/"
    pictures = {
        name: partial(archive.read, name, limits.IMAGE_BYTES)
        for name in archive.names
        if name.startswith(folder) and name != layout
    }
    text = decode(archive.read(layout, limits.LAYOUT_BYTES), layout)
    photos = picture_links.links(pictures, text)[0]
    return _fields(listed, _BOARD_FIELDS) | {"text": text, "photos": photos}


def read(archive: Zip) -> Json:
    """Returns the boards and games of a backup, which may have been unzipped and zipped again."""
    file = next(name for name in archive.names if name.endswith(BACKUP_INDEX))
    try:
        index = json.loads(archive.read(file))
        if index["format"] <= _FORMAT:
            root = file.removesuffix(BACKUP_INDEX)
            boards = {listed["layout"]: listed for listed in index["boards"]}.values()
            return {
                "boards": [_board(archive, root, listed) for listed in boards],
                "games": {key: _sealed(game) for key, game in index["games"].items()},
            }
    except (PnpError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise PnpError(Message("zip.damaged", file=one_line(archive.file))) from error
    raise PnpError(Message("zip.newer", file=one_line(archive.file)))
