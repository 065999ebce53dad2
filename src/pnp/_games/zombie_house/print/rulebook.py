"""The printed rules, their figures and the card reference."""

from collections.abc import Iterable

from pnp._draw.scene import INK, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import arrow, box, path
from pnp._draw.text import Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import picture
from pnp._games.zombie_house.print.cards import card_back, card_face
from pnp._games.zombie_house.print.picture import CARD, CARD_EDGE, CELL, THEME
from pnp._games.zombie_house.print.spinner import spin_table
from pnp._games.zombie_house.print.tokens import plank_face
from pnp._games.zombie_house.rules import facts
from pnp._layouts.grid import Grid
from pnp._press.flow import Setter, stack
from pnp._press.maps import middle

_SCALE = 0.58
_CARD = 16.5  # mm, in the reference
_EXAMPLE = House(
    grid=Grid(5, 2),
    marks="..KKK..KKK",
    rooms=(("K", "kitchen"),),
    doors=((6, 7),),
    windows=((1, 2),),
)


def _on(cell: int, drawing: Drawing) -> Drawing:
    x, y = middle(_EXAMPLE.grid, cell, CELL)
    return placed([drawing], x - CELL * CARD / 2, y - CELL * CARD / 2)


def _figure(
    setter: Setter,
    caption: str,
    walk: list[int],
    things: Iterable[tuple[int, str]],
    extras: Iterable[Drawing] = (),
) -> Block:
    side = CELL * CARD
    items = [*picture.drawn(_EXAMPLE, furnished=False), *extras]
    for cell, art in things:
        if art == "card-back":
            items.append(
                _on(
                    cell,
                    Group([Shape(box(0, 0, side, side, 2), CARD_EDGE, INK, 0.5), card_back(side)]),
                )
            )
        else:
            items.append(_on(cell, Art(art, 0, 0, side, side)))
    points = [middle(_EXAMPLE.grid, cell, CELL) for cell in walk]
    points[0] = (
        points[0][0] * 0.65 + points[1][0] * 0.35,
        points[0][1] * 0.65 + points[1][1] * 0.35,
    )
    items += [
        Shape(path(points[:-1]), None, THEME.accent, 2.2),
        arrow(points[-2], points[-1], THEME.accent, 2.2),
    ]
    size = _EXAMPLE.grid.width * CELL * _SCALE, _EXAMPLE.grid.height * CELL * _SCALE + 2
    return setter.figure(placed(items, 0, 1, _SCALE), *size, setter.words(f"figures.{caption}"))


def legend(setter: Setter) -> Block:
    third = setter.share(3)
    signs = {"wall": picture.wall(), "door": picture.door(), "window": picture.window()}
    figures = (
        third.figure(placed(items, 0, 2.5, 0.7), 21, 11.5, setter.words(f"figures.{name}"))
        for name, items in signs.items()
    )
    return setter.row([(third.width, figure) for figure in figures])


def _reference(setter: Setter, house: House, group: str) -> list[Block]:
    words, side = setter.words, _CARD
    text, entries = setter.at(setter.width - side - 2.5), []
    for card in facts.GROUPS[group]:
        if copies := house.deck[card]:
            kind = "melee" if card in facts.MELEE else "firearm" if card in facts.FIREARMS else card
            entry = words(
                "reference.entry",
                name=words(f"cards.{card}"),
                n=copies,
                text=words(f"reference.{kind}", n=abs(facts.SPEED.get(card, 0))),
            )
            entries.append(
                setter.row(
                    [
                        (side, Block(side, card_face(card, side, words))),
                        (text.width, text.text(entry)),
                    ],
                    2.5,
                    True,
                )
            )
    return [setter.heading(words(f"reference.{group}")), *entries] if entries else []


def write(setter: Setter, house: House) -> list[Block]:
    words = setter.words

    def section(name: str) -> list[Block]:
        first, *rest = words.lines(f"rules.{name}")
        return [
            setter.heading(words(f"rules.{name}-title")),
            setter.text(first),
            *setter.bullets(rest),
        ]

    planks = picture.on_edge(_EXAMPLE, (6, 7), [placed([plank_face(24, 9)], 3, -4.5)])
    cards = words("rules.marked-cells" if house.cards else "rules.any-cells")
    return [
        setter.beside("zombie", 22, words("rules.story")),
        setter.heading(words("rules.setup-title")),
        *setter.steps(words.lines("rules.setup", where=cards)),
        setter.heading(words("rules.spinner-title")),
        stack(
            [
                spin_table(setter.at(size=setter.size - 1), house),
                setter.text(words("rules.die" if house.die() else "game.no-die")),
            ]
        ),
        *section("move"),
        legend(setter),
        _figure(setter, "move", [0, 1, 2, 3, 8], [(0, "nadya"), (4, "hound"), (8, "card-back")]),
        *section("fight"),
        *section("sharing"),
        *section("planks"),
        _figure(setter, "planks", [6, 7, 8, 9], [(5, "zombie-2"), (6, "boris")], [planks]),
        *section("eaten"),
        *section("end"),
        setter.text(words("page.ruling"), size=7.5),
    ]


def reference(setter: Setter, house: House) -> list[Block]:
    words = setter.words
    abilities = (
        words("rules.ability", name=words(f"names.{name}"), text=words(f"abilities.{name}"))
        for name in facts.CHARACTERS
    )
    return [
        setter.heading(words("rules.characters-title")),
        *(
            setter.beside(name, _CARD, text)
            for name, text in zip(facts.CHARACTERS, abilities, strict=True)
        ),
        *(block for group in facts.GROUPS for block in _reference(setter, house, group)),
    ]
