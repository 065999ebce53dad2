"""Making a save for Tabletop Simulator, and the files that it loads."""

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
from pnp._jobs.exporting.laying import SEATS, TABLE, Laying
from pnp._jobs.exporting.objects import SURFACE, Json, Pose, plain, rgb, thing
from pnp._jobs.exporting.pictures import Album, Painter, Picture
from pnp._press.bind import bind
from pnp._press.kit import Kit
from pnp._press.online import Online
from pnp._press.options import Options

_LONGEST = 4096  # Tabletop Simulator's makers advise at most this many pixels a side.
_CLOTH = "#3b4a4f"
_END = TABLE[0] / 2 - 6
_RULES = "rules.pdf"


def _text(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _rules(kit: Kit, gallery: Gallery) -> bytes:
    """Returns a PDF of the rules and the set-up, without the cover or the sheets to write on."""
    parts = {each.part for each in kit.documents} - {each.part for each in kit.batches}
    [volume] = bind(kit, Options(lang=kit.words.language, only=tuple(parts))).volumes
    return render_pdf(volume.pages, gallery, kit.name, kit.words.language)


def _numbered(things: Sequence[Json]) -> None:
    """Gives each object a GUID, including the objects inside bags."""
    inside = (each for one in things for each in one.get("ContainedObjects", ()))
    for number, each in enumerate(chain(things, inside), 0xA00001):
        each["GUID"] = f"{number:06x}"


def _deal(things: Sequence[Json], spots: Sequence[Pose]) -> Json:
    """Returns the keys for a script that shuffles and deals the face-down cards, if there are any.

    The script is always the same. It is handed numbers, and nothing that a user wrote.
    """
    cards = [each["GUID"] for each in things if each["Transform"]["rotZ"]]
    if not cards:
        return {}
    state = {"cards": cards, "spots": [(round(spot.x, 4), round(spot.z, 4)) for spot in spots]}
    return {"LuaScript": _text("deal.lua"), "LuaScriptState": json.dumps(state)}


def _notebook(title: str, notes: Sequence[str], online: Online) -> Json:
    """Returns the notebook's tabs. All players see a grey tab, and only one sees a coloured tab."""
    pages = [(title, "\n\n".join(notes), "Grey", "#808080")]
    pages += [(online.hideout.owner, "", *SEATS[0][:2])] if online.hideout else []
    return {
        str(n): {"title": name, "body": body, "color": seat, "visibleColor": rgb(tint), "id": n}
        for n, (name, body, seat, tint) in enumerate(pages)
    }


def _save(kit: Kit, online: Online, players: int, album: Album) -> tuple[Json, bytes]:
    """Returns the save, which has bare file names for URLs, and the die's mesh if it needs one."""
    laying, words, mesh = Laying(kit, online, players, album), kit.words, b""
    things = [*laying.in_play(), *laying.zones(players)]
    notes = [words("export.set-up", n=players)]
    notes += [words("export.seat", owner=online.hideout.owner)] if online.hideout else []
    notes += [words("export.dealt")] if online.spots else []
    if online.outcomes:
        die, advice, mesh = dice.roller(online.outcomes, laying.pose(*online.die_at), words, album)
        things.append(die)
        notes.append(advice)
    book = {"PDFUrl": _RULES, "PDFPage": 0, "PDFPageOffset": 0}
    left, right = Pose(-_END, SURFACE + 0.1), Pose(_END, SURFACE + 0.1)
    things += [
        thing("Custom_PDF", left, (2, 1, 2), Nickname=words("export.rules"), CustomPDF=book),
        thing("Bag", right, Nickname=words("export.box"), ContainedObjects=laying.spare()),
    ]
    _numbered(things)
    title = plain(f"{words('game.title')}: {kit.name}")
    save = {
        "SaveName": title,
        "GameMode": title,
        **json.loads(_text("blank.json")),
        "PlayerCounts": [players, players],
        "TableURL": album.add("table.png", Picture(Group([]), *TABLE, _CLOTH)),
        "Note": "\n".join(notes),
        "TabStates": _notebook(title, [*notes, *online.advice], online),
        **_deal(things, [laying.pose(*spot) for spot in online.spots]),
        "ObjectStates": things,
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
    kit: Kit, online: Online, players: int, name: str, place: str, painter: Painter
) -> Iterator[tuple[str, bytes]]:
    """Yields the rules, the pictures and then the save, which loads them from `place`."""
    album, addresses = Album(), {}
    save, mesh = _save(kit, online, players, album)
    others = [(_RULES, _rules(kit, painter.gallery))] + [(dice.MESH, mesh)] * bool(mesh)
    for bare, content in chain(others, album.files(painter._replace(longest=_LONGEST))):
        # The program keeps what it once found at an address, so a new picture needs a new name.
        file = bare.replace(".", f"-{hashlib.sha256(content).hexdigest()[:8]}.")
        addresses[bare] = place + file
        yield file, content
    text = json.dumps(_linked(save, addresses), indent=2, ensure_ascii=False)
    yield name, text.encode(errors="backslashreplace") + b"\n"  # A path may not be valid UTF-8.
