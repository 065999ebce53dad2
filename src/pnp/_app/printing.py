"""Answers the Print screen's requests for a preview of the pages, and for the files to download."""

import io
import zipfile
from base64 import b64decode, b64encode
from collections.abc import Generator, Iterable
from pathlib import Path

from pnp._app import meter, print_form, ready_kits
from pnp._app.request import Handler, Json, Request, Work
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._draw.sources import ArtFiles, ScaledPhoto
from pnp._jobs import bundled_layouts, fitting
from pnp._jobs.building import KitBuilder, LaidOutKit
from pnp._jobs.validation import Checked
from pnp._layouts.layout import Layout
from pnp._press.craft import estimate


def layout_to_print(request: Request) -> Layout:
    """Returns the request's layout. An unchanged bundled board prints as in `pnp build`."""
    if (name := request.get("bundled", str, "")) in bundled_layouts.bundled():
        return bundled_layouts.load_bundled(name)
    return meter.legal(request)


def _pixels(photo: object) -> ScaledPhoto:
    """Reads a data URL, or `{"jpeg": data URL, "alpha": base64}` for a photo with transparency."""
    parts = photo if isinstance(photo, dict) else {"jpeg": photo}
    jpeg = b64decode(str(parts.get("jpeg")).partition(",")[2])
    return ScaledPhoto(jpeg, b64decode(str(parts.get("alpha", ""))))


def photos(request: Request) -> ArtFiles:
    """Returns the request's photos as if they were the files of an art folder."""
    given = request.get("photos", dict, {})
    try:
        return {f"{name}.jpg": _pixels(photo) for name, photo in given.items()}
    except ValueError as error:
        raise PnpError(Message("picture.not-jpeg")) from error


def _kit(request: Request, layout: Layout) -> LaidOutKit:
    options = print_form.options(request, photos(request))
    checked = Checked(layout.origin.file, layout.origin.text, layout, [])
    return KitBuilder(options).kit(checked, Path(), request.get("stem", str, "kit"))


def require_playable(request: Request, layout: Layout) -> Generator[None, None, None]:
    """Refuses a board on which one side never wins. It yields while the bots play."""
    if problem := (yield from meter.unplayable(layout, request.words.of(layout))):
        raise PnpError(
            Message("option.two-refusals", first=problem["message"], second=problem["hint"])
        )


def _cost(request: Request, layout: Layout, kind: str) -> Json | None:
    """Returns None if the form's options do not suit this kind of kit."""
    try:
        return ready_kits.cost(layout, print_form.options(request, {}, kind == "quick"))
    except PnpError:
        return None


def _pages(request: Request) -> Work:
    """Yields the number of pages, a sketch of each, and what each kind of kit costs to make.

    Returns the warnings, the instructions and the estimate in words.
    """
    layout = layout_to_print(request)
    words, kit = request.words.of(layout), _kit(request, layout)
    pages, figures = (build := kit.result([])).pages, build.craft or {}
    chosen = "quick" if print_form.filled(request).get("quick", bool, False) else "full"
    yield {"count": pages, "costs": {chosen: {"pages": pages, "minutes": figures["minutes"]}}}
    for sketch in kit.sketches:
        yield {"page": sketch}
    for other in set(fitting.kinds_of_kit(layout)) - {chosen}:
        yield {"costs": {other: _cost(request, layout, other)}}
    yield from require_playable(request, layout)
    build = kit.result([])

    return {
        "warnings": [words.sentence(words.say(text)) for text in build.warnings],
        "instructions": build.instructions,
        "estimate": words.say(estimate(figures)),
    }


def _download(stem: str, files: Iterable[tuple[Path, bytes]]) -> Work:
    """Returns a single file as it is, or several files as a zip."""
    made = []
    for file in files:
        made.append(file)
        yield None
    name, content = made[0][0].name, made[0][1]
    if len(made) > 1:
        stream = io.BytesIO()
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, each in made:
                archive.writestr(path.as_posix(), each)
                yield None
        name, content = f"{stem}.zip", stream.getvalue()
    return {"name": name, "content": b64encode(content).decode()}


def _files(request: Request) -> Work:
    layout = layout_to_print(request)
    yield from require_playable(request, layout)
    kit = _kit(request, layout)
    yield None
    return (yield from _download(request.get("stem", str, "kit"), kit.files))


HANDLERS: dict[str, Handler] = {"print-pages": _pages, "print-files": _files}
