"""Boards as links: making one, and opening one that anybody may have made."""

from pnp._app.request import Handler, Json, Request
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games.loading import load_text
from pnp._jobs import links

# For each screen that a link can name: the place, and the rest of its address.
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
    """A refusal repeats nothing that the link says, so a stranger cannot speak as the app."""
    try:
        text, screen = links.opened(request.get("link", str))
        load_text(text, "link")
    except links.BadLink as error:
        raise PnpError(Message(f"link.{error.fault}")) from error
    except PnpError as error:
        raise PnpError(Message("link.no-board")) from error
    place, rest = _ROUTES.get(screen, _ROUTES["design"])
    return {"text": text, "place": place, "rest": rest}


HANDLERS: dict[str, Handler] = {"link": _link, "open-link": _open}
