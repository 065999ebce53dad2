"""Knows what one house's rules have to teach, and looks up their sentences."""

from collections.abc import Callable, Iterable

from pnp._base.words import Words
from pnp._draw.bidi import set_apart
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print.variants import describe, monsters_move
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import CardType, Kind, of_kind

MOST_NAMED = 5  # A sentence names no more cards than this.
_SHORT_GAME = 24  # With lanterns and at most this many cards, the rules are one page.


class RulesText:
    """The sentences of one house's rules. Call it with an id from the `rulebook` section.

    The quick kit is played with a `pencil` and a die. Its own section of the catalogue then
    replaces the entries that speak of pieces.
    """

    def __init__(self, house: House, words: Words, pencil: bool = False) -> None:
        self.house, self.pencil, self.words = house, pencil, words
        self.words = words.given(
            spin=self("spin"),
            Spin=self("spin-first"),
            hidden=self("hidden"),
            **{sector: words(f"sectors.{sector}") for sector in facts.SECTORS},
        )
        self.deck = house.in_deck()
        self.monsters = self.of_kind(Kind.MONSTER)
        # A weapon that beats none of this deck's monsters plays no part in a fight.
        self.weapons = [w for w in house.weapons_in_play() if any(map(w.beats, self.monsters))]
        self.plays_monsters = monsters_move(house)
        self.is_short = house.has_lanterns and house.largest_deck() <= _SHORT_GAME

    def _full_id(self, id: str) -> str:
        replaced = self.pencil and self.words.knows(f"pencil.{id}")
        return f"pencil.{id}" if replaced else f"rulebook.{id}"

    def __call__(self, id: str, /, **arguments: object) -> str:
        return self.words(self._full_id(id), **arguments)

    def knows(self, id: str) -> bool:
        return self.words.knows(self._full_id(id))

    def lines(self, id: str, /, **arguments: object) -> list[str]:
        return self.words.lines(self._full_id(id), **arguments)

    def for_each_game(self, sentence: Callable[[House], str]) -> str:
        """Returns a sentence, repeated for each number of players that changes it."""
        return describe(self.house, self.words, sentence)

    def of_kind(self, *kinds: Kind) -> list[CardType]:
        return of_kind(self.deck, *kinds)

    def name(self, card: CardType) -> str:
        return set_apart(self.words.say(card.called), self.words.rtl)

    def names(self, cards: Iterable[CardType]) -> list[str]:
        return list(map(self.name, cards))

    def beater_of(self, monster: CardType) -> CardType | None:
        """Returns the one card that beats this monster, if it names one that is in play."""
        return next((card for card in self.weapons if card.id == monster.beaten_by), None)


def passage(*texts: str) -> str:
    """Joins the texts that are not empty into one paragraph."""
    return " ".join(filter(None, texts))
