"""Receives each request to the app's core as a name and JSON, and returns JSON.

The core is not thread-safe. It keeps nothing that the page cannot send again.
"""

import json
from collections.abc import Generator

from pnp._app import (
    boards,
    edits,
    exporting,
    faces,
    long_jobs,
    make_fair,
    meter,
    play,
    print_screen,
    printing,
    sharing,
    transfers,
    versions,
)
from pnp._app.request import Handler, Json, Request
from pnp._base.errors import PnpError
from pnp._base.text import quoted
from pnp._base.words import Message

_HANDLERS: dict[str, Handler] = {
    **boards.HANDLERS,
    **edits.HANDLERS,
    **exporting.HANDLERS,
    **faces.HANDLERS,
    **make_fair.HANDLERS,
    **meter.HANDLERS,
    **transfers.HANDLERS,
    **play.HANDLERS,
    **print_screen.HANDLERS,
    **printing.HANDLERS,
    **sharing.HANDLERS,
    **versions.HANDLERS,
    "cancel": long_jobs.cancel,
}


def handle(name: str, body: str) -> str:
    """Answers one request. A refusal is `{"error": text}`, in the request's language."""
    request = Request({})
    try:
        request = Request.parse(body)
        answer = _answer(name, request)
    except PnpError as error:
        answer = {"error": request.words.refusal(error)}
    return json.dumps(answer)


def _answer(name: str, request: Request) -> Json:
    if name not in _HANDLERS:
        raise PnpError(Message("request.unknown", name=quoted(name)))
    answer = _HANDLERS[name](request)
    if isinstance(answer, Generator):
        return long_jobs.advance(request, answer)
    return answer
