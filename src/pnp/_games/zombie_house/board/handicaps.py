"""Works out the steps of the handicap ladder for one house, and what they change.

A handicap names `hearts`, `lanterns` or `deck/CARD`.
"""

from pnp._base.words import Words
from pnp._games.handicaps import Handicap, within
from pnp._games.zombie_house.board.layout import COPIES, DECK, HEARTS, House
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.content import Kind
from pnp._play.records import word_in

# Each step gives the whole change to everyone's hearts, and the share that is taken out of the
# deck's commonest card of one kind.
_STEPS = {
    "survivors": (Kind.MONSTER, ((0, 0.3), (1, 0.3), (1, 0.6), (2, 0.6))),
    "monsters": (Kind.HEALING, ((0, 0.5), (0, 1), (-1, 1), (-2, 1))),
}
_LANTERN_STEPS = {"survivors": (1, 2, 3), "monsters": (-1, -2, -3)}


def ladder(layout: House, side: str) -> list[Handicap]:
    games = [layout.for_players(players) for players in layout.player_counts]
    if layout.has_lanterns:
        return [
            {"lanterns": n}
            for n in _LANTERN_STEPS[side]
            if all(game.lanterns + n in facts.LANTERNS for game in games)
        ]
    kind, changes = _STEPS[side]
    copies = {card.id: min(game.deck[card.id] for game in games) for card in layout.in_deck(kind)}
    card = max(copies, key=copies.__getitem__, default="")
    usual_hearts = min(game.hearts for game in games)
    steps: list[Handicap] = []
    for hearts, share in changes:
        whole = {
            DECK + card: -round(share * copies.get(card, 0)),
            "hearts": max(hearts, HEARTS[0] - usual_hearts),
        }
        if (step := {what: n for what, n in whole.items() if n}) and step not in steps:
            steps.append(step)
    return steps


def handicapped(layout: House, players: int, handicap: Handicap) -> House:
    game = layout.for_players(players)
    limits = {DECK + card: COPIES for card in game.card_types}
    limits |= {"lanterns": facts.LANTERNS} if game.lanterns else {}
    for what, n in handicap.items():
        if what in limits:
            game = game.with_rule(what, within(limits[what], game.rule(what, players) + n))
        elif word_in(what, ("hearts", *limits)) == "hearts":
            for who in game.cast:
                hearts = within(HEARTS, game.hearts_of(who) + n)
                game = game.with_character(game.character(who)._replace(hearts=hearts))
    return game


def in_words(layout: House, handicap: Handicap, words: Words) -> str:
    def change(what: str, n: int) -> str:
        if card := layout.card_types.get(what.removeprefix(DECK) if DECK in what else ""):
            return words("handicap.fewer-cards", n=-n, card=words.say(card.called))
        return words(f"handicap.{'more' if n > 0 else 'fewer'}-{what}", n=abs(n))

    return words.listed([change(what, n) for what, n in handicap.items()])
