"""The cover: what is in the kit, what goes on card, and how to put it together."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pnp._draw.scene import INK, WHITE, Drawing, Group, Shape, placed, trimmings
from pnp._draw.shapes import box, disc
from pnp._draw.text import SMALLEST, Block, fitted
from pnp._press.flow import GUTTER, Setter, stack
from pnp._press.kit import Kit
from pnp._press.paper import Paper
from pnp._press.words import Words

_BANNER = 90.0  # at least


class Entry(NamedTuple):
    title: str
    stock: str
    pages: Sequence[int]


def _in_ranges(pages: Sequence[int], words: Words) -> str:
    runs = groupby(enumerate(sorted(set(pages))), key=lambda pair: pair[1] - pair[0])
    spans = [[page for _, page in run] for _, run in runs]
    return words.series(
        [
            words("cover.range", first=s[0], last=s[-1]) if s[1:] else words.number(s[0])
            for s in spans
        ]
    )


def _banner(kit: Kit, setter: Setter, height: float) -> Drawing:
    width, theme = setter.width, kit.theme
    stars = (
        disc(5 + n * 61.8 % (width - 10), 32 + n * n * 7.3 % (height * 0.35), 0.25 + n % 3 * 0.15)
        for n in range(40)
    )
    scene = min(height - 31, width * 0.38)
    title = setter.fit(
        setter.words("game.title"),
        6,
        3,
        width - 12,
        19,
        size=42,
        weight="display",
        colour="#ffe08a",
        align="middle",
    )
    name = " | ".join(filter(None, (kit.name, kit.author)))
    return Group(
        [
            Shape(box(0, 0, width, height, 3), theme.dark, INK, 0.4),
            trimmings(Shape(star, theme.tint) for star in stars),
            placed([kit.cover(2 * scene, scene)], width / 2 - scene, height - scene - 1),
            title,
            fitted(
                name,
                6,
                21,
                width - 12,
                9,
                setter.own_style(name, size=15, weight="display", colour=WHITE, align="middle"),
            ),
        ]
    )


def _guide(kit: Kit, paper: Paper, entries: Sequence[Entry], setter: Setter) -> Block:
    words, options = setter.words, paper.options
    first, second = setter.at(setter.width * 0.46), setter.at(setter.width * 0.54 - GUTTER)
    rows = [
        [entry.title, _in_ranges(entry.pages, words), words(f"cover.{entry.stock}")]
        for entry in entries
    ]
    steps = [words("cover.print", paper=options.paper.title())]
    if options.duplex:
        steps.append(words("cover.duplex", flip=words(f"footer.flip-{options.flip}")))
    if card := [page for entry in entries if entry.stock == "card" for page in entry.pages]:
        steps.append(
            words("cover.split")
            if options.split
            else words("cover.on-card", pages=_in_ranges(card, words))
        )
    if options.backs == "fold" and any(
        piece.back for batch in kit.batches for piece in batch.pieces
    ):
        steps.append(words("cover.fold"))
    steps += [words("cover.glue"), words("cover.cut"), *kit.assembly]
    contents = [
        first.heading(words("cover.contents")),
        first.table([words.lines("cover.columns"), *rows], (5.6, 1.8, 1.9), 0.55),
        kit.figure(first),
    ]
    making = [second.heading(words("cover.making")), *second.steps(steps)]
    return stack(
        [
            setter.text(words("game.blurb"), align="middle", size=setter.size + 1),
            setter.row([(first.width, stack(contents, 2)), (second.width, stack(making))]),
            setter.text(words("game.credit"), size=SMALLEST, align="middle"),
        ],
        3,
    )


def cover(kit: Kit, paper: Paper, entries: Sequence[Entry]) -> Drawing:
    setter, room = paper.setter.at(size=10.5), paper.full_height - 4
    while (
        guide := _guide(kit, paper, entries, setter)
    ).height > room - _BANNER and setter.size > SMALLEST:
        setter = setter.at(size=setter.size - 0.5)
    banner = min(room - guide.height, 124)
    return Group([_banner(kit, setter, banner), placed([guide.drawing], 0, banner + 4)])
