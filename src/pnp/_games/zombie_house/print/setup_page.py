"""Draws the set-up map, with a list of what this house needs."""

from pnp._base.words import Words
from pnp._draw.bidi import set_apart
from pnp._draw.text import SMALLEST, Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.board_parts import map_of, warnings
from pnp._games.zombie_house.print.figures import legend
from pnp._games.zombie_house.print.picture import CardMarks
from pnp._games.zombie_house.print.variants import describe, name_before_number, variants
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import TableCell, Typesetter, stack
from pnp._press.maps import cell_to_fit, map_size

Counts = list[tuple[str, list[int]]]  # Each is a name, and its count for each number of players.

_MOST_ROWS = 14
_LEAST_MAP, _LEAST_CELL = 70.0, 5.5  # mm


def _counts(house: House, words: Words) -> tuple[Counts, Counts]:
    """Returns the counts of the cards, and those of the characters' hearts."""
    houses = [house.for_players(players) for players in house.player_counts]
    cards = [
        (set_apart(words.say(c.called), words.rtl), [h.deck[c.id] for h in houses])
        for c in house.in_deck()
    ]
    hearts = [
        (name_before_number(house, c, words), [h.hearts_of(c) for h in houses]) for c in house.cast
    ]
    return cards, hearts


def _listed(counts: Counts, words: Words) -> str:
    """Lists the counts that are the same for every number of players."""
    fixed = [words("setup.copies", name=name, n=n[0]) for name, n in counts if len(set(n)) == 1]
    if len(fixed) == len(counts):
        return words.series(fixed)
    return words("setup.rest-in-table" if fixed else "setup.all-in-table", counts=fixed)


def _by_players(setter: Typesetter, players: range, cards: Counts, hearts: Counts) -> list[Block]:
    """Sets a table of the counts that depend on the number of players. A long one has two parts."""
    words = setter.words
    total = [sum(column) for column in zip(*(numbers for _, numbers in cards), strict=True)]
    counts = [*cards, (words("setup.all-cards"), total)]
    counts += [(words("setup.hearts-of", name=name), numbers) for name, numbers in hearts]
    rows: list[list[TableCell]] = [
        [name, *map(words.number, numbers)] for name, numbers in counts if len(set(numbers)) > 1
    ]
    head: list[TableCell] = [words("setup.players"), *map(words.number, players)]
    half = (len(rows) + 1) // 2
    parts = [rows] if len(rows) <= _MOST_ROWS else [rows[:half], rows[half:]]
    return [setter.table([head, *part], (5, *[1] * len(players)), 0.3) for part in parts if part]


def _house_rules(house: House, words: Words) -> list[str]:
    """Words the house rules that differ from the usual ones."""

    def moves(each: House) -> str:
        return "" if each.moves == facts.MOVES[0] else words(f"setup.{each.moves}")

    def weapons(each: House) -> str:
        return "" if each.weapons == facts.WEAPON_USE[0] else words(f"setup.{each.weapons}")

    def spinner(each: House) -> str:
        weights = zip(facts.SECTORS, each.weights, strict=True)
        shares = _listed([(words(f"sectors.{sector}"), [n]) for sector, n in weights], words)
        return "" if each.weights == facts.WEIGHTS else words("setup.spinner", shares=shares)

    def lanterns(each: House) -> str:
        return words("setup.lanterns", n=each.lanterns) if each.lanterns else ""

    return [describe(house, words, rule) for rule in (lanterns, moves, weapons, spinner)]


def _map(setter: Typesetter, height: float, house: House) -> Block:
    grid = house.grid
    cell = min(24, cell_to_fit(grid, setter.width * 0.92, height))
    setter.warnings.extend(warnings(house, cell))
    plan = map_of(house, cell, setter.words, CardMarks.BOLD)
    return setter.figure(plan, *map_size(grid, cell))


def _key(setter: Typesetter, house: House) -> Block:
    """Sets the text under the map: the deck, the hearts, the house rules and the legend."""
    words, half = setter.words, setter.share(2)
    cards, hearts = _counts(house, words)
    where = words("setup.marked" if house.cards else "setup.unmarked")
    truck_is_empty = set(house.exit).isdisjoint(house.cards or ())
    surprise = words("setup.truck-card") * (truck_is_empty and not house.has_lanterns)
    needs = [
        words("setup.deck", cards=_listed(cards, words)),
        " ".join(filter(None, (where, surprise))),
        words("setup.hearts", hearts=_listed(hearts, words)),
        *_house_rules(house, words),
    ]
    if house.cards and len(variants(house, lambda each: sum(each.deck.values()))) > 1:
        needs.insert(2, words("setup.spare-cells"))
    if any(len(set(numbers)) > 1 for _, numbers in cards):
        needs.insert(1, words("setup.spare-cards"))
    tables = _by_players(half, house.player_counts, cards, hearts)
    beside = [legend(half, house), half.text(words("setup.scenery")), *tables[-1:]]
    columns = (stack([*half.bullets(filter(None, needs)), *tables[:-1]]), stack(beside, 2))
    return setter.row([(half.width, column) for column in columns])


def _least_map(house: House) -> float:
    return max(_LEAST_MAP, map_size(house.grid, _LEAST_CELL)[1])


def room_for_notes(setter: Typesetter, height: float, house: House) -> float:
    """Returns the most height that notes can take, and still leave a map that can be read."""
    return height - _key(setter.at(size=SMALLEST), house).height - _least_map(house)


def parts(setter: Typesetter, height: float, house: House, notes: list[Block]) -> list[Block]:
    """Sets the map, its text and the notes. The first block is a page, and any others follow it.

    The text shrinks before the map does. What would leave the map too small goes on the next page.
    """
    room = room_for_notes(setter, height, house)
    if room < 0:
        return [_map(setter, height, house), _key(setter.at(size=8), house), *notes]
    here, later = (notes, []) if stack(notes, 3).height <= room else ([], notes)
    for size in (9.5, 9, 8, SMALLEST):
        below = stack([_key(setter.at(size=size), house), *here], 3)
        if below.height < height * 0.42:
            break
    return [stack([_map(setter, height - below.height - 4, house), below], 4), *later]


def book_entry(setter: Typesetter, height: float, layout: House) -> list[Block]:
    """Returns the whole plan with its cell names, and what this house needs."""
    return parts(setter, height, layout, [])
