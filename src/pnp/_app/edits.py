"""Applies the edits that the page asks for to a layout."""

from dataclasses import replace

from pnp._app.request import Handler, Json, Request
from pnp._app.view import groups, view, waivable
from pnp._app.words import AppWords
from pnp._base.errors import PnpError
from pnp._base.text import fold, harmless, one_line
from pnp._base.words import Message
from pnp._games import GAMES, checking
from pnp._games.editing import SHAPE, Field, Stroke
from pnp._games.loading import rewritten
from pnp._games.merging import resized_restoring, size_of, values_of
from pnp._games.values import COMMON_KEYS, SIDES
from pnp._jobs.generation import as_text
from pnp._layouts.layout import Layout


def _apply_stroke(layout: Layout, edit: Request, words: AppWords) -> Layout:
    """Returns the layout after a tool has been used on some cells."""
    editing = GAMES[layout.game].editing
    tool, cells = edit.get("tool", str), edit.get("cells", list)
    if tool not in [each.id for each in editing.tools(layout, words)]:
        raise PnpError(Message("refusal.gone"))
    allowed = layout.grid.squares if tool == SHAPE else layout.grid.cells
    if not cells or not all(type(cell) is int and cell in allowed for cell in cells):
        raise PnpError(Message("refusal.off-board"))
    return editing.use(layout, Stroke(tool, cells), words)


def _valid_value(field: Field, typed: str) -> str:
    """Returns what the user typed in its normal form, or refuses it."""
    if field.choices:
        if typed not in field.choices:
            raise PnpError(Message("refusal.gone"))
        return typed
    if field.control:
        return "on" if typed else ""
    if field.allowed:
        number = fold(typed).lstrip("0") or fold(typed)[:1]
        if number not in map(str, field.allowed) and (number or field.id.startswith(SIDES)):
            raise PnpError(Message("refusal.number", low=field.allowed[0], high=field.allowed[-1]))
        return number
    text = harmless(typed).strip() if field.id == "notes" else one_line(typed)
    if len(text) > field.longest:
        raise PnpError(Message("refusal.long", most=field.longest, over=len(text) - field.longest))
    if field.id == "name" and not text:
        raise PnpError(Message("refusal.no-name"))
    return text


def _apply_field(layout: Layout, edit: Request, words: AppWords, uncut: Layout) -> Layout:
    """Returns the layout after a form's field has been set."""
    fields = {field.id: (group, field) for group in groups(layout, words) for field in group.fields}
    if edit.get("field", str) not in fields:
        raise PnpError(Message("refusal.gone"))
    group, field = fields[edit.get("field", str)]
    value = _valid_value(field, edit.get("value", str))
    if group.shown == "maker" and not value:
        raise PnpError(Message("refusal.name-it"))
    if field.id.startswith(SIDES):
        return resized_restoring(layout, {**size_of(layout), field.id: int(value)}, uncut)
    if field.id in COMMON_KEYS:
        text: Json = {field.id: value}
        return replace(layout, **text)
    chosen = edit.get("players", int, 0)
    players = [chosen] if chosen in field.by_players else list(layout.player_counts)
    return GAMES[layout.game].editing.fill(layout, field.id, value, players, words)


def changed(layout: Layout, edit: Request, uncut: Layout | None = None) -> Layout:
    """Returns the layout after one edit: a tool's stroke, a waiver or a field's new value.

    `uncut` is the board at its largest so far. When the board grows, cells come back from it.
    """
    words = edit.words.of(layout)
    if edit.get("tool", str, ""):
        return _apply_stroke(layout, edit, words)
    if (rule := edit.get("waive", str, "")) in waivable(layout):
        others = tuple(each for each in layout.waive if each != rule)
        return replace(layout, waive=(*others, rule) if edit.get("on", bool) else others)
    return _apply_field(layout, edit, words, uncut or layout)


def answer(old: Layout, new: Layout, words: AppWords) -> Json:
    """Returns the new text and its view. Whatever did not change stays as the user typed it."""
    layout = old if new == old else rewritten(old, new)
    return {"text": layout.origin.text, "view": view(layout, words)}


def _edit(request: Request) -> Json:
    old = request.layout()
    uncut = request.layout("uncut") if request.get("uncut", str, "") else old
    uncut = uncut if uncut.game == old.game else old
    new = changed(old, request, uncut)
    size = size_of(old)
    if size_of(new) == size:
        return answer(old, new, request.words)
    # The page keeps the board at its largest, so that what is cut off can come back.
    covering = {side: max(length, size_of(uncut).get(side, 0)) for side, length in size.items()}
    if size_of(new).keys() != size.keys():
        largest = new  # A storey that is added again starts afresh.
    else:
        largest = resized_restoring(old, covering if values_of(old).fits(covering) else size, uncut)
    return answer(old, new, request.words) | {"uncut": as_text(largest).decode()}


def _fix(request: Request) -> Json:
    """Answers the Fix it button with a legal layout, and the steps that led to it."""
    old = request.layout()
    words = request.words.of(old)
    if not (fix := GAMES[old.game].editing.fix(old)):
        raise PnpError(Message("refusal.no-fix"))
    steps = [checking.in_words(step, fix.layout.grid, words) for step in fix.steps]
    return answer(old, fix.layout, words) | {"steps": [s[:1].upper() + s[1:] for s in steps]}


HANDLERS: dict[str, Handler] = {"edit": _edit, "fix": _fix}
