"""Works out what to ask the seat to act, and which taps choose each legal action."""

from collections import Counter

from pnp._games.display import Mark, Question, Tap, TapSequence, Wording, tip
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import (
    END,
    Attack,
    Glide,
    Heal,
    Hunter,
    Move,
    Shoot,
)
from pnp._games.vampire_radar.rules.view import View
from pnp._games.vampire_radar.screen.appearances import line_of_fire, place, player


def question(view: View, wording: Wording) -> Question:
    if isinstance(view.seat, int):
        return _hunter_question(view, view.seat, wording)
    if view.secret:
        return _vampire_question(view, view.secret.moves_left, wording)
    words, setup = wording.words, view.setup
    sequences = [
        TapSequence(start, [Tap(words("taps.start", place=place(setup, cell, wording)), cell)])
        for start, cell in zip(setup.starts, setup.start_cells, strict=True)
    ]
    return Question(words("prompts.start"), sequences, tips=[tip(words, "hide", "vampire")])


def _hunter_question(view: View, hunter: Hunter, wording: Wording) -> Question:
    """Asks for a pawn, and then for a cell to move it to or a direction to shoot in."""
    words, setup, appearance = wording.words, view.setup, player(view.setup, hunter, wording.words)
    prompt = words("prompts.move-or-shoot" if view.hands[hunter] else "prompts.move")
    sequences = []
    for action in view.legal:
        if isinstance(action, Move):
            label = words("taps.move", place=place(setup, action.to, wording))
            marks = [Mark("path", (action.origin, action.to), appearance.colour)]
            then = Tap(label, action.to, marks=marks)
        elif isinstance(action, Shoot):
            label = words("taps.shoot", side=words(f"toward.{action.side}"))
            marks = [Mark("glow", line_of_fire(setup, action.origin, action.side))]
            then = Tap(label, art="bullet", toward=action.side, marks=marks)
        else:
            continue
        label = words("taps.pawn", place=place(setup, action.origin, wording))
        sequences.append(TapSequence(action, [Tap(label, action.origin, prompt=prompt), then]))
    sequences.append(TapSequence(END, [Tap(words("taps.end"), ends_turn=True)]))
    tips = [
        tip(words, "printed" if wording.printed else "hunt", "vampire", n=view.life),
        tip(words, "turn", appearance.art, n=facts.ACTIVATIONS),
    ]
    if view.hands[hunter] and view.activations < facts.ACTIVATIONS:
        tips.append(tip(words, "shoot", "bullet"))
    if view.round > 1:
        tips.append(tip(words, "map", "radar"))
    text = words("prompts.pawn", n=view.activations)
    return Question(text, sequences, tips=tips)


def _vampire_question(view: View, moves_left: int, wording: Wording) -> Question:
    """Asks for a cell, and then for what to do there if there is a choice."""
    words, sequences = wording.words, []
    steps = [action for action in view.legal if isinstance(action, Glide | Attack | Heal)]
    choices = Counter(step.to for step in steps)
    for step in reversed(steps):
        where = place(view.setup, step.to, wording)
        if isinstance(step, Attack):
            victim = player(view.setup, step.hunter, words)
            tap = Tap(
                words("taps.attack", who=victim.name, place=where), art=victim.art, tone="bad"
            )
        elif isinstance(step, Heal):
            tap = Tap(words("taps.heal", place=where), art="bat", tone="good")
        else:
            tap = Tap(words("taps.move", place=where))
        if choices[step.to] > 1:
            sequences.append(
                TapSequence(
                    step, [Tap(where, step.to, tone=tap.tone, prompt=words("prompts.which")), tap]
                )
            )
        else:
            sequences.append(TapSequence(step, [tap._replace(cell=step.to)]))
    sequences.append(TapSequence(END, [Tap(words("taps.stay"), ends_turn=True)]))
    tips = [tip(words, "glide", "vampire", n=facts.VAMPIRE_MOVES)]
    if not all(isinstance(step, Glide) for step in steps):
        tips.append(tip(words, "pounce", "bat"))
    text = words("prompts.glide" if moves_left > 1 else "prompts.last-glide", n=moves_left)
    return Question(text, sequences, tips=tips)
