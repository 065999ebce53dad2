"""Makes the bundled boards' kits, which the home screen offers as plain files.

The site builds them ahead, so they can be fetched before Python has loaded.
"""

import json
from collections.abc import Callable
from functools import cache, partial
from itertools import product
from pathlib import Path

from pnp._app.request import Json
from pnp._jobs import bundled_layouts, fitting
from pnp._jobs.building import KitBuilder
from pnp._jobs.validation import Checked
from pnp._layouts.layout import Layout
from pnp._press.options import CHOICES, Options

PAPERS = ("a4", "letter")


def cost(layout: Layout, options: Options) -> Json:
    """Returns a kit's number of pages, and the minutes that it takes to make."""
    kit = fitting.paginated(layout, options)
    return {"pages": kit.pages, "minutes": kit.craft.minutes}


def _options(layout: Layout, lang: str, paper: str) -> dict[str, Options]:
    kinds = fitting.kinds_of_kit(layout)
    return {kind: Options(lang=lang, paper=paper, quick=kind == "quick") for kind in kinds}


@cache
def _costs(name: str, lang: str, paper: str) -> bytes:
    layout = bundled_layouts.load_bundled(name)
    kits = _options(layout, lang, paper)
    return json.dumps({kind: cost(layout, options) for kind, options in kits.items()}).encode()


def _pdf(layout: Layout, options: Options) -> bytes:
    checked = Checked(layout.origin.file, layout.origin.text, layout, [])
    [(_, content)] = KitBuilder(options).kit(checked, Path(), "kit").files
    return content


def assets(layouts: dict[str, Layout]) -> dict[str, Callable[[], bytes]]:
    """Lists kits/LANG/PAPER/BOARD.pdf and BOARD-quick.pdf. BOARD.json says what each costs."""
    found: dict[str, Callable[[], bytes]] = {}
    for (name, layout), lang, paper in product(layouts.items(), CHOICES["lang"], PAPERS):
        stem = f"kits/{lang}/{paper}/{name}"
        found[f"{stem}.json"] = partial(_costs, name, lang, paper)
        for options in _options(layout, lang, paper).values():
            found[f"{stem}{'-quick' * options.quick}.pdf"] = partial(_pdf, layout, options)
    return found
