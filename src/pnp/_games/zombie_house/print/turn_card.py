"""Draws the card that shows a game with lanterns in pictures, for a child who cannot read.

Its rows show a turn, what each spin does against a monster, and what the other cards are for.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp._base.words import Words
from pnp._draw.fonts import UNITS, outlined
from pnp._draw.scene import INK, WHITE, Art, Drawing, Group, Shape, placed
from pnp._draw.shapes import around, arrow, box, disc, line, path
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import icons
from pnp._games.zombie_house.print.card_faces import card_face
from pnp._games.zombie_house.print.cards import card_back
from pnp._games.zombie_house.print.spinner import wheel
from pnp._games.zombie_house.print.style import LAMPLIGHT, PALETTE, SECTOR_COLOURS, frame
from pnp._games.zombie_house.print.variants import spinners
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import CardType, Kind

WIDTH, HEIGHT = 186.0, 72.0
_SIDE = 10.0  # Signs are drawn this tall, and then scaled to fill their row.
_CARD = 19.0  # A card is drawn at this size, at which it has no name.
_MOST_SHOWN = 3  # No more cards than this stand for one kind.
_MARGIN, _GAP, _PAD = 4.5, 1.5, 1.6


class _Sign(NamedTuple):
    drawing: Drawing
    width: float = _SIDE


class _Rule(NamedTuple):
    """Signs that are read in order, on a plate of one colour."""

    signs: Sequence[_Sign]
    colour: str = WHITE

    @property
    def width(self) -> float:
        return sum(sign.width for sign in self.signs) + 2 * _PAD


def _art(name: str, width: float = _SIDE) -> _Sign:
    return _Sign(Art(name, 0, 0, width, _SIDE), width)


def _crossed_out(sign: _Sign) -> _Sign:
    ends = [((1.5, 1.5), (8.5, 8.5)), ((8.5, 1.5), (1.5, 8.5))]
    cross = [segment for pair in ends for segment in path(pair)]
    strokes = Shape(cross, None, WHITE, 1.5), Shape(cross, None, INK, 0.8)
    return _Sign(Group([sign.drawing, *strokes]))


def _beaten(monster: _Sign) -> _Sign:
    return _Sign(Group([monster.drawing, _art("beaten").drawing]))


def _overlapping(signs: Sequence[_Sign], pitch: float) -> _Sign:
    items = [placed([sign.drawing], n * pitch) for n, sign in enumerate(signs)]
    return _Sign(Group(items), _SIDE + pitch * (len(signs) - 1))


class _Signs:
    """Makes the signs for one house. Arrows point along the reading direction."""

    def __init__(self, house: House, words: Words) -> None:
        self.house, self.words = house, words
        tail, tip = ((self._along(x, 5.4), _SIDE / 2) for x in (0.8, 4.6))
        self.then = _Sign(arrow(tail, tip, INK, 0.6), 5.4)
        self.plus = _Sign(icons.plus(2, _SIDE / 2, 2.6), 4)
        self.either = _Sign(line((1.7, 1.5), (0.3, 8.5), INK, 0.5), 2)
        self.wheel = _Sign(wheel(spinners(house, words)[0][0], words, _SIDE))
        self.cast = [_Sign(icons.character_icon(house, who, 0, 0, _SIDE)) for who in house.cast]

    def _along(self, distance: float, width: float) -> float:
        """Returns the x that lies this far along the reading direction in a sign."""
        return width - distance if self.words.rtl else distance

    def icon(self, card: CardType) -> _Sign:
        return _Sign(icons.card_icon(self.house, card.id, 0, 0, _SIDE, self.words))

    def card(self, card: CardType | None = None) -> _Sign:
        games = map(self.house.for_players, self.house.player_counts)
        game = max(games, key=lambda each: each.lanterns)  # Its monsters have no speed to print.
        drawn = card_face(game, card.id, _CARD, self.words) if card else card_back(_CARD)
        face = placed([drawn], scale=_SIDE / _CARD)
        return _Sign(Group([Shape(box(0, 0, _SIDE, _SIDE, 0.8), WHITE, INK, 0.15), face]))

    def number(self, n: int) -> _Sign:
        """Returns a step's number as a picture, which shrinks with its row."""
        digits, width = outlined(self.words.number(n), "display", rtl=False)
        scale = 5 / UNITS
        return _Sign(
            placed([Shape(digits, PALETTE.accent)], 2.2 - width * scale / 2, 6.7, scale), 4.5
        )

    def sector(self, sector: str) -> _Sign:
        return _Sign(icons.sector_icon(sector, 0, 0, _SIDE, WHITE))

    def again(self) -> _Sign:
        """Returns the wheel with an arrow round it."""
        arc = [around(5, 5, 4.5, angle) for angle in range(20, 300, 10)]
        small = placed([self.wheel.drawing], 1.4, 1.4, 0.72)
        tip = arrow(arc[-1], around(5, 5, 4.7, 335), INK, 0.6)
        return _Sign(Group([small, Shape(path(arc), None, INK, 0.6), tip]))

    def spun(self, sector: str) -> _Sign:
        """Returns a sector with its dots."""
        picture = icons.sector_icon(sector, 1.6, 0, 6.8)
        return _Sign(Group([picture, icons.dots(facts.STEPS[sector], 5, 8.6, 2.2)]))

    def walk(self, steps: int) -> _Sign:
        """Returns a character before a row of cells, each with a dot."""
        cell, start = 5.0, 8.0
        width = start + steps * cell
        left = width - 9 if self.words.rtl else -1
        items: list[Drawing] = [placed([self.cast[0].drawing], left)]
        for n in range(steps):
            x = self._along(start + (n + 0.5) * cell, width)
            square = Shape(box(x - cell / 2, 4.6, cell, cell), WHITE, INK, 0.2)
            items += [square, Shape(disc(x, 7.1, 0.9), INK), Art("step", x - 2, 0.2, 4, 4)]
        return _Sign(Group(items), width)


