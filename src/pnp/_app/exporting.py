"""Makes the Print screen's exports.

The page paints their pictures, and sends them back to be zipped.
"""

import io
import re
import zipfile
from base64 import b64decode, b64encode

from pnp._app import print_form, printing
from pnp._app.print_form import FieldErrors
from pnp._app.request import Handler, Json, Request, Work
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._jobs.exporting import Exporter, ExportOptions, addresses, templates
from pnp._layouts.layout import Layout
from pnp._press.options import OptionError

_TABLETOP = "tabletop-simulator"


def _typed_place(request: Request) -> str:
    return print_form.filled(request).get("export-place", str, "").strip().strip('"')


def _place(request: Request) -> str:
    """Returns the address of the folder that will hold the files.

    A browser does not tell where a download goes, so the user has to type it.
    """
    typed = _typed_place(request)
    if re.match(r"[A-Za-z]:[\\/]|/[^/]", typed):
        return addresses.local_folder(typed)
    try:
        return addresses.web_folder(typed)
    except PnpError as error:
        [message] = addresses.warnings(typed) or [Message("export.no-place")]
        raise FieldErrors({"export-place": message}) from error


def _exporter(request: Request, layout: Layout, for_shop: bool) -> Exporter:
    given = print_form.filled(request)
    shown = ("export-cell", "export-bleed") if for_shop else ("export-cell",)
    found = print_form.numbers(given, shown)
    order = ExportOptions(
        lang=given.words.language,
        art=printing.photos(request),
        bleed=found.get("export-bleed"),
        cell=found.get("export-cell"),
        card_pixels=_card_pixels(given) if for_shop else None,
        for_browser=True,
    )
    try:
        return Exporter(layout, order)
    except OptionError as error:
        if error.option != "card-pixels":
            raise FieldErrors({"export-cell": error.message}) from error
        message = Message("export.bad-template", low=templates.SIDES[0], high=templates.SIDES[1])
        raise FieldErrors(dict.fromkeys(("card-width", "card-height"), message)) from error


def _card_pixels(given: Request) -> str | None:
    template = given.get("card-pixels", str, "")
    if template == "custom":
        return "x".join(given.get(side, str, "") for side in ("card-width", "card-height"))
    return template or None


def _check(request: Request) -> Json:
    """Says which of the export's fields are refused, and warns of a doubtful address."""
    for_shop = request.get("to", str) != _TABLETOP
    try:
        place = "" if for_shop else _place(request)
        _exporter(request, printing.layout_to_print(request), for_shop)
    except FieldErrors as error:
        return {"fields": error.in_words(request.words), "warning": ""}
    warning = " ".join(map(request.words.say, addresses.warnings(place)))
    return {"fields": {}, "warning": warning}


def _export(request: Request) -> Work:
    """Yields each file. In place of a PNG file it yields a sketch, which the page paints."""
    layout, stem = printing.layout_to_print(request), request.get("stem", str, "kit")
    place = _place(request) if request.get("to", str) == _TABLETOP else ""
    exporter = _exporter(request, layout, for_shop=not place)
    yield from printing.require_playable(request, layout)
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


def _zip(request: Request) -> Json:
    """Zips the finished files without compression, since PNG files are compressed already."""
    stream = io.BytesIO()
    try:
        with zipfile.ZipFile(stream, "w") as archive:
            for name, content in request.get("files", list):
                archive.writestr(name, b64decode(content))
    except (TypeError, ValueError, AttributeError, IndexError) as error:
        raise PnpError(Message("export.bad-files")) from error
    return {"content": b64encode(stream.getbuffer()).decode()}


HANDLERS: dict[str, Handler] = {"check-export": _check, "export": _export, "zip-export": _zip}
