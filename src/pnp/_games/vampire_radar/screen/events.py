"""Describes each event for the log, the animation and the players at a printed board."""

from pnp._games.display import Appearance, EventView, Mark, Wording, tip
from pnp._games.vampire_radar.print.picture import PALETTE
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import (
    VAMPIRE,
    Attack,
    Glide,
    Heal,
    Move,
    Shoot,
    Start,
)
from pnp._games.vampire_radar.rules.view import View
from pnp._games.vampire_radar.screen.appearances import line_of_fire, place, player
from pnp._layouts.grid import Cell


def event_view(before: View, after: View, wording: Wording) -> EventView:
    seat, action, radar, hit = after.events[-1]
    words, by = wording.words, player(after.setup, seat, wording.words)
    if isinstance(action, Move):
        return _move(before, by, action, radar, wording)
    if isinstance(action, Shoot):
        return _shot(after, by, action, bool(hit), wording)
    if isinstance(action, Start):
        if action.to is None:
            return EventView(
                by,
                words("events.hidden"),
                instruction=_set_up_instructions(after, wording),
                undo_instruction=words("undo-instructions.start"),
            )
        return EventView(by, words("events.start", place=place(after.setup, action.to, wording)))
    if isinstance(action, Glide):
        text = words("events.move", who=by.name, place=place(after.setup, action.to, wording))
        return _with_vampire_step(before, action.to, EventView(by, text))
    if isinstance(action, Attack):
        return _with_vampire_step(before, action.to, _attack(before, after, by, action, wording))
    if isinstance(action, Heal):
        return _with_vampire_step(before, action.to, _heal(before, after, by, action, wording))
    if seat != VAMPIRE or after.secret:
        return EventView(by, words("events.end", who=by.name))
    tips = [tip(words, "unseen", "vampire", n=facts.VAMPIRE_MOVES)]
    caption = by._replace(name=words("captions.unseen"))
    return EventView(by, words("events.unseen"), caption=caption, tips=tips)


def _set_up_instructions(view: View, wording: Wording) -> str:
    """Returns the instructions for putting the pawns and tokens on a printed board."""
    words, numbers = wording.words, view.setup.board.numbers()
    hunters = [
        words(
            "instructions.hunter",
            who=player(view.setup, hunter, words).name,
            tiles=words.series([str(numbers[cell]) for cell in cells]),
            n=view.hands[hunter],
        )
        for hunter, cells in view.pawns.items()
    ]
    return "\n".join([*hunters, words("instructions.tokens", n=view.life)])


def _with_vampire_step(before: View, to: Cell, shown: EventView) -> EventView:
    """Adds the vampire's step to an event, for a seat that can see the vampire."""
    if not before.secret or before.secret.cell == to:
        return shown
    walk = before.secret.cell, to
    return shown._replace(walk=walk, marks=[*shown.marks, Mark("path", walk, shown.by.colour)])


def _move(
    before: View, by: Appearance, move: Move, radar: int | None, wording: Wording
) -> EventView:
    words, setup, walk = wording.words, before.setup, (move.origin, move.to)
    origin, to = (place(setup, cell, wording) for cell in walk)
    shown = EventView(
        by,
        words("events.move", who=by.name, place=to),
        walk=walk,
        marks=[Mark("path", walk, by.colour)],
        undo_instruction=words("undo-instructions.move", who=by.name, origin=origin, to=to),
    )
    if move.to in before.bullets:
        put_back = words("undo-instructions.bullet", who=by.name, place=to)
        return shown._replace(
            text=words("events.bullet", who=by.name, place=to),
            instruction=words("instructions.bullet", who=by.name, place=to),
            undo_instruction=f"{shown.undo_instruction} {put_back}",
            tips=[tip(words, "bullet", "bullet")],
        )
    if radar is None:
        return shown
    ring = [cell for cell in setup.grid.cells if setup.grid.distance(cell, move.to) == radar]
    return shown._replace(
        text=words("events.radar", who=by.name, place=to, n=radar),
        marks=[Mark("glow", ring, PALETTE.accent), *shown.marks],
        caption=Appearance(words("captions.radar", n=radar), "radar"),
        instruction=words("instructions.radar", place=to, n=radar),
        tips=[tip(words, "radar", "radar", n=radar)],
    )


def _shot(after: View, by: Appearance, shot: Shoot, hit: bool, wording: Wording) -> EventView:
    words, setup, result = wording.words, after.setup, "hit" if hit else "miss"
    where, side = place(setup, shot.origin, wording), words(f"toward.{shot.side}")
    art = "vampire" if hit else "bullet"
    return EventView(
        by,
        words(f"events.{result}", who=by.name, place=where, side=side, n=after.life),
        marks=[Mark("beam", line_of_fire(setup, shot.origin, shot.side), by.colour)],
        caption=Appearance(words(f"captions.{result}"), art),
        tone="good" if hit else "",
        instruction=words(f"instructions.{result}", who=by.name),
        undo_instruction=words(f"undo-instructions.{result}", who=by.name),
        tips=[tip(words, result, art)],
    )


def _attack(
    before: View, after: View, by: Appearance, attack: Attack, wording: Wording
) -> EventView:
    words, victim = wording.words, player(after.setup, attack.hunter, wording.words)
    values = {"who": victim.name, "place": place(after.setup, attack.to, wording)}
    last = "" if after.pawns[attack.hunter] else "-last"
    return EventView(
        by,
        words(f"events.attack{last}", **values),
        marks=[Mark("glow", [attack.to], PALETTE.accent)],
        caption=by._replace(name=words("captions.attack", **values)),
        tone="bad",
        instruction=words(f"instructions.attack{last}", **values),
        undo_instruction=words(
            f"undo-instructions.attack{last}", n=before.hands[attack.hunter], **values
        ),
        tips=[] if after.secret else [tip(words, "attack", "vampire")],
    )


def _heal(before: View, after: View, by: Appearance, heal: Heal, wording: Wording) -> EventView:
    words, where = wording.words, place(after.setup, heal.to, wording)
    full = "" if after.life > before.life else "-full"
    return EventView(
        by,
        words(f"events.heal{full}", place=where, n=after.life),
        marks=[Mark("glow", [heal.to], PALETTE.dark)],
        caption=Appearance(words("captions.heal", place=where), "bat"),
        instruction=words(f"instructions.heal{full}", place=where),
        undo_instruction=words(f"undo-instructions.heal{full}", place=where),
        tips=[] if after.secret else [tip(words, "heal", "bat")],
    )
