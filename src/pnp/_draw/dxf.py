"""Outlines as a DXF file (R12, in mm), which the free Silhouette Studio opens."""

from collections.abc import Iterator, Mapping

from pnp._draw.scene import Outline
from pnp._draw.shapes import Point

_STEPS = 16  # to a curve: a quarter of a 100 mm circle strays by 0.06 mm

Tag = tuple[int, object]


def _points(outline: Outline) -> list[Point]:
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


def _entity(outline: Outline, layer: list[Tag], height: float) -> Iterator[Tag]:
    points = [(x, round(height - y, 3)) for x, y in _points(outline)]  # DXF's y runs upwards
    if len(points) == 2:
        yield from [
            (0, "LINE"),
            *layer,
            *zip((10, 20, 11, 21), (*points[0], *points[1]), strict=True),
        ]
        return
    closed = int(outline[-1][0] == "Z")
    yield from [(0, "POLYLINE"), *layer, (66, 1), (10, 0), (20, 0), (70, closed)]
    for x, y in points:
        yield from [(0, "VERTEX"), layer[0], (10, x), (20, y)]
    yield (0, "SEQEND")


def render_dxf(
    layers: Mapping[tuple[str, int], list[Outline]], width: float, height: float
) -> bytes:
    """Each layer has a name and one of DXF's numbered colours. Each outline is a single stroke."""
    tags: list[Tag] = [(0, "SECTION"), (2, "HEADER"), (9, "$ACADVER"), (1, "AC1009")]
    tags += [(9, "$INSUNITS"), (70, 4), (9, "$LIMMIN"), (10, 0), (20, 0)]
    tags += [
        (9, "$LIMMAX"),
        (10, width),
        (20, height),
        (0, "ENDSEC"),
        (0, "SECTION"),
        (2, "ENTITIES"),
    ]
    for (name, colour), outlines in layers.items():
        for outline in outlines:
            tags += _entity(outline, [(8, name), (62, colour)], height)
    tags += [(0, "ENDSEC"), (0, "EOF")]
    return "".join(f"{code}\r\n{value}\r\n" for code, value in tags).encode("ascii")
