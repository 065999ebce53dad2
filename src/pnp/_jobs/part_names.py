"""Lists what the `only` option accepts: a kit's parts, and its pieces' names and ids."""

import difflib
from collections.abc import Iterator
from dataclasses import replace

from pnp._base.errors import PnpError
from pnp._base.text import fold, quoted
from pnp._base.words import Message
from pnp._games import GAMES
from pnp._jobs import bundled_layouts, fitting
from pnp._layouts.layout import Layout
from pnp._press.box import BOX
from pnp._press.options import Options


def parts(game: str) -> tuple[str, ...]:
    """Returns the names of the parts of a game's kit, with the box last."""
    return (*GAMES[game].kit.PARTS, BOX)


def accepted_names(layout: Layout, options: Options) -> dict[str, list[str]]:
    """Returns the part names, piece names and piece ids of this layout's kit."""
    pieces = [piece for batch in fitting.kit(layout, options).batches for piece in batch.pieces]
    own = parts(layout.game)
    return {
        "parts": list(own),
        "names": list(dict.fromkeys(piece.name for piece in pieces if piece.name not in own)),
        "ids": [piece.id for piece in pieces],
    }


def _folded_names(layout: Layout, options: Options) -> list[str]:
    return [fold(word) for words in accepted_names(layout, options).values() for word in words]


def _of_other_games(layout: Layout, options: Options) -> Iterator[str]:
    """Yields every name that the other games' default boards accept."""
    for name, game in GAMES.items():
        if name != layout.game:
            other = bundled_layouts.load_bundled(game.parts.default_layout)
            yield from _folded_names(other, replace(options, cell=None))


def _nearest(word: str, known: list[str]) -> list[str]:
    return difflib.get_close_matches(word[:40], dict.fromkeys(known), 3)


def selects_something(layout: Layout, options: Options) -> bool:
    """Tells whether `options.only` selects anything in this layout's kit.

    One list may serve several games, so only a name that no game knows raises an error.
    """
    rest = set(options.only).difference(*map(parts, GAMES))
    known = _folded_names(layout, options) if rest else list(parts(layout.game))
    if rest.difference(known):
        others = list(_of_other_games(layout, options))
        for word in sorted(rest.difference(known, others)):
            hint, id = contents(layout, options), GAMES[layout.game].parts.id_named(layout, word)
            if id and id not in known:
                file = layout.origin.file
                raise PnpError(Message("selection.nothing", file=file, names=[word], contents=hint))
            if near := [id] if id else _nearest(word, known) or _nearest(word, others):
                hint = Message("selection.nearest", names=near, contents=hint)
            raise PnpError(Message("selection.unknown", name=quoted(word), hint=hint))
    return any(map(options.wants, known))


def contents(layout: Layout, options: Options) -> Message:
    """Returns a hint that says which names this kit accepts."""
    found = accepted_names(layout, options)
    return Message(
        "selection.contents",
        game=GAMES[layout.game].title,
        parts=found["parts"],
        name=found["names"][-1],
        id=found["ids"][0],
    )