def _turn(signs: _Signs) -> Iterator[_Rule]:
    house, sector = signs.house, facts.SECTORS[2]
    yield _Rule([signs.wheel, signs.then, signs.spun(sector)], PALETTE.tint)
    yield _Rule([signs.walk(facts.STEPS[sector])], PALETTE.tint)
    for thing in [card for card in house.in_deck() if card.kind is not Kind.MONSTER][:1]:
        kept = _overlapping([signs.cast[0], signs.card(thing)], 8.5)
        yield _Rule([signs.card(), signs.then, kept], PALETTE.tint)
    for monster in house.in_deck(Kind.MONSTER)[:1]:
        met = [signs.card(monster), signs.plus, signs.wheel]
        yield _Rule([signs.card(), signs.then, *met], PALETTE.tint)


def _meeting(signs: _Signs) -> Iterator[_Rule]:
    if not (monsters := signs.house.in_deck(Kind.MONSTER)):
        return
    foe = min(monsters, key=lambda monster: bool(monster.beaten_by))
    yield _Rule([signs.card(foe), signs.then], PALETTE.tint)
    results = {
        "runner": [signs.again(), _art("step", 7)],
        "teeth": [_art("lost-heart"), signs.again()],
    }
    for sector in facts.SECTORS:
        weapons = [w for w in signs.house.weapons_in_play() if w.sector == sector and w.beats(foe)]
        shown = [signs.sector(sector)]
        if weapons:
            held = [sign for w in weapons[:_MOST_SHOWN] for sign in (signs.either, signs.icon(w))]
            shown += [signs.plus, *held[1:], signs.then, _beaten(signs.icon(foe))]
        else:
            shown += [signs.then, *results.get(sector, [signs.again()])]
        yield _Rule(shown, SECTOR_COLOURS[sector])


def _other_rules(signs: _Signs) -> Iterator[_Rule]:
    house, monsters = signs.house, signs.house.in_deck(Kind.MONSTER)
    for card in house.in_deck(Kind.HEALING)[:1]:
        hearts = _Sign(icons.countable("heart", card.heals, 0, 0, _SIDE, _SIDE))
        yield _Rule([signs.icon(card), signs.then, hearts])
    spent = [(w, m) for w in house.weapons_in_play() for m in monsters if w.beats(m)]
    for kind in (Kind.EXPLOSIVE, Kind.SPECIAL):
        for weapon, monster in [pair for pair in spent if pair[0].kind is kind][:1]:
            yield _Rule([signs.icon(weapon), signs.then, _beaten(signs.icon(monster))])
    if monsters:
        hearts = _Sign(icons.countable("heart", facts.HEARTS, 0, 0, _SIDE, _SIDE))
        lost = [_crossed_out(_art("lantern")), signs.plus, _art("car", 14), hearts]
        yield _Rule([_crossed_out(hearts), signs.then, *lost])
    needed = _overlapping([*map(signs.icon, house.in_deck(Kind.ESCAPE))], 7.5)
    aboard = [signs.plus, _overlapping(signs.cast, 4.6), signs.then, _art("truck-side", 16)]
    yield _Rule([needed, *aboard], LAMPLIGHT)


def _row(rules: Sequence[_Rule], y: float, height: float, rtl: bool) -> Iterator[Drawing]:
    """Draws rules side by side across the card, with their signs as large as fits."""
    room, needed = WIDTH - 2 * _MARGIN - _GAP * (len(rules) - 1), sum(r.width for r in rules)
    scale, start = min(room / needed, (height - 3) / _SIDE), _MARGIN

    def left(start: float, width: float) -> float:
        return WIDTH - start - width if rtl else start

    for rule in rules:
        width = rule.width * room / needed
        yield Shape(box(left(start, width), y, width, height, 2), rule.colour, PALETTE.dark, 0.3)
        at = start + (width - (rule.width - 2 * _PAD) * scale) / 2
        for sign in rule.signs:
            top = y + (height - _SIDE * scale) / 2
            yield placed([sign.drawing], left(at, sign.width * scale), top, scale)
            at += sign.width * scale
        start += width + _GAP


def turn_card(house: House, words: Words) -> Drawing:
    signs = _Signs(house, words)
    turn = [r._replace(signs=[signs.number(n), *r.signs]) for n, r in enumerate(_turn(signs), 1)]
    rows = [rules for rules in (turn, [*_meeting(signs)], [*_other_rules(signs)]) if rules]
    pitch = (HEIGHT - 2 * _MARGIN + _GAP) / len(rows)
    items = [frame(box(2.5, 2.5, WIDTH - 5, HEIGHT - 5, 3), PALETTE.dark, 0.7)]
    for n, rules in enumerate(rows):
        items += _row(rules, _MARGIN + n * pitch, pitch - _GAP, words.rtl)
    return Group(items)
