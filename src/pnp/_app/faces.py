"""Draws cards for Design: one as it will print, or the icons of a board's own."""

from pnp._app import pictures, printing
from pnp._app.request import Handler, Json, Request
from pnp._app.view import groups
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._draw.sketch import render_sketch
from pnp._jobs.drawings import gallery_for


def _face(request: Request) -> Json:
    layout = request.layout()
    faces = {group.id: group.face for group in groups(layout, request.words.of(layout))}
    if not (draw := faces.get(request.get("section", str))):
        raise PnpError(Message("refusal.gone"))
    return {"sketch": render_sketch(draw(), gallery_for(layout, printing.photos(request)))}


def _icons(request: Request) -> Json:
    layout = request.layout()
    return {"icons": pictures.own_icons(layout, request.words.of(layout))}


HANDLERS: dict[str, Handler] = {"face": _face, "icons": _icons}
