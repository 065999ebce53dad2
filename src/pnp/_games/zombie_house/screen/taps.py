"""Works out what to ask the seat to act, and which taps choose each legal action."""

from collections import Counter

from pnp._base.words import Words
from pnp._games.display import LegendEntry, Mark, Question, Tap, TapSequence, Wording
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Action,
    Break,
    Drive,
    Fight,
    Give,
    Move,
    Spin,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._games.zombie_house.rules.view import View
from pnp._games.zombie_house.screen import appearances, tips

_BUTTON_ORDER = (Drive, Spin, Fight, Use, Break, Give)  # Ending the turn comes last.
# These sectors do the same in every fight. Each has its text and its drawing.
_OUTCOMES = {"runner": ("runner", "step"), "teeth": ("teeth", "lost-heart")}


def question(view: View, wording: Wording) -> Question:
    position, words, legal = view.position, wording.words, view.legal
    others = [action for action in legal if not isinstance(action, Move)]
    others.sort(key=lambda action: (*_BUTTON_ORDER, type(action)).index(type(action)))
    sequences = _moves(position, [action for action in legal if isinstance(action, Move)], words)
    sequences += [TapSequence(action, _buttons(position, action, words)) for action in others]
    legend, foe = [], ""
    if position.phase is Phase.FIGHT:
        legend = _legend(position, words)
        foe = _foe(position, position.acting.cell, words)
    text = words(f"prompts.{position.phase.value}", n=position.steps, foe=foe)
    steps = position.steps if position.phase is Phase.MOVE else 0
    return Question(text, sequences, legend, tips.due(position, legal, words), steps)


def _moves(position: Position, moves: list[Move], words: Words) -> list[TapSequence]:
    """Returns the taps for each move.

    Paths to one cell differ only in the planks that they can lay or in whom they attack, so the
    player is asked only that.
    """
    name, prowling = position.setup.grid.name, position.phase is Phase.PROWL
    kinds = {(move.path[0], move.path[-1], move.planks, move.victim) for move in moves}
    choices = Counter(kind[:2] for kind in kinds)
    colour, sequences = appearances.player(position, position.actor, words).colour, []
    for move in sorted(moves, key=lambda move: (len(move.planks), len(move.path))):
        origin, end = move.path[0], move.path[-1]
        marks = [Mark("path", move.path, colour), *(Mark("bar", pair) for pair in move.planks)]
        fights = move.victim or (end in position.monsters and not prowling)
        label = words("taps.move", place=name(end))
        taps = [Tap(label, end, tone="bad" if fights else "", marks=marks[:1])]
        if choices[origin, end] > 1:
            taps[0] = taps[0]._replace(
                prompt=words("prompts.victim" if prowling else "prompts.planks")
            )
            taps.append(_move_button(position, move, words)._replace(marks=marks))
        if prowling:
            label = words("taps.monster", foe=_foe(position, origin, words), place=name(origin))
            taps.insert(0, Tap(label, origin, prompt=words("prompts.monster")))
        sequences.append(TapSequence(move, taps))
    return sequences


def _foe(position: Position, cell: int, words: Words) -> str:
    return appearances.card(position.setup, position.monsters[cell], words).name


def _move_button(position: Position, move: Move, words: Words) -> Tap:
    """Returns the button that tells a move from the other moves to the same cell."""
    if move.victim:
        victim = appearances.player(position, move.victim, words)
        return Tap(victim.name, art=victim.art, tone="bad")
    if not move.planks:
        return Tap(words("taps.no-planks"), symbol="close", tone="main")
    places = words.series([position.setup.grid.edge_name(pair) for pair in sorted(move.planks)])
    return Tap(words("taps.planks", places=places), art="planks")


def _buttons(position: Position, action: Action, words: Words) -> list[Tap]:
    """Returns the buttons that choose an action other than a move."""
    if isinstance(action, Spin | Fight):
        return [Tap(words("taps.spin"), symbol="wheel", tone="main")]
    if isinstance(action, Drive):
        return [Tap(words("taps.drive"), art="truck", tone="good")]
    if isinstance(action, Use):
        card = appearances.card(position.setup, action.card, words)
        return [Tap(card.name, art=card.art)]
    if isinstance(action, Give):
        giver, taker = (
            appearances.player(position, seat, words) for seat in (action.giver, action.taker)
        )
        card = appearances.card(position.setup, action.card, words)
        verb, friend = ("give", taker) if action.giver == position.actor else ("take", giver)
        return [
            Tap(words("taps.share"), symbol="swap", prompt=words("prompts.share")),
            Tap(words(f"taps.{verb}", card=card.name, who=friend.name), art=card.art),
        ]
    if isinstance(action, Break):
        first = Tap(words("taps.break"), art="planks", prompt=words("prompts.break"))
        return [first, _break_button(position, action, words)]
    return [_end_button(position, words)._replace(ends_turn=True)]


def _end_button(position: Position, words: Words) -> Tap:
    if position.phase is Phase.START:
        return Tap(words("taps.wait"), symbol="pause")
    if position.phase is Phase.LAST_BITE:
        return Tap(words("taps.go-back" if position.lanterns else "taps.give-up"), art="lost-heart")
    return Tap(
        words("taps.end"), symbol="check", tone="main" if position.phase is Phase.AFTER else ""
    )


def _break_button(position: Position, attempt: Break, words: Words) -> Tap:
    """Returns the button that says which planks to break, and with what."""
    grid, means, art = position.setup.grid, words("taps.spin"), "planks"
    if attempt.monster is not None:
        foe = _foe(position, attempt.monster, words)
        means = words("taps.monster", foe=foe, place=grid.name(attempt.monster))
    elif attempt.card:
        means, art, _ = appearances.card(position.setup, attempt.card, words)
    label = words("taps.break-with", place=grid.edge_name(attempt.planks), means=means)
    return Tap(label, art=art, marks=[Mark("glow", attempt.planks)])


def _legend(position: Position, words: Words) -> list[LegendEntry]:
    """Returns what each sector of the spinner would do in the current fight."""
    setup, legend = position.setup, []
    for name in facts.SECTORS:
        if weapons := position.killing_weapons(name):
            outcome, art = "kill", appearances.card(setup, weapons[0], words).art
        else:
            outcome, art = _OUTCOMES.get(name, ("again", ""))
        text = words(f"legend.{outcome}", n=position.foe.bite)
        legend.append(LegendEntry(appearances.sector(name, words), text, art))
    return legend
