"""Says how the pieces are put together, and which of them things from home can replace."""

from pnp._base.words import Words
from pnp._games.zombie_house.board.layout import House
from pnp._games.zombie_house.print import die, spinner
from pnp._games.zombie_house.print.storeys import storeys
from pnp._games.zombie_house.print.variants import describe
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import Kind
from pnp._press.kit import Step


def steps(house: House, words: Words) -> list[Step]:
    about_die = describe(
        house, words, lambda each: words("game.die" if each.die() else "game.no-die")
    )
    has_die = any(house.for_players(players).die() for players in house.player_counts)
    return [
        *[Step("board", words("game.storeys"))] * (len(storeys(house)) > 1),
        Step("pawn", words("cover.pawns")),
        Step("spinner", words("game.spinner"), spinner.mounting_figure, words("game.pin")),
        Step("die" if has_die else "spinner", about_die),
    ]


def _ordinary_die(house: House, words: Words) -> str:
    if not house.die():
        return ""
    rolls = [
        words("household.roll", rolls=die.rolls(house, sector), sector=words(f"sectors.{sector}"))
        for sector in facts.SECTORS
    ]
    return words("household.spinner", rolls=rolls)


def household(house: House, words: Words) -> dict[str, str]:
    tokens = [words("household.hearts")]
    tokens += [words("household.lanterns")] * house.has_lanterns
    tokens += [words("household.planks")] * bool(house.in_deck(Kind.BARRICADE))
    sentences = {
        "pawns": words("household.pawns"),
        "tokens": words("household.tokens", things=tokens),
        "spinner": describe(house, words, lambda each: _ordinary_die(each, words)),
    }
    return {part: sentence for part, sentence in sentences.items() if sentence}
