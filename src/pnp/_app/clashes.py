"""Describes the clashes of a merge: each field that both sides changed, with both values."""

from pnp._app import problems
from pnp._app.view import groups
from pnp._app.words import AppWords
from pnp._games import GAMES
from pnp._games.editing import Field
from pnp._games.merging import Merged, values_of
from pnp._games.values import CELL, RULE, WAIVE, Key
from pnp._layouts.layout import Layout


def rows(merged: Merged, words: AppWords) -> list[dict[str, str]]:
    """Returns a row for each clash.

    The merge's first version is the file's, and its second is the page's.
    """
    theirs, mine = (_described(each, merged.clashes, words) for each in merged[:2])
    found = []
    for key in {**theirs, **mine}:
        label = (mine.get(key) or theirs[key])[0]
        texts = [side.get(key, ("", ""))[1] or words("clash.nothing") for side in (mine, theirs)]
        found.append({"field": label, "mine": texts[0], "theirs": texts[1]})
    # A clash in a list of numbers names the whole list, so the rows that agree are left out.
    return [row for row in found if row["mine"] != row["theirs"]] or found


def _described(layout: Layout, keys: list[Key], words: AppWords) -> dict[object, tuple[str, str]]:
    """Returns the label and the text of each of these values that the layout has."""
    fields = {
        field.id: (group.title, field) for group in groups(layout, words) for field in group.fields
    }
    contents = GAMES[layout.game].editing.contents(layout, words)
    found: dict[object, tuple[str, str]] = {}
    for key in keys:
        name = key.name if key.kind == RULE else f"{key.kind}/{key.name}".rstrip("/")
        ids = [name] if name in fields else [id for id in fields if id.startswith(f"{name}/")]
        for id in ids:
            title, field = fields[id]
            label = words("clash.of", group=title, field=field.label) if "/" in id else field.label
            found[id] = label, _text(field, words)
        if key.kind == CELL:
            if (cell := values_of(layout).square(layout, key.name)) is not None:
                found[key] = words("clash.cell", cell=layout.grid.name(cell)), contents[cell]
        elif key.kind == WAIVE:
            answer = words("clash.allowed" if key.name in layout.waive else "clash.forbidden")
            found[key] = problems.waiver(layout, key.name, words), answer
        elif not ids and (described := values_of(layout).describe(layout, key, words)):
            found[key] = described
    return found


def _text(field: Field, words: AppWords) -> str:
    """Returns a field's value as text, with a line for each player count if they differ."""

    def shown(value: str) -> str:
        if field.control == "tick":
            return words("clash.yes" if value else "clash.no")
        return words.number(int(value)) if field.allowed else field.choices.get(value, value)

    if len(set(field.by_players.values())) < 2:
        return shown(field.value)
    values = field.by_players.items()
    return "\n".join(words("design.varies", n=n, value=shown(value)) for n, value in values)
