"""Works out which steps of the handicap ladder apply to one castle, and what they change."""

from pnp._base.words import Words
from pnp._games.handicaps import Handicap, within
from pnp._games.vampire_radar.board.layout import HOUSE_RULES, Board
from pnp._games.vampire_radar.rules import facts
from pnp._play.records import word_in

_CHANGES = ("bullets", "bats")


def ladder(layout: Board, side: str) -> list[Handicap]:
    games = [layout.for_players(players) for players in facts.PLAYERS]
    return [
        {what: n for what, n in zip(_CHANGES, (bullets, bats), strict=True) if n}
        for bullets, bats in facts.HANDICAPS[side]
        if all(game.bullets + bullets >= 0 and game.life + bats > 0 for game in games)
    ]


def handicapped(layout: Board, players: int, handicap: Handicap) -> Board:
    changes = {word_in(what, _CHANGES): n for what, n in handicap.items()}
    game, bats = layout.for_players(players), changes.get("bats", 0)
    rules = {
        "bullets": game.bullets + changes.get("bullets", 0),
        "life": game.life + bats,
        "max-life": game.max_life(players) + bats,
    }
    return game.with_rules({rule: within(HOUSE_RULES[rule], n) for rule, n in rules.items()})


def in_words(layout: Board, handicap: Handicap, words: Words) -> str:
    return words.listed(
        [
            words(f"handicap.{'more' if n > 0 else 'fewer'}-{what}", n=abs(n))
            for what, n in handicap.items()
        ]
    )
