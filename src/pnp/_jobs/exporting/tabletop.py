"""Makes a save for Tabletop Simulator, and the files that it loads."""

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from pnp._draw.gallery import Gallery
from pnp._draw.pdf import render_pdf
from pnp._draw.scene import Group
from pnp._jobs.exporting import dice
from pnp._jobs.exporting.objects import SURFACE, Json, Pose, plain, rgb, save_object
from pnp._jobs.exporting.pictures import Painter, Picture, PictureSet
from pnp._jobs.exporting.table_set_up import SEATS, TABLE, TableSetUp
from pnp._press.kit import Kit
from pnp._press.online import VirtualTableExtras
from pnp._press.options import Options
from pnp._press.paginate import paginate

_LONGEST = 4096  # Tabletop Simulator's makers advise at most this many pixels a side.
_CLOTH = "#3b4a4f"
_END = TABLE[0] / 2 - 6
_RULES = "rules.pdf"


def _text(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _rules(kit: Kit, gallery: Gallery) -> bytes:
    """Returns a PDF of the rules and the set-up, without the cover or the sheets to write on."""
    parts = {each.part for each in kit.documents} - {each.part for each in kit.batches}
    [kit_file] = paginate(kit, Options(lang=kit.words.language, only=tuple(parts))).kit_files
    return render_pdf(kit_file.pages, gallery, kit.name, kit.words.language)


def _numbered(save_objects: Sequence[Json]) -> None:
    """Gives each object a GUID, including the objects inside bags."""
    inside = (each for one in save_objects for each in one.get("ContainedObjects", ()))
    for number, each in enumerate(chain(save_objects, inside), 0xA00001):
        each["GUID"] = f"{number:06x}"


def _deal(save_objects: Sequence[Json], deal_points: Sequence[Pose]) -> Json:
    """Returns the keys for a script that shuffles and deals the face-down cards, if there are any.

    The script is always the same. It is handed numbers, and nothing that a user wrote.
    """
    cards = [each["GUID"] for each in save_objects if each["Transform"]["rotZ"]]
    if not cards:
        return {}
    state = {
        "cards": cards,
        "spots": [(round(point.x, 4), round(point.z, 4)) for point in deal_points],
    }
    return {"LuaScript": _text("deal.lua"), "LuaScriptState": json.dumps(state)}


def _notebook(title: str, notes: Sequence[str], online: VirtualTableExtras) -> Json:
    """Returns the notebook's tabs. All players see a grey tab, and only one sees a coloured tab."""
    pages = [(title, "\n\n".join(notes), "Grey", "#808080")]
    pages += [(online.hidden_zone.owner, "", *SEATS[0][:2])] if online.hidden_zone else []
    return {
        str(n): {"title": name, "body": body, "color": seat, "visibleColor": rgb(tint), "id": n}
        for n, (name, body, seat, tint) in enumerate(pages)
    }


def _save(
    kit: Kit, online: VirtualTableExtras, players: int, picture_set: PictureSet
) -> tuple[Json, bytes]:
    """Returns the save, which has bare file names for URLs, and the die's mesh if it needs one."""
    set_up, words, mesh = TableSetUp(kit, online, players, picture_set), kit.words, b""
    save_objects = [*set_up.in_play(), *set_up.zones(players)]
    notes = [words("export.set-up", n=players)]
    notes += [words("export.seat", owner=online.hidden_zone.owner)] if online.hidden_zone else []
    notes += [words("export.dealt")] if online.deal_points else []
    if online.outcomes:
        die, advice, mesh = dice.die_object(
            online.outcomes, set_up.pose(*online.die_at), words, picture_set
        )
        save_objects.append(die)
        notes.append(advice)
    book = {"PDFUrl": _RULES, "PDFPage": 0, "PDFPageOffset": 0}
    left, right = Pose(-_END, SURFACE + 0.1), Pose(_END, SURFACE + 0.1)
    save_objects += [
        save_object("Custom_PDF", left, (2, 1, 2), Nickname=words("export.rules"), CustomPDF=book),
        save_object("Bag", right, Nickname=words("export.box"), ContainedObjects=set_up.spare()),
    ]
    _numbered(save_objects)
    title = plain(f"{words('game.title')}: {kit.name}")
    save = {
        "SaveName": title,
        "GameMode": title,
        **json.loads(_text("blank.json")),
        "PlayerCounts": [players, players],
        "TableURL": picture_set.add("table.png", Picture(Group([]), *TABLE, _CLOTH)),
        "Note": "\n".join(notes),
        "TabStates": _notebook(title, [*notes, *online.advice], online),
        **_deal(save_objects, [set_up.pose(*point) for point in online.deal_points]),
        "ObjectStates": save_objects,
    }
    return save, mesh


def _linked(value: Any, addresses: Mapping[str, str], key: str = "") -> Any:
    """Returns a copy of a JSON value in which each URL key holds its file's full address."""
    if isinstance(value, dict):
        return {name: _linked(each, addresses, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_linked(each, addresses) for each in value]
    return addresses[value] if value and key.upper().endswith("URL") else value


def files(
    kit: Kit, online: VirtualTableExtras, players: int, name: str, place: str, painter: Painter
) -> Iterator[tuple[str, bytes]]:
    """Yields the rules, the pictures and then the save, which loads them from `place`."""
    picture_set, addresses = PictureSet(), {}
    save, mesh = _save(kit, online, players, picture_set)
    others = [(_RULES, _rules(kit, painter.gallery))] + [(dice.MESH, mesh)] * bool(mesh)
    for bare, content in chain(others, picture_set.files(painter._replace(longest=_LONGEST))):
        # The program keeps what it once found at an address, so a new picture needs a new name.
        file = bare.replace(".", f"-{hashlib.sha256(content).hexdigest()[:8]}.")
        addresses[bare] = place + file
        yield file, content
    text = json.dumps(_linked(save, addresses), indent=2, ensure_ascii=False)
    yield name, text.encode(errors="backslashreplace") + b"\n"  # A path may not be valid UTF-8.
