"""The press's options as a form, and the filled form as options."""

from importlib.util import find_spec

from pnp._app.request import Json, Request
from pnp._app.words import AppWords
from pnp._base.errors import PnpError
from pnp._base.text import fold
from pnp._draw.sources import ArtFiles
from pnp._games import GAMES
from pnp._jobs import choosing, fitting
from pnp._jobs.simulation import player_count
from pnp._layouts.layout import Layout
from pnp._press.options import CHOICES, DPI, PAPER_SIDES, Options

_NEED_PIXELS = ("png", "cricut")  # and so pypdfium2, which a browser lacks
_NUMBERS = {
    "bleed": (0, 10),
    "cell": (10, 200),
    "right": (-20, 20),
    "down": (-20, 20),
    "dpi": (DPI[0], DPI[-1]),
    "width": PAPER_SIDES,
    "height": PAPER_SIDES,
}
_PIECE_NAMES = ("piece", "cards", "names")  # sections of a game's words


def _label(name: str, value: str, words: AppWords) -> str:
    if name == "lang":
        return AppWords(value)("app.language")
    return words(key) if words.knows(key := f"print-{name}.{value}") else value.title()


def _piece(name: str, words: AppWords) -> str:
    keys = filter(words.knows, (f"{section}.{name}" for section in _PIECE_NAMES))
    return next(map(words, keys), name)


def _usual_parts(layout: Layout) -> set[str]:
    kit = fitting.kit(layout, Options())
    return {"cover", *(each.part for each in kit.documents), *(each.part for each in kit.batches)}


def form(layout: Layout, words: AppWords) -> Json:
    words, offered = words.of(layout.game), choosing.offered(layout, Options())
    lacking = () if find_spec("pypdfium2") else _NEED_PIXELS
    unasked = _usual_parts(layout)
    usual = player_count(GAMES[layout.game], None)
    return {
        "choices": {
            name: [[value, _label(name, value, words)] for value in values if value not in lacking]
            for name, values in CHOICES.items()
        },
        "lacking": bool(lacking),
        "usual": {name: str(getattr(Options, name)) for name in (*CHOICES, "bleed", "dpi")},
        "parts": [[part, words(f"part.{part}")] for part in offered["parts"]],
        "exports": {"players": list(layout.player_counts), "usual": usual},
        "extras": [part for part in offered["parts"] if part not in unasked],
        "pieces": [[name, _piece(name, words)] for name in offered["names"]],
    }


def number(given: Request, name: str, words: AppWords) -> float | None:
    low, high = _NUMBERS[name]
    if not (typed := fold(given.get(name, str, "")).replace(",", ".").replace("٫", ".")):
        return None
    try:
        if low <= (value := float(typed)) <= high:
            return value
    except ValueError:
        pass
    raise PnpError(words("print.bad-number", name=words(f"print.{name}"), low=low, high=high))


def options(request: Request, art: ArtFiles) -> Options:
    given = Request(request.get("options", dict, {}))
    chosen: Json = {name: given.get(name, str, getattr(Options, name)) for name in CHOICES}
    bleed, cell, right, down, dpi, width, height = (
        number(given, name, request.words) for name in _NUMBERS
    )
    if chosen["paper"] == "custom":
        if not (width and height):
            raise PnpError(request.words("print.no-size"))
        chosen["paper"] = f"{width:g}x{height:g}"
    return Options(
        **chosen,
        back_offset=(right or 0, down or 0),
        bleed=Options.bleed if bleed is None else bleed,
        cell=cell,
        dpi=round(dpi or Options.dpi),
        cut_lines=given.get("cut-lines", bool, False),
        split=given.get("split", bool, False),
        only=tuple(map(str, given.get("only", list, []))),
        link=given.get("link", str, "").strip() or None,
        art=art,
    )
