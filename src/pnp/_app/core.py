"""The one way into the app: a name and JSON in, JSON out.

The core is not thread-safe. It keeps nothing that the page cannot send again.
"""

import json
from collections.abc import Generator

from pnp._app import (
    boards,
    edits,
    exporting,
    fair,
    meter,
    moving,
    play,
    print_screen,
    printing,
    sharing,
    slices,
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
    **fair.HANDLERS,
    **meter.HANDLERS,
    **moving.HANDLERS,
    **play.HANDLERS,
    **print_screen.HANDLERS,
    **printing.HANDLERS,
    **sharing.HANDLERS,
    **versions.HANDLERS,
    "cancel": slices.cancel,
}


def handle(name: str, body: str) -> str:
    """A refusal is answered as `{"error": text}`, in the request's language."""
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
        return slices.advance(request, answer)
    return answer
