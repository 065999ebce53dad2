"""Says what the Print screen offers and refuses, and makes the calibration sheet."""

from base64 import b64encode
from importlib.util import find_spec

from pnp._app import print_form, printing
from pnp._app.request import Handler, Json, Request
from pnp._app.words import AppWords
from pnp._base.errors import PnpError
from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._games import GAMES
from pnp._jobs import fitting, part_names
from pnp._jobs.simulation import players_on
from pnp._layouts.layout import Layout
from pnp._press.calibration import calibration_pages
from pnp._press.kit import Kit
from pnp._press.options import CHOICES, OptionError, Options

_NEED_PIXELS = ("png", "cricut")  # These need pypdfium2, which a browser lacks.


def _label(name: str, value: str, words: AppWords) -> str:
    if name == "lang":
        return AppWords(value)("app.language")
    return words(key) if words.knows(key := f"print-{name}.{value}") else value.title()


def _kit(request: Request, layout: Layout) -> Kit:
    """Returns the kit for the form's options, or for the default options if those are refused."""
    try:
        return fitting.kit(layout, print_form.options(request, {}, quick=False))
    except PnpError:
        return fitting.kit(layout, Options())


def _pieces(layout: Layout, kit: Kit, words: AppWords) -> list[tuple[str, str]]:
    """Lists each sort of piece by the name that the players use, and then each numbered tile."""
    game, parts = GAMES[layout.game], part_names.parts(layout.game)
    online = game.parts.online
    names = online.online(layout, players_on(layout, None), words, None).names if online else {}
    pieces = [piece for batch in kit.batches for piece in batch.pieces]
    labels = {
        name: words(key) if words.knows(key := f"piece.{name}") else names.get(name, name)
        for name in (piece.name for piece in pieces)
        if name not in parts
    }
    for tile in (piece for piece in pieces if piece.kind == "tile"):
        labels[tile.id] = words("print.tile", n=tile.number, name=words(f"tool.{tile.name}"))
    return list(labels.items())


def _form(request: Request) -> Json:
    """Returns the choices and defaults of the Print form for this board."""
    layout = request.layout()
    words, kit = request.words.of(layout), _kit(request, layout)
    parts = part_names.parts(layout.game)
    usual = {"cover", *(each.part for each in kit.documents), *(each.part for each in kit.batches)}
    lacking = () if find_spec("pypdfium2") else _NEED_PIXELS
    return {
        "choices": {
            name: [[value, _label(name, value, words)] for value in values if value not in lacking]
            for name, values in CHOICES.items()
        },
        "kits": fitting.kinds_of_kit(layout),
        "lacking": bool(lacking),
        "usual": {name: str(getattr(Options, name)) for name in (*CHOICES, "bleed", "dpi")},
        "parts": [[part, words(f"part.{part}")] for part in parts],
        "exports": {
            "players": list(layout.player_counts),
            "usual": players_on(layout, None),
        },
        "extras": [part for part in parts if part not in usual],
        "pieces": _pieces(layout, kit, words),
    }


def _refusals(request: Request) -> Json:
    """Says which fields are at fault. The page asks this only after a preview was refused."""
    try:
        fitting.paginated(printing.layout_to_print(request), print_form.options(request, {}))
    except print_form.FieldErrors as error:
        return {"fields": error.in_words(request.words)}
    except OptionError as error:
        fields = ("right", "down") if error.option == "back-offset" else (error.option,)
        return {"fields": dict.fromkeys(fields, request.words.refusal(error))}
    except PnpError:
        pass  # The fault lies with the board, and the page has shown it already.
    return {"fields": {}}


def _calibration(request: Request) -> Json:
    options = print_form.calibration_options(request)
    pages = calibration_pages(options, in_app=True)
    title = AppWords(options.lang)("calibrate.title")
    pdf = render_pdf(pages, Gallery(), title, options.lang, options.duplex)
    return {"name": "calibration.pdf", "content": b64encode(pdf).decode()}


HANDLERS: dict[str, Handler] = {
    "print-form": _form,
    "print-refusals": _refusals,
    "print-calibration": _calibration,
}
