"""Builds the site's page from the app's files, with the site's host/ in place of the local one."""

import json
from base64 import b64encode
from pathlib import Path

import resvg_py

from pnp._app.assets import assets
from pnp._app.bundled_boards import featured
from pnp._base.catalogues import ENGLISH
from pnp._base.words import Words
from pnp._press.options import CHOICES
from static_site.fetching import HERE, Files, read_folder

_THEME_COLOUR = "#1f1633"
_ICON_SIDES = (180, 192, 512)  # The first is for Apple's home screens.
_HEAD = """
    <meta http-equiv="Content-Security-Policy"
      content="default-src 'self'; img-src 'self' blob: data:; form-action 'none'" />
    <link rel="manifest" href="manifest.json" />
    <link rel="apple-touch-icon" href="icons/180.png" />
    <link rel="stylesheet" href="host/site.css" />
    <title>"""


def is_on_demand(name: str) -> bool:
    """Tells whether a first visit skips this file. It takes only the featured quick kits."""
    kept = {f"{board}-quick" for board in featured()}
    return name.endswith(".pdf") and Path(name).stem not in kept


def _icon(drawing: bytes, side: int) -> bytes:
    """Returns an icon with the drawing in its middle, as phones cut icons to their own shapes."""
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
      <rect width="100" height="100" fill="{_THEME_COLOUR}"/>
      <circle cx="50" cy="50" r="36" fill="#ffd966"/>
      <image x="16" y="16" width="68" height="68"
        href="data:image/svg+xml;base64,{b64encode(drawing).decode()}"/>
    </svg>"""
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=side, height=side))


def _manifest_name(lang: str) -> str:
    """Returns a manifest's name. The English one keeps the name that installed apps know."""
    return "manifest.json" if lang == ENGLISH else f"manifest-{lang}.json"


def _manifest(words: Words) -> bytes:
    icons = [
        {"src": f"icons/{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": use}
        for side in _ICON_SIDES[1:]
        for use in ("any", "maskable")
    ]
    manifest = {
        "name": words("app.title"),
        "description": words("home.welcome"),
        "lang": words.language,
        "dir": words("language.direction"),
        "start_url": "./",
        "display": "standalone",
        "theme_color": _THEME_COLOUR,
        "background_color": _THEME_COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest, indent=1).encode()


def _with(content: bytes, more: dict[str, object]) -> bytes:
    """Returns a JSON object's text with more keys."""
    return json.dumps(json.loads(content) | more, ensure_ascii=False).encode()


def page_files() -> Files:
    files = {name: make() for name, make in assets().items()} | read_folder(HERE / "page")
    for lang in CHOICES["lang"]:
        name = f"words/{lang}.json"
        files[name] = _with(files[name], {"app.unreachable": Words(lang)("site-app.unreachable")})
    return {
        **files,
        **{f"icons/{side}.png": _icon(files["art/bat.svg"], side) for side in _ICON_SIDES},
        "index.html": files["index.html"].replace(b"\n    <title>", _HEAD.encode()),
        **{_manifest_name(lang): _manifest(Words(lang)) for lang in CHOICES["lang"]},
    }
