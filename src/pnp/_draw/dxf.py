"""Writes outlines as a DXF file, which the free Silhouette Studio opens.

The file is of version R2000, the first that can say that its unit is the millimetre.
"""

from collections.abc import Iterator, Mapping
from itertools import count

from pnp._draw.scene import Outline
from pnp._draw.shapes import Point

_STEPS = 16  # A curve becomes this many lines. A quarter of a 100 mm circle then strays by 0.06 mm.
_MILLIMETRES = 4
_SPACES = {"*Model_Space": "1", "*Paper_Space": "2"}  # The values are the handles of their records.

Tag = tuple[int, object]


def _points(outline: Outline) -> list[Point]:
    """Approximates an outline by points, without repeats."""
    points: list[Point] = []
    for command, xy in outline:
        if command == "C":
            xs, ys = (points[-1][0], *xy[::2]), (points[-1][1], *xy[1::2])
            points += [
                (_bezier(xs, n / _STEPS), _bezier(ys, n / _STEPS)) for n in range(1, _STEPS + 1)
            ]
        elif xy:
            points.append((xy[0], xy[1]))
    return list(dict.fromkeys((round(x, 3), round(y, 3)) for x, y in points))


def _bezier(values: tuple[float, ...], t: float) -> float:
    a, b, c, d = values
    return (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d


def _entity(
    outline: Outline, layer: list[Tag], height: float, owner: str, handles: Iterator[str]
) -> Iterator[Tag]:
    """Yields the tags of one outline, as a LINE or a POLYLINE."""

    def start(kind: str, handle: str, parent: str) -> list[Tag]:
        return [(0, kind), (5, handle), (330, parent), (100, "AcDbEntity"), *layer]

    # In a DXF file, y runs upwards.
    points = [(x, round(height - y, 3)) for x, y in _points(outline)]
    handle = next(handles)
    if len(points) == 2:
        yield from [*start("LINE", handle, owner), (100, "AcDbLine")]
        yield from zip((10, 20, 11, 21), (*points[0], *points[1]), strict=True)
        return
    closed = int(outline[-1][0] == "Z")
    yield from [*start("POLYLINE", handle, owner), (100, "AcDb2dPolyline")]
    yield from [(66, 1), (10, 0), (20, 0), (30, 0), (70, closed)]
    for x, y in points:
        yield from [*start("VERTEX", next(handles), handle), (100, "AcDbVertex")]
        yield from [(100, "AcDb2dVertex"), (10, x), (20, y), (70, 0)]
    yield from start("SEQEND", next(handles), handle)


def _table(
    kind: str, subclass: str, records: Mapping[str, list[Tag]], handles: Iterator[str]
) -> Iterator[Tag]:
    table = next(handles)
    yield from [(0, "TABLE"), (2, kind), (5, table), (330, 0), (100, "AcDbSymbolTable")]
    yield (70, len(records))
    if kind == "DIMSTYLE":
        yield (100, "AcDbDimStyleTable")
    for name, tags in records.items():
        yield (0, kind)
        yield (105 if kind == "DIMSTYLE" else 5, _SPACES.get(name) or next(handles))
        yield from [(330, table), (100, "AcDbSymbolTableRecord")]
        yield from [(100, f"AcDb{subclass}TableRecord"), (2, name), *tags]
    yield (0, "ENDTAB")


def _tables(colours: Mapping[str, int], handles: Iterator[str]) -> Iterator[Tag]:
    """Yields the tables that the format requires, although we use only the layers."""
    plain: list[Tag] = [(70, 0)]
    solid: list[Tag] = [*plain, (3, ""), (72, 65), (73, 0), (40, 0)]
    layers = {name: [*plain, (62, n), (6, "Continuous")] for name, n in colours.items()}
    tables: list[tuple[str, str, Mapping[str, list[Tag]]]] = [
        ("VPORT", "Viewport", {}),
        ("LTYPE", "Linetype", dict.fromkeys(("ByBlock", "ByLayer", "Continuous"), solid)),
        ("LAYER", "Layer", layers),
        ("STYLE", "TextStyle", {"Standard": plain}),
        ("VIEW", "View", {}),
        ("UCS", "UCS", {}),
        ("APPID", "RegApp", {"ACAD": plain}),
        ("DIMSTYLE", "DimStyle", {"Standard": plain}),
        ("BLOCK_RECORD", "Block", {name: [] for name in _SPACES}),
    ]
    for table in tables:
        yield from _table(*table, handles)


def _blocks(handles: Iterator[str]) -> Iterator[Tag]:
    for name, record in _SPACES.items():
        common: list[Tag] = [(330, record), (100, "AcDbEntity"), (8, "0")]
        yield from [(0, "BLOCK"), (5, next(handles)), *common, (100, "AcDbBlockBegin")]
        yield from [(2, name), (70, 0), (10, 0), (20, 0), (30, 0), (3, name), (1, "")]
        yield from [(0, "ENDBLK"), (5, next(handles)), *common, (100, "AcDbBlockEnd")]


def _dictionaries(root: str, groups: str) -> Iterator[Tag]:
    yield from [(0, "DICTIONARY"), (5, root), (330, 0), (100, "AcDbDictionary")]
    yield from [(3, "ACAD_GROUP"), (350, groups)]
    yield from [(0, "DICTIONARY"), (5, groups), (330, root), (100, "AcDbDictionary")]


def render_dxf(
    layers: Mapping[tuple[str, int], list[Outline]], width: float, height: float
) -> bytes:
    """Returns a DXF file. Each key of `layers` is a name and one of DXF's numbered colours."""
    handles, model = (f"{n:X}" for n in count(len(_SPACES) + 1)), _SPACES["*Model_Space"]
    sections: dict[str, list[Tag]] = {
        "HEADER": [(9, "$ACADVER"), (1, "AC1015"), (9, "$INSUNITS"), (70, _MILLIMETRES)],
        "CLASSES": [],
        "TABLES": list(_tables({"0": 7} | dict(layers.keys()), handles)),
        "BLOCKS": list(_blocks(handles)),
        "ENTITIES": [
            tag
            for (name, colour), outlines in layers.items()
            for outline in outlines
            for tag in _entity(outline, [(8, name), (62, colour)], height, model, handles)
        ],
        "OBJECTS": list(_dictionaries(next(handles), next(handles))),
    }
    sections["HEADER"] += [(9, "$MEASUREMENT"), (70, 1), (9, "$HANDSEED"), (5, next(handles))]
    sections["HEADER"] += [(9, "$LIMMIN"), (10, 0), (20, 0)]
    sections["HEADER"] += [(9, "$LIMMAX"), (10, width), (20, height)]
    tags: list[Tag] = []
    for name, content in sections.items():
        tags += [(0, "SECTION"), (2, name), *content, (0, "ENDSEC")]
    return "".join(f"{code}\n{value}\n" for code, value in [*tags, (0, "EOF")]).encode("ascii")
