"""Makes links that carry a board, and opens such links, which anybody may have made."""

from pnp._app.request import Handler, Json, Request
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games.loading import load_text
from pnp._jobs import links

# Each screen that a link can name has a place in the app, and the rest of its address.
_ROUTES = {
    "design": ("design", ""),
    "play": ("play", ""),
    "print": ("print", ""),
    "companion": ("play", "table"),
}


def _link(request: Request) -> Json:
    text = request.layout().origin.text
    return {"link": links.link(request.get("url", str), text, request.get("place", str))}


def _open(request: Request) -> Json:
    """Opens a link. A refusal repeats nothing from it, so a stranger cannot speak as the app."""
    try:
        text, screen = links.opened(request.get("link", str))
        load_text(text, "link")
    except links.BadLink:
        raise
    except PnpError as error:
        raise PnpError(Message("link.no-board")) from error
    place, rest = _ROUTES.get(screen, _ROUTES["design"])
    return {"text": text, "place": place, "rest": rest}


HANDLERS: dict[str, Handler] = {"link": _link, "open-link": _open}
