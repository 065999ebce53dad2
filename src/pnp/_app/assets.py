"""Lists every file that the page fetches. A host serves them, or writes them out as a site."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from html import escape
from pathlib import Path

from pnp._app import pictures
from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._base.resources import ART
from pnp._base.themes import USUAL, Theme
from pnp._draw.fonts import Weight, font
from pnp._draw.scene import Page
from pnp._games import GAMES
from pnp._games.game import Game
from pnp._jobs import bundled_layouts
from pnp._jobs.fitting import with_printed_name
from pnp._jobs.generation import as_text
from pnp._press.options import CHOICES

_PAGE = Path(__file__).parent / "page"
_WEIGHTS: tuple[Weight, ...] = ("regular", "bold", "display")


@cache
def assets() -> dict[str, Callable[[], bytes]]:
    """Returns, for each relative address, the function that makes its content."""
    page = (file for file in sorted(_PAGE.rglob("*")) if file.is_file())
    languages = CHOICES["lang"]
    drawn = {f"boards/{name}": partial(_board, name) for name in bundled_layouts.bundled()}
    drawn |= {f"covers/{g}-{lang}": partial(_cover, g, lang) for g in GAMES for lang in languages}
    return {
        **{file.relative_to(_PAGE).as_posix(): file.read_bytes for file in page},
        **{f"art/{file.name}": file.read_bytes for file in sorted(ART.glob("*.svg"))},
        **{
            f"art/{game.id}/{name}/{file.name}": file.read_bytes
            for game in GAMES.values()
            for name, theme in game.themes.items()
            for file in theme.drawings().values()
        },
        **{f"fonts/{weight}.ttf": partial(_font, weight) for weight in _WEIGHTS},
        **{f"words/{lang}.json": partial(_words, lang) for lang in languages},
        **{f"{name}.json": partial(_sketch, draw) for name, draw in drawn.items()},
        **{f"{name}.svg": partial(_svg, draw) for name, draw in drawn.items()},
        "catalogue.json": _catalogue,
        "index.html": _index,
    }


def _index() -> bytes:
    """Returns the page, with a note in every language for a browser that runs no scripts."""
    notes = "".join(
        f'<p lang="{words.language}" dir="{words("language.direction")}">'
        f"{escape(words('browser.needs-script'))}</p>"
        for words in map(AppWords, CHOICES["lang"])
    )
    page = (_PAGE / "index.html").read_text("utf-8")
    return page.replace("</noscript>", f"{notes}</noscript>").encode()


def _font(weight: Weight) -> bytes:
    return bytes(font(weight).shaper.face.blob.data)


def _board(name: str) -> Page:
    return pictures.board(bundled_layouts.load_bundled(name))


def _cover(game: str, lang: str) -> Page:
    return pictures.cover(bundled_layouts.load_bundled(GAMES[game].parts.default_layout), lang)


@cache
def _sketch(draw: Callable[[], Page]) -> bytes:
    return pictures.sketch(draw()).encode()


def _svg(draw: Callable[[], Page]) -> bytes:
    return pictures.svg(draw())


def _words(lang: str) -> bytes:
    return json.dumps(AppWords(lang).for_page()).encode()


def _colours(game: Game, theme: Theme) -> Json:
    dark, accent, pale = map(theme.colour, game.picture.THEME[:3])
    return {"dark": dark, "accent": accent, "pale": pale}


def _game(game: Game) -> Json:
    themes = {
        name: {
            "id": f"{game.id}/{name}",
            "colours": _colours(game, theme),
            "drawings": list(theme.drawings()),
        }
        for name, theme in game.themes.items()
    }
    return {
        "id": game.id,
        "colours": _colours(game, USUAL),
        "themes": themes,
        "mascot": game.editing.MASCOT,
        "optionalParts": {
            "generate": game.parts.generate is not None,
            "tuning": game.parts.tuning is not None,
            "online": game.parts.online is not None,
        },
    }


def _bundled(entry: bundled_layouts.Bundled) -> Json:
    """Describes a bundled board. Its notes are left out, as they would be untrue after an edit."""
    layout = bundled_layouts.load_bundled(entry.name)
    return {
        "id": entry.name,
        "game": entry.game,
        "theme": layout.theme,
        "names": {lang: with_printed_name(layout, lang).name for lang in CHOICES["lang"]},
        "width": layout.grid.width,
        "height": layout.grid.height,
        "text": as_text(replace(layout, notes="")).decode(),
    }


@cache
def _catalogue() -> bytes:
    """Returns all that the home screen needs before the core can answer."""
    found = {
        "languages": {lang: AppWords(lang)("app.language") for lang in CHOICES["lang"]},
        "games": list(map(_game, GAMES.values())),
        "bundled": list(map(_bundled, bundled_layouts.entries())),
    }
    return json.dumps(found).encode()
