"""The Print screen's exports. Their files go to the page one by one, and it zips them."""

import re
from base64 import b64encode
from urllib.parse import quote

from pnp._app import print_form, printing
from pnp._app.request import Handler, Request, Work
from pnp._base.errors import PnpError
from pnp._jobs.exporting import Exporter, Order, web_folder


def _place(request: Request) -> str:
    """A browser does not tell where a download goes, so she has to."""
    typed = request.get("place", str, "").strip().strip('"')
    if re.match(r"[A-Za-z]:[\\/]|/[^/]", typed):
        return "file:///" + quote(typed.replace("\\", "/").strip("/"), "/:", errors="replace") + "/"
    try:
        return web_folder(typed)
    except PnpError as error:
        raise PnpError(request.words("export.no-place")) from error


def _export(request: Request) -> Work:
    layout, stem = printing.layout_to_print(request), request.get("stem", str, "kit")
    place = _place(request) if request.get("to", str) == "tabletop-simulator" else ""
    order = Order(
        lang=Request(request.get("options", dict, {})).words.language,
        art=printing.photos(request),
        bleed=0 if place else print_form.number(request, "bleed", request.words) or 0,
        for_browser=True,
    )
    yield from printing.require_playable(request, layout)
    exporter = Exporter(layout, order)
    yield None
    if place:
        files = exporter.tabletop(stem, request.get("players", int, 0) or None, place)
    else:
        files = exporter.images(stem)
    for name, content in files:
        if name.endswith(".png"):
            yield {"file": name, "picture": content.decode()}
        else:
            yield {"file": name, "content": b64encode(content).decode()}
    return {"name": f"{stem}-{request.get('to', str)}.zip"}


HANDLERS: dict[str, Handler] = {"export": _export}
