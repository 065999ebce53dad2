"""Sets what each card and each character does, and how the eaten play the monsters."""

from collections.abc import Iterable, Iterator, Sequence

from pnp._draw.scene import Art, Group, placed
from pnp._draw.text import Block
from pnp._games.zombie_house.print.abilities import ability
from pnp._games.zombie_house.print.icons import card_icon, character_icon
from pnp._games.zombie_house.print.rulebook.diagram import whole_card
from pnp._games.zombie_house.print.rulebook.wording import RulesText, passage
from pnp._games.zombie_house.print.variants import name_before_number, name_of, variants
from pnp._games.zombie_house.rules.content import CardType, Kind
from pnp._press.explaining import shout
from pnp._press.flow import Typesetter, stack

_ACROSS = 3
_MOST_TOGETHER = 3  # This many cards that do the same share an entry.
_SHOUTED = (Kind.EXPLOSIVE, Kind.SPECIAL, Kind.HEALING, Kind.BARRICADE)


def _monster(say: RulesText, card: CardType) -> Iterator[str]:
    if say.plays_monsters:
        pace = "fast" if card.steps > 0 else "slow" if card.steps else "steady"
        yield say(f"cards.{pace}", n=abs(card.steps))
    if card.bite > 1 or not say.plays_monsters:
        yield say("cards.bite", n=card.bite)
    if card.beaten_by:
        beater = say.beater_of(card)
        yield say("cards.only", card=say.name(beater)) if beater else say("cards.never")


def _weapon(say: RulesText, card: CardType) -> Iterator[str]:
    beaten = list(filter(card.beats, say.monsters))
    planks = say.of_kind(Kind.BARRICADE) if card.kind is not Kind.SPECIAL else []
    if not beaten:
        yield say("cards.only-breaks", planks=say.names(planks)) if planks else say("cards.useless")
    elif card.sector:
        yield say("cards.strikes", sector=say.words(f"sectors.{card.sector}"))
    elif card.kind is Kind.SPECIAL:
        yield say("cards.special", monsters=say.names(beaten))
    else:
        spared = say.names(monster for monster in say.monsters if monster not in beaten)
        yield say("cards.explosive-but" if spared else "cards.explosive", monsters=spared)
    if not card.sector and (beaten or planks):
        yield say("cards.once")


def about(say: RulesText, card: CardType) -> str:
    """Returns what a card does in this house."""
    if card.kind is Kind.MONSTER:
        return passage(*_monster(say, card))
    if card.group == "weapons":
        return passage(*_weapon(say, card))
    if card.kind is Kind.HEALING:
        in_a_fight = say("cards.last-moment") * bool(say.monsters)
        big_bite = say("cards.from-none") * any(monster.bite > 1 for monster in say.monsters)
        gain = say("cards.healing", n=card.heals)
        return passage(gain, in_a_fight, big_bite, say("cards.once"))
    if card.kind is Kind.BARRICADE:
        return passage(say("cards.barricade"), say("cards.once"))
    return say("cards.escape")


def shout_for(say: RulesText, card: CardType) -> str:
    """Returns the words for using a card. Ours would not suit a card with a name of its own."""
    if card.kind not in _SHOUTED or (card.group == "weapons" and card not in say.weapons):
        return ""
    if not card.name and say.knows(ours := f"shouts.cards.{card.id}"):
        return say(ours)
    return say("shouts.any", card=say.name(card))


def _pictures(say: RulesText, cards: Sequence[CardType], side: float) -> Block:
    if len(cards) == 1:
        return Block(side, whole_card(say.house, cards[0].id, side, say.words))
    small = side * 0.55
    corners = ((0, 0), (side - small, (side - small) / 2), (0, side - small))
    icons = [
        placed([card_icon(say.house, card.id, 0, 0, small, say.words)], x, y)
        for card, (x, y) in zip(cards, corners, strict=False)
    ]
    return Block(side, Group(icons))


