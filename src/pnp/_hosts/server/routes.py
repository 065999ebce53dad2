"""What the page can ask. It holds the layout's text, and sends it with each request."""

from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, request, send_from_directory

from pnp._app import edits
from pnp._app.games import Table
from pnp._app.view import view
from pnp._base.resources import ART
from pnp._base.text import listed
from pnp._games import GAMES, game_named
from pnp._games.loading import load_text, rewritten
from pnp._hosts.reading import load_file
from pnp._hosts.server.disk import Disk
from pnp._jobs import catalogue, validation
from pnp._jobs.generation import as_text, surprise
from pnp._jobs.simulation import player_count
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError
from pnp._layouts.source import decode
from pnp._press.options import CHOICES, Options

T = TypeVar("T")
Json = dict[str, Any]

_PRINTING = ("paper", "backs", "flip", "ink", "lang")


def _asked(key: str, kind: type[T], otherwise: T | None = None) -> T:
    try:
        body = request.get_json()
    except RecursionError:
        body = None
    value = body.get(key, otherwise) if isinstance(body, dict) else None
    if not isinstance(value, kind):
        abort(400, f"The request needs '{key}'.")
    return value


def _layout() -> Layout:
    return load_text(_asked("text", str), _asked("file", str, "") or "untitled")


def _match() -> tuple[Layout, int]:
    layout = validation.check(_layout(), play=False).legal()
    return layout, player_count(GAMES[layout.game], _asked("players", int))


def _fresh(layout: Layout) -> str:
    """Without its notes, which speak of the board as it was."""
    return as_text(replace(layout, notes="")).decode()


def routes(disk: Disk) -> Blueprint:
    api, table = Blueprint("api", __name__, url_prefix="/_private"), Table()

    @api.get("/start")
    def start() -> Json:
        return {
            "identity": disk.identity,
            "file": disk.look(disk.given)._asdict(),
            "text": _fresh(load_file(disk.first_board)),
            "games": [{"id": game.id, "title": game.layout.TITLE} for game in GAMES.values()],
            "bundled": catalogue.entries(),
            "printing": [[name, CHOICES[name], getattr(Options, name)] for name in _PRINTING],
        }

    @api.get("/art/<name>")
    def art(name: str) -> Response:
        return send_from_directory(ART, f"{name}.svg", mimetype="image/svg+xml", max_age=3600)

    @api.post("/file")
    def file() -> Json:
        return disk.look(_asked("file", str))._asdict()

    @api.post("/save")
    def save() -> Json:
        return disk.save(_asked("file", str), _asked("version", str), _asked("text", str))._asdict()

    @api.post("/view")
    def show() -> Json:
        table.interrupt()
        try:
            return view(_layout())
        except LayoutError as error:
            return {"text": _asked("text", str), "unreadable": True, "problems": error.problems}

    @api.post("/edit")
    def edit() -> Json:
        table.interrupt()
        return view(edits.apply(_layout(), _asked("edit", dict)))

    @api.post("/board")
    def board() -> Json:
        """A bundled or a random board. Given the text of a file, it keeps that file's comments."""
        name = _asked("name", str)
        bundled = catalogue.bundled().get(name)
        new = load_file(bundled) if bundled else surprise(game_named(name), Random())
        if not _asked("text", str, ""):
            return {"text": _fresh(new)}
        old = _layout()
        return {
            "text": rewritten(old, replace(new, author=old.author, notes=old.notes)).origin.text
        }

    @api.post("/upload")
    def upload() -> Json:
        return {"text": load_text(decode(request.get_data(), "the file"), "the file").origin.text}

    @api.post("/fix")
    def fix() -> Json:
        layout = _layout()
        found = GAMES[layout.game].editing.fix(layout)
        return (
            {"steps": listed(found.steps), "text": rewritten(layout, found.layout).origin.text}
            if found
            else {}
        )

    @api.post("/measure")
    def measure() -> Json:
        return table.measure(*_match())

    @api.post("/watch")
    def watch() -> Json:
        return table.watch(*_match(), _asked("number", int))

    @api.post("/pdf")
    def pdf() -> Response:
        from pnp._jobs.building import whole_pdf

        chosen: Json = {name: _asked(name, str, getattr(Options, name)) for name in _PRINTING}
        with table.lock:
            layout = validation.check(_layout(), play=True).legal()
        return Response(whole_pdf(layout, Options(**chosen)), mimetype="application/pdf")

    return api
