"""Hosts the app's core in a browser. worker.js calls these functions."""

import json
import sys
import traceback
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType, SimpleNamespace

# reportlab imports Pillow, which the site leaves out, but never uses it for what we ask.
# The stand-in goes again at once, so that all other code sees that Pillow is missing.
sys.modules["PIL"] = _pillow = ModuleType("PIL")
vars(_pillow)["Image"] = SimpleNamespace()
import_module("reportlab.lib.utils")
del sys.modules["PIL"]

from pnp._app import core  # noqa: E402
from pnp._app.play import sealing  # noqa: E402
from pnp._base import garbage  # noqa: E402
from pnp._jobs import bundled_layouts  # noqa: E402

# The site lacks these packages. The page decodes pictures itself, and nothing here writes pixels.
ABSENT = ("PIL", "pillow_heif", "pypdfium2", "resvg_py", "cssselect2", "svgelements", "tinycss2")


def use_key(key: str) -> None:
    sealing.use_key(bytes.fromhex(key))


def _answer(name: str, body: str) -> str:
    """Returns the core's answer, or `{"trouble": key}` for the page to put into words."""
    try:
        return core.handle(name, body)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name in ABSENT:
            return json.dumps({"trouble": "needs-program"})
        traceback.print_exc()
        return json.dumps({"trouble": "failed", "detail": repr(error)})


def answer(name: str, body: str) -> bytes:
    """Returns the answer as bytes, because Pyodide makes much garbage when it converts a string."""
    return _answer(name, body).encode()


def warming(lang: str) -> Iterator[None]:
    """Reads the words, fonts and art while nothing is asked, so that a board opens at once."""
    for path in bundled_layouts.defaults():
        _answer("view", json.dumps({"lang": lang, "text": path.read_text("utf-8")}))
        yield
    garbage.skip_loaded_objects()
