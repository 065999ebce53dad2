"""Answers the requests that need a three-way merge: taking in a file's changes, and undo."""

from pnp._app import clashes
from pnp._app.request import Handler, Json, Request
from pnp._base.errors import PnpError
from pnp._base.words import Message
from pnp._games.loading import entries, rewritten
from pnp._games.merging import merge
from pnp._layouts.layout import Layout
from pnp._layouts.problems import LayoutError


def _read(request: Request, key: str) -> Layout | None:
    """Returns the layout under this key, or None if its text cannot be read."""
    try:
        return request.layout(key)
    except LayoutError:
        return None


def _written(old: Layout, new: Layout) -> str:
    """Returns the text of `old`, changed only as far as is needed to describe `new`."""
    return (old if entries(new) == entries(old) else rewritten(old, new)).origin.text


def _merge(request: Request) -> Json:
    """Writes the page's changes into the file's text, which has all of the comments.

    `mine` and `theirs` in the answer are the texts in which that side wins each clash.
    """
    texts = {key: request.get(key, str) for key in ("base", "mine", "theirs")}
    if texts["mine"] in (texts["base"], texts["theirs"]):
        return {"clashes": [], "mine": texts["theirs"], "theirs": texts["theirs"]}
    if texts["theirs"] == texts["base"]:
        return {"clashes": [], "mine": texts["mine"], "theirs": texts["mine"]}
    base, mine, theirs = (_read(request, key) for key in texts)
    if theirs and mine and mine in (base, theirs):
        return {"clashes": [], "mine": texts["theirs"], "theirs": texts["theirs"]}
    if not (base and mine and theirs and base.game == mine.game == theirs.game):
        row = {key: _summary(request, key) for key in ("mine", "theirs")}
        row["field"] = request.words("clash.whole")
        kind = "unrelated" if theirs else "unreadable"
        return {"clashes": [row], "kind": kind, "mine": texts["mine"], "theirs": texts["theirs"]}
    merged = merge(base, theirs, mine)
    return {
        "clashes": clashes.rows(merged, request.words.of(base)),
        "mine": _written(theirs, merged.second),
        "theirs": _written(theirs, merged.first),
    }


def _summary(request: Request, key: str) -> str:
    """Names a whole board for the clash dialog, or says why it cannot be read."""
    try:
        layout = request.layout(key)
    except LayoutError as error:
        return request.words.refusal(error)
    words = request.words.of(layout)
    return words("clash.of", group=words("game.title"), field=layout.name)


def _revert(request: Request) -> Json:
    """Takes back the step from `before` to `after`, in a text that has changed since.

    A value that was changed again elsewhere stays, and `kept` names it.
    """
    if not (now := _read(request, "text")):
        raise PnpError(Message("clash.mend-first"))
    before, after = _read(request, "before"), _read(request, "after")
    if not (before and after and before.game == after.game == now.game):
        return {"text": now.origin.text, "kept": [request.words("clash.whole")]}
    merged = merge(after, now, before)
    kept = [row["field"] for row in clashes.rows(merged, request.words.of(now))]
    saved = _read(request, "saved") if request.get("saved", str, "") else None
    text = saved.origin.text if saved and saved == merged.first else _written(now, merged.first)
    return {"text": text, "kept": kept}


HANDLERS: dict[str, Handler] = {"merge": _merge, "revert": _revert}
