"""Lists every file that the page fetches. A host serves them, or writes them out as a site."""

import json
from collections.abc import Callable
from functools import cache, partial
from html import escape
from pathlib import Path

from pnp._app import bundled_boards, pictures, ready_kits
from pnp._app.request import Json
from pnp._app.words import AppWords
from pnp._base.resources import ART
from pnp._base.themes import USUAL, Theme
from pnp._draw.fonts import Weight, font
from pnp._draw.scene import Page
from pnp._games import GAMES
from pnp._games.game import Game
from pnp._layouts.layout import Layout
from pnp._press.options import CHOICES

_PAGE = Path(__file__).parent / "page"
_WEIGHTS: tuple[Weight, ...] = ("regular", "bold", "display")


@cache
def assets() -> dict[str, Callable[[], bytes]]:
    """Returns, for each relative address, the function that makes its content."""
    page = (file for file in sorted(_PAGE.rglob("*")) if file.is_file())
    languages, drawn = CHOICES["lang"], _drawn()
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
        **{f"{name}.json": partial(_sketch, name) for name in drawn},
        **{f"{name}.svg": partial(_svg, name) for name in drawn},
        **ready_kits.assets(bundled_boards.layouts()),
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


def _drawn() -> dict[str, tuple[Layout, Callable[[Layout], Page]]]:
    """Lists the home screen's pictures by address, each with its board and what draws it."""
    layouts = bundled_boards.layouts()
    boards = {f"boards/{name}": (layout, pictures.board) for name, layout in layouts.items()}
    covers = {
        f"covers/{bundled_boards.edition(layout)}-{lang}": (
            layout,
            partial(pictures.cover, lang=lang),
        )
        for layout in map(layouts.__getitem__, bundled_boards.featured())
        for lang in CHOICES["lang"]
    }
    return {**boards, **covers}


@cache
def _sketch(address: str) -> bytes:
    layout, draw = _drawn()[address]
    return pictures.sketch(draw(layout), layout).encode()


def _svg(address: str) -> bytes:
    layout, draw = _drawn()[address]
    return pictures.svg(draw(layout), layout)


def _words(lang: str) -> bytes:
    return json.dumps(AppWords(lang).for_page()).encode()


def _colours(game: Game, theme: Theme) -> Json:
    dark, accent, pale = map(theme.colour, game.picture.PALETTE)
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


@cache
def _catalogue() -> bytes:
    """Returns all that the home screen needs before the core can answer."""
    found = {
        "languages": {lang: AppWords(lang)("app.language") for lang in CHOICES["lang"]},
        "games": list(map(_game, GAMES.values())),
        "bundled": bundled_boards.described(),
        "papers": ready_kits.PAPERS,
    }
    return json.dumps(found).encode()
