"""The printed rules, and the page with the example round and the cards."""

from pnp._draw.scene import Art, Drawing, Group
from pnp._draw.text import SMALLEST, Block
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.cards import card_face
from pnp._games.zombie_house.print.characters import ability
from pnp._games.zombie_house.print.example import example
from pnp._games.zombie_house.print.figures import fight_chart, legend
from pnp._games.zombie_house.print.spinner import spin_table
from pnp._games.zombie_house.print.variants import most_copies, name_of, spinners, told
from pnp._games.zombie_house.rules import facts
from pnp._press.flow import Setter, stack


def _characters(setter: Setter, house: House) -> list[Block]:
    words = setter.words

    def entry(character: str) -> str:
        return words(
            "rules.character",
            name=name_of(house, character, words),
            text=ability(house, character, words),
            hearts=told(house, words, lambda h: words("words.hearts", n=h.hearts_of(character))),
        )

    return [setter.beside(name, setter.size, entry(name)) for name in facts.CHARACTERS]


def _spin_tables(setter: Setter, house: House) -> list[Block]:
    small, blocks = setter.at(size=setter.size - 1), []
    for each, for_whom in spinners(house, setter.words):
        title = [small.text(for_whom, weight="bold")] if for_whom else []
        blocks.append(stack([*title, spin_table(small, each, 6)]))
    return blocks


def write(setter: Setter, house: House) -> list[Block]:
    words = setter.words
    values = {
        "way": told(house, words, lambda each: words(f"rules.{each.moves}")),
        "weapon": told(house, words, lambda each: words(f"rules.{each.weapons}")),
        "deck": told(house, words, lambda each: words("pieces.cards", n=sum(each.deck.values()))),
        "die": told(house, words, lambda each: words("rules.die") if each.die() else ""),
        "where": words("rules.marked-cells" if house.cards else "rules.any-cells"),
    }

    def heading(name: str) -> Block:
        return setter.heading(words(f"rules.{name}-title"))

    def section(name: str, *figures: Block) -> list[Block]:
        first, *rest = words.lines(f"rules.{name}", **values)
        return [heading(name), stack([setter.text(first), *figures], 2), *setter.bullets(rest)]

    has_card_on_truck = not set(house.exit).isdisjoint(house.cards or ())
    setting_up = words.lines("rules.setup", **values)
    if not has_card_on_truck:
        setting_up.insert(-1, words("rules.truck-card"))
    return [
        setter.beside("truck-side", 24, words("rules.story")),
        heading("setup"),
        *setter.steps(setting_up),
        heading("characters"),
        stack(_characters(setter, house), 0.8),
        heading("turn"),
        *setter.steps(words.lines("rules.turn", **values)),
        *_spin_tables(setter, house),
        *section("move", legend(setter)),
        *section("find"),
        *section("fight", fight_chart(setter)),
        *section("sharing"),
        *section("planks"),
        *section("eaten"),
        *section("end"),
        setter.text(f"{words('page.ruling')} {words('rules.readings')}", size=7.5),
    ]


def _sorts(house: House) -> dict[str, list[str]]:
    """The cards in the deck, under the key of what is said about them."""
    sorts: dict[str, list[str]] = {}
    for card, copies in most_copies(house).items():
        if copies:
            sort = "melee" if card in facts.MELEE else "firearm" if card in facts.FIREARMS else card
            sorts.setdefault(sort, []).append(card)
    return sorts


def _entry(setter: Setter, house: House, sort: str, cards: list[str], side: float) -> Block:
    words, copies = setter.words, most_copies(house)
    names = [words("reference.name", name=words(f"cards.{c}"), n=copies[c]) for c in cards]
    about = words(f"reference.{sort}", n=abs(facts.SPEED.get(sort, 0)))
    face: Drawing = card_face(cards[0], side, words)
    if cards[1:]:
        small = side / 2
        corners = ((0, 0), (small, small / 2), (0, small))
        face = Group(
            [Art(c, x, y, small, small) for c, (x, y) in zip(cards, corners, strict=False)]
        )
    text = setter.at(setter.width - side - 2)
    entry = text.text(words("reference.entry", names=words.series(names), text=about))
    return setter.row([(side, Block(side, face)), (text.width, entry)], 2, middle=True)


def _reference(setter: Setter, house: House, side: float) -> Block:
    third = setter.share(3)
    entries = [_entry(third, house, *sort, side) for sort in _sorts(house).items()]
    rows = [entries[n : n + 3] for n in range(0, len(entries), 3)]
    return stack([setter.row([(third.width, e) for e in row], middle=True) for row in rows], 2)


def example_and_cards(setter: Setter, height: float, house: House) -> list[Drawing]:
    setter = setter.at(size=9.5)
    while True:
        size = setter.size
        heading = setter.heading(setter.words("reference.title"))
        cards = _reference(setter.at(size=size - 0.5), house, size * 1.7)
        page = stack([example(setter, house, min(13.4, size * 1.42)), heading, cards], 2.5)
        if page.height <= height or size == SMALLEST:
            return [page.drawing]
        setter = setter.at(size=size - 0.5)
