"""Words the facts that differ from house to house, or with the number of players."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from pnp._base.words import Words
from pnp._draw.bidi import set_apart
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.rules.content import Kind

T = TypeVar("T", bound=Hashable)


def variants(house: House, of: Callable[[House], T]) -> dict[T, list[int]]:
    """Maps each value that `of` takes to the numbers of players for which it takes that value."""
    found: dict[T, list[int]] = {}
    for players in house.player_counts:
        found.setdefault(of(house.for_players(players)), []).append(players)
    return found


def _numbers(players: list[int], words: Words) -> str:
    return words.listed(list(map(words.number, players)), "or")


def only_with(house: House, players: list[int], words: Words) -> str:
    """Returns a phrase such as "with 2 or 3 players", or '' if it would name every number."""
    if len(players) == len(house.player_counts):
        return ""
    return words("words.with", players=_numbers(players, words))


def describe(house: House, words: Words, sentence: Callable[[House], str]) -> str:
    """Returns the text from `sentence`, repeated for each number of players that changes it."""
    texts = variants(house, sentence)
    if len(texts) == 1:
        return next(iter(texts))
    return " ".join(
        words("words.variant", players=_numbers(players, words), text=text)
        for text, players in texts.items()
        if text
    )


def describe_amount(house: House, words: Words, count: Callable[[House], str]) -> str:
    """Words an amount for use within a sentence, with the numbers of players if it varies."""
    amounts = variants(house, count).items()
    phrases = (f"{text} {only_with(house, players, words)}".strip() for text, players in amounts)
    return words("words.and").join(phrases)


def spinners(house: House, words: Words) -> list[tuple[House, str]]:
    """Returns a house for each distinct wheel, with the phrase that says for how many players."""
    wheels = variants(house, lambda each: each.weights).values()
    return [(house.for_players(counts[0]), only_with(house, counts, words)) for counts in wheels]


def lantern_counts(house: House) -> set[int]:
    return {house.for_players(players).lanterns for players in house.player_counts}


def monsters_move(house: House) -> bool:
    """Returns whether anyone can come to play the monsters, with some number of players."""
    return 0 in lantern_counts(house) and bool(house.in_deck(Kind.MONSTER))


def name_of(house: House, character: str, words: Words) -> str:
    """Returns the name that the layout gives a character, or else its usual name."""
    return words.say(house.character_types[character].called)


def name_before_number(house: House, character: str, words: Words) -> str:
    return set_apart(name_of(house, character, words), words.rtl)


def with_blurb(words: Words, house: House) -> Words:
    """Returns the words with the arguments that the game's blurb needs."""
    fewest, *others = house.player_counts
    return words.given(
        player_counts=words("words.range", fewest=fewest, most=others[-1]) if others else fewest,
        about=words("about.lanterns" if house.has_lanterns else "about.published"),
    )
