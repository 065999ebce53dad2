"""The HTTP routes for the page's files, the core and the storage."""

import mimetypes
import threading

from flask import Blueprint, Response, abort, request

from pnp._app import picture_links
from pnp._app.assets import assets
from pnp._app.core import handle
from pnp._app.request import Json, Request
from pnp._base import limits
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._hosts.server.disk import Conflict, Disk, Snapshot

# A request whose path begins with one of these may hold pictures, so it may be larger.
_PICTURE_ROUTES = ("core/import", "core/zip-", "core/print-", "core/export", "storage/save")
# On Windows, `mimetypes` reads the registry, which may have the wrong types for these.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


def request_limit() -> int:
    """Returns the most bytes that this request may have."""
    carries_pictures = request.path.removeprefix("/_private/").startswith(_PICTURE_ROUTES)
    return limits.PICTURES_REQUEST_BYTES if carries_pictures else limits.REQUEST_BYTES


def _body() -> str:
    """Reads the request's body.

    A chunked body declares no length, so it is measured as it is read.
    """
    request.max_content_length = request_limit() + 1
    if len(body := request.get_data()) > request_limit():
        abort(413)
    return body.decode(errors="replace")


def _as_json(board: Snapshot) -> Json:
    """Converts a snapshot to JSON, with its error in the request's language."""
    error = board.error and Request.parse(_body()).words.refusal(board.error)
    return board._asdict() | {"error": error or ""}


def routes(disk: Disk, place: str) -> Blueprint:
    """Returns the routes. `place` is the screen on which the app opens, such as "design"."""
    api, core_lock = Blueprint("app", __name__), threading.Lock()

    @api.get("/")
    @api.get("/<path:name>")
    def asset(name: str = "index.html") -> Response:
        if name not in assets():
            abort(404)
        with core_lock:
            content = assets()[name]()
        kind = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
        response = Response(content, mimetype=kind or "application/octet-stream")
        response.cache_control.no_cache = True
        response.add_etag()
        response.make_conditional(request)
        return response

    @api.post("/_private/core/<name>")
    def ask(name: str) -> Response:
        body = _body()
        with core_lock:
            return Response(handle(name, body), mimetype="application/json")

    @api.before_request
    def refuse_pages_of_other_folders() -> None:
        """Refuses a tab that was opened when this port served another folder."""
        is_storage = request.path.startswith("/_private/storage/")
        if is_storage and Request.parse(_body()).get("identity", str, "") not in (
            "",
            disk.identity,
        ):
            abort(421, Message("server.other-folder"))

    @api.post("/_private/storage/open")
    def open_storage() -> Json:
        return {
            "folder": disk.identity,
            "releasedIdentity": disk.released_identity,
            "place": place,
            "bundled": disk.bundled,
            "given": _as_json(disk.look(disk.given)) if disk.given else None,
        }

    @api.post("/_private/storage/boards")
    def boards() -> Json:
        return {"boards": list(map(_as_json, disk.boards()))}

    @api.post("/_private/storage/look")
    def look() -> Json:
        return _as_json(disk.look(Request.parse(_body()).get("id", str)))

    @api.post("/_private/storage/photos")
    def photos() -> Json:
        return disk.photos(Request.parse(_body()).get("id", str))

    @api.post("/_private/storage/identity")
    def identity() -> Json:
        return {"identity": disk.board_identity(Request.parse(_body()).get("id", str))}

    @api.post("/_private/storage/save")
    def save() -> Json:
        asked = Request.parse(_body())
        photos = picture_links.files(asked.get("photos", dict, {}))
        board_id, version, text = (asked.get(key, str) for key in ("id", "version", "text"))
        stem, board_identity = asked.get("stem", str, ""), asked.get("board", str, "")
        try:
            return _as_json(disk.save(board_id, version, text, photos, stem, board_identity))
        except PnpError as error:
            abort(409 if isinstance(error, Conflict) else 422, asked.words.refusal(error))

    @api.post("/_private/storage/games")
    def games() -> Json:
        return {"games": disk.games.items()}

    @api.post("/_private/storage/game")
    def game() -> Json:
        return {"game": disk.games.get(Request.parse(_body()).get("key", str))}

    @api.post("/_private/storage/save-game")
    def save_game() -> Json:
        """Saves a game under a key. If the request has no game, the saved one is removed."""
        asked = Request.parse(_body())
        disk.games.put(asked.get("key", str), asked.get("game", dict, {}) or None)
        return {}

    return api