def _beside(setter: Typesetter, picture: Block, text: str, shouted: str = "") -> Block:
    rest = setter.at(setter.width - picture.height - 2)
    blocks = [rest.text(text), *([shout(rest, shouted)] if shouted else [])]
    return setter.row([(picture.height, picture), (rest.width, stack(blocks, 0.8))], 2)


def entries(
    setter: Typesetter, say: RulesText, deck: Iterable[CardType], side: float
) -> list[Block]:
    """Sets what these cards do, each beside a picture that is `side` mm wide."""
    alike: dict[tuple[str, str], list[CardType]] = {}
    for card in deck:
        alike.setdefault((about(say, card), shout_for(say, card)), []).append(card)
    blocks = []
    for (text, shouted), same in alike.items():
        for n in range(0, len(same), _MOST_TOGETHER):
            some = same[n : n + _MOST_TOGETHER]
            entry = say("cards.entry", names=say.names(some), text=text)
            blocks.append(_beside(setter, _pictures(say, some, side), entry, shouted))
    return blocks


def cards(setter: Typesetter, say: RulesText, side: float) -> list[Block]:
    """Sets every card of the deck. Those that are played with a shout need wider columns."""
    blocks, small = [], setter.at(size=setter.size - 0.5)
    played = [card for card in say.deck if shout_for(say, card)]
    others = [card for card in say.deck if card not in played]
    for title, deck, across in (("cards.title", others, _ACROSS), ("shouts.title", played, 2)):
        if deck:
            rows = setter.rows(entries(small.share(across), say, deck, side), across)
            blocks += [setter.heading(say(title)), *rows]
    corners = say("cards.corners") * (not say.pencil)
    signs = passage(corners, say("cards.badges") * any(card.is_own for card in say.deck))
    return [*blocks, small.text(signs)] if signs else blocks


def characters(setter: Typesetter, say: RulesText, side: float) -> list[Block]:
    house, words = say.house, say.words
    column = setter.share(_ACROSS).at(size=setter.size - 0.5)

    def entry(who: str) -> Block:
        hearts, *others = variants(house, lambda game: game.hearts_of(who))
        text = say(
            "characters.brief" if others else "characters.entry",
            name=name_before_number(house, who, words),
            hearts=words("words.hearts", n=hearts),
            text=ability(house, who, words),
        )
        return _beside(column, Block(side, character_icon(house, who, 0, 0, side)), text)

    return [
        setter.heading(say("characters.title")),
        *setter.rows([*map(entry, house.cast)], _ACROSS),
    ]


def characters_in_brief(setter: Typesetter, say: RulesText, side: float) -> Block:
    """Sets the characters' abilities, one under another. Their cards show their hearts."""
    house, words = say.house, say.words
    each = (
        say("characters.brief", name=name_of(house, who, words), text=ability(house, who, words))
        for who in house.cast
    )
    picture = Block(side, character_icon(house, house.cast[0], 0, 0, side))
    rest = setter.at(setter.width - side - 2)
    return setter.row([(side, picture), (rest.width, stack(map(rest.text, each), 0))], 2)


def eaten(setter: Typesetter, say: RulesText) -> list[Block]:
    """Sets the rules for playing the monsters, as four steps with a picture each."""
    house, side, column = say.house, setter.size * 1.1, setter.share(2)
    monster = max(say.monsters, key=lambda card: card.steps)
    steps = {
        say("eaten.drop"): Art("eaten", 0, 0, side, side),
        say("eaten.move"): card_icon(house, monster.id, 0, 0, side, say.words),
        say("eaten.way"): Art("step", 0, 0, side, side),
        passage(say("eaten.attack"), say("eaten.win")): Art("teeth", 0, 0, side, side),
    }
    entries = [_beside(column, Block(side, picture), text) for text, picture in steps.items()]
    return [setter.heading(say("eaten.title")), *setter.rows(entries, 2)]
