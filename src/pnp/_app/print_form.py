"""Reads the filled Print form. A field that the form hides is not read, so it blocks nothing."""

from collections.abc import Iterable, Mapping

from pnp._app.request import Json, Request
from pnp._app.words import AppWords
from pnp._base.errors import PnpError
from pnp._base.text import fold
from pnp._base.words import Message
from pnp._draw.sources import ArtFiles
from pnp._jobs.exporting import LARGEST_CELL, MOST_BLEED
from pnp._press.options import CHOICES, DPI, PAPER_SIDES, Options

_RANGES = {
    "width": PAPER_SIDES,
    "height": PAPER_SIDES,
    "right": (-20, 20),
    "down": (-20, 20),
    "bleed": (0, 10),
    "cell": (10, 200),
    "dpi": (DPI[0], DPI[-1]),
    "export-bleed": (0, MOST_BLEED),
    "export-cell": (10, LARGEST_CELL),
}
_FOR_QUICK = ("paper", "width", "height", "lang", "ink", "format", "dpi", "link")
_DECIMAL_POINTS = str.maketrans(",٫،/", "....")


class FieldErrors(PnpError):
    """The form's refused values. `by_field` gives the message for each field."""

    def __init__(self, by_field: Mapping[str, str]) -> None:
        message, *others = dict.fromkeys(by_field.values())
        for other in others:
            message = Message("option.two-refusals", first=message, second=other)
        super().__init__(message)
        self.by_field = by_field

    def in_words(self, words: AppWords) -> dict[str, str]:
        return {field: words.say(message) for field, message in self.by_field.items()}


def filled(request: Request) -> Request:
    """Returns the form's values."""
    return Request(request.get("options", dict, {}))


def _decimal(typed: str) -> float:
    try:
        return float(typed.translate(_DECIMAL_POINTS))
    except ValueError:
        return float("nan")


def numbers(given: Request, names: Iterable[str], required: Iterable[str] = ()) -> dict[str, float]:
    """Reads number fields, in any script's digits. An empty one is left out, unless required."""
    typed = {name: fold(given.get(name, str, "")) for name in names}
    found = {name: _decimal(text) for name, text in typed.items() if text or name in required}
    refused = {}
    for name, value in found.items():
        low, high = _RANGES[name]
        if not low <= value <= high:
            label = Message(f"print.{name}")
            refused[name] = Message("print.bad-number", name=label, low=low, high=high)
    if refused:
        raise FieldErrors(refused)
    return found


def _paper(given: Request, more: Iterable[str]) -> tuple[str, dict[str, float]]:
    """Returns the paper and the numbers in the fields `more`, so that all refusals come at once."""
    paper = given.get("paper", str, Options.paper)
    sides = ("width", "height") if paper == "custom" else ()
    found = numbers(given, (*sides, *more), required=sides)
    return "{width:g}x{height:g}".format_map(found) if sides else paper, found


def options(request: Request, art: ArtFiles, quick: bool | None = None) -> Options:
    """Reads the options of the kind of kit that is chosen, unless `quick` names one."""
    given = filled(request)
    if quick is None:
        quick = given.get("quick", bool, False)
    if quick:
        values = request.get("options", dict, {})
        given = Request({name: values[name] for name in _FOR_QUICK if name in values})
    chosen: Json = {name: given.get(name, str, getattr(Options, name)) for name in CHOICES}
    shown = ["right", "down"] if chosen["backs"] == "duplex" else []
    shown += ["bleed", "cell"]
    if chosen["format"] == "png" or chosen["cutter"] == "cricut":
        shown.append("dpi")
    chosen["paper"], found = _paper(given, shown)
    return Options(
        **chosen,
        back_offset=(found.get("right", 0), found.get("down", 0)),
        bleed=found.get("bleed", Options.bleed),
        cell=found.get("cell"),
        dpi=round(found.get("dpi", Options.dpi)),
        cut_lines=given.get("cut-lines", bool, False),
        split=given.get("split", bool, False),
        only=tuple(map(str, given.get("only", list, []))),
        link=given.get("link", str, "").strip() or None,
        art=art,
        quick=quick,
    )


def calibration_options(request: Request) -> Options:
    """Reads only the fields that the calibration sheet depends on."""
    given = filled(request)
    shown = ("right", "down") if given.get("backs", str, "") == "duplex" else ()
    paper, found = _paper(given, shown)
    return Options(
        paper=paper,
        backs="duplex",
        flip=given.get("flip", str, Options.flip),
        back_offset=(found.get("right", 0), found.get("down", 0)),
        lang=given.words.language,
    )
