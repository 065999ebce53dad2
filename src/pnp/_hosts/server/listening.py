"""Starts the server on the loopback address, and keeps other web pages out."""

import logging
import socket
from pathlib import Path

from flask import Flask, Response, abort, jsonify, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.serving import BaseWSGIServer, make_server

from pnp._app.view import view
from pnp._app.words import AppWords
from pnp._base import garbage
from pnp._base.catalogues import ENGLISH, LANGUAGES
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._hosts.os_errors import reason
from pnp._hosts.reading import load_file
from pnp._hosts.server.disk import Disk
from pnp._hosts.server.routes import request_limit, routes
from pnp._jobs import bundled_layouts
from pnp._press.options import Options

_HOST = "127.0.0.1"
_USUAL_PORT = 8741  # The port is fixed if possible, as a browser keeps unsaved work by port.
_POLICY = (
    "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'; form-action 'none'"
)


def _refuse_foreign_requests(port: int) -> None:
    """Checks Host against DNS rebinding, and Origin against requests from other sites' pages."""
    ours = {f"{name}:{port}".removesuffix(":80") for name in (_HOST, "localhost")}
    if request.headers.get("Host") not in ours:
        abort(403, Message("server.other-address"))
    if (origin := request.headers.get("Origin")) is not None and origin != f"http://{request.host}":
        abort(403, Message("server.other-page"))
    if (request.content_length or 0) > request_limit():
        abort(413)


def _add_security_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Cross-Origin-Resource-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def _failure(error: Exception) -> tuple[Response, int]:
    """Answers with an error. The language comes from a header, since the body may be unread."""
    words = AppWords(request.accept_languages.best_match(LANGUAGES, ENGLISH))
    if isinstance(error, RequestEntityTooLarge):
        return jsonify(error=words("server.too-large", mb=request_limit() >> 20)), 413
    if isinstance(error, HTTPException):
        return jsonify(error=words.say(error.description or "")), error.code or 400
    if isinstance(error, PnpError):
        return jsonify(error=words.refusal(error)), 400
    logging.getLogger(__name__).exception("internal error")
    return jsonify(error=words.say(Message("server.failed", detail=repr(error)))), 500


def create_app(disk: Disk, port: int, place: str = "design") -> Flask:
    app = Flask(__name__, static_folder=None)
    app.before_request(lambda: _refuse_foreign_requests(port))
    app.after_request(_add_security_headers)
    app.register_error_handler(Exception, _failure)
    app.register_blueprint(routes(disk, place))
    return app


def _bind(port: int | None) -> socket.socket:
    """Opens the port that was asked for. Without one, it takes the usual port or any free one."""
    try:
        return socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _bind(0)
        raise PnpError(Message("server.cannot-listen", port=port, reason=reason(error))) from error


def keep_answers_prompt() -> None:
    """Loads the code, fonts and art now, so that an edit is answered at once while bots play."""
    for path in bundled_layouts.defaults():
        view(load_file(path), AppWords(Options.lang))
    garbage.skip_loaded_objects()


def listen(
    file: Path | None, folder: Path, port: int | None, place: str = "design"
) -> BaseWSGIServer:
    disk = Disk(file, folder)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with _bind(port) as bound:
        port = bound.getsockname()[1]
        app = create_app(disk, port, place)
        return make_server(_HOST, port, app, threaded=True, fd=bound.fileno())
