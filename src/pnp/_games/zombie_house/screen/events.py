"""Describes each event for the log and the animation."""

from pnp._base.words import Words
from pnp._games.display import Appearance, EventView, Mark, SpinView, Tone, Wording, tip
from pnp._games.zombie_house.rules import facts
from pnp._games.zombie_house.rules.actions import (
    Break,
    End,
    Event,
    Fight,
    Give,
    Move,
    Result,
    Spin,
    Use,
)
from pnp._games.zombie_house.rules.position import Phase, Position
from pnp._games.zombie_house.rules.setup import Setup
from pnp._games.zombie_house.rules.view import View
from pnp._games.zombie_house.screen import appearances
from pnp._games.zombie_house.screen.tips import card_tip

# These results get a caption, with this drawing and tone. An event shows only the first that it
# has. A caption without a drawing shows the result's card.
_CAPTIONS: dict[str, tuple[str, Tone]] = {
    "drove-off": ("truck", "good"),
    "lantern-out": ("lantern", "bad"),
    "eaten": ("teeth", "bad"),
    "killed": ("", "good"),
    "began-fight": ("", "bad"),
    "bitten": ("lost-heart", "bad"),
    "took-weapon": ("", "good"),
    "took-item": ("", "good"),
    "broke-planks": ("planks", ""),
    "monster-broke-planks": ("planks", "bad"),
    "healed": ("heart", "good"),
}
_LOGGED = {*_CAPTIONS, "hemmed-in", "fetched-dropped", "worn-out"}


def event_view(before: View, after: View, wording: Wording) -> EventView:
    position, event, words = before.position, after.events[-1], wording.words
    setup, by, action = position.setup, appearances.player(position, event.by, words), event.action
    results = [_result(position, result, words) for result in event.results]
    shown = EventView(by, " ".join(filter(None, [_action(position, event, words), *results])))
    if event.sector:
        between: list[Appearance] = []
        if isinstance(action, Fight):
            between = [by, appearances.card(setup, position.foe.id, words)]
        shown = shown._replace(spin=SpinView(facts.SECTORS.index(event.sector), between))
    if isinstance(action, Move):
        shown = shown._replace(walk=action.path, marks=[Mark("path", action.path, by.colour)])
    found = {_kind(setup, result): result for result in event.results}
    if what := next(filter(found.__contains__, _CAPTIONS), None):
        (art, tone), id = _CAPTIONS[what], found[what].card
        card = appearances.card(setup, id, words) if id else Appearance("", "")
        caption = Appearance(words(f"captions.{what}", card=card.name), art or card.art)
        shown = shown._replace(caption=caption, tone=tone)
    taken = [result.card for result in event.results if result.what.startswith("took-")]
    tips = [card_tip(setup, card, words) for card in taken]
    tips += [
        tip(words, what, _CAPTIONS[what][0]) for what in ("eaten", "lantern-out") if what in found
    ]
    return shown._replace(tips=tips)


def _action(position: Position, event: Event, words: Words) -> str:
    """Returns the log's sentence for what a player did, or "" if it needs none."""
    action, setup, grid = event.action, position.setup, position.setup.grid
    who = appearances.player(position, event.by, words).name
    if isinstance(action, Spin):
        return words(f"events.spin-{position.phase.value}", who=who, n=facts.STEPS[event.sector])
    if isinstance(action, Fight):
        outcome = "fight" if event.results else "runner" if event.sector == "runner" else "no-blow"
        return words(f"events.{outcome}", who=who, sector=words(f"sectors.{event.sector}"))
    if isinstance(action, Move):
        origin, end = grid.names((action.path[0], action.path[-1]))
        if position.phase is Phase.PROWL:
            foe = appearances.card(setup, position.monsters[action.path[0]], words).name
            return words("events.prowl", who=who, foe=foe, origin=origin, place=end)
        planks = words.series([grid.edge_name(pair) for pair in action.planks])
        return words(
            "events.planks" if planks else "events.move", who=who, place=end, places=planks
        )
    if isinstance(action, Break):
        held = not any(result.what.endswith("broke-planks") for result in event.results)
        place = grid.edge_name(action.planks)
        return words("events.planks-hold" if held else "events.break", who=who, place=place)
    if isinstance(action, Give):
        giver, taker = (
            appearances.player(position, s, words).name for s in (action.giver, action.taker)
        )
        return words(
            "events.give",
            giver=giver,
            taker=taker,
            card=appearances.card(setup, action.card, words).name,
        )
    if isinstance(action, Use):
        return words("events.use", who=who, card=appearances.card(setup, action.card, words).name)
    if isinstance(action, End) and position.phase is Phase.START:
        return words("events.wait", who=who)
    had_choice = event.by in position.eaten and position.idle_monsters()
    return words("events.leave", who=who) if had_choice else ""


def _kind(setup: Setup, result: Result) -> str:
    """Returns what happened. A card that was spent is known by what it does, not by its id."""
    if result.what != f"used-{result.card}":
        return result.what
    if result.card in setup.cards.healing:
        return "healed"
    return "worn-out" if result.card in setup.cards.spin_weapons else "spent"


def _result(position: Position, result: Result, words: Words) -> str:
    """Returns the log's sentence for one result of an action, or "" if it needs none."""
    setup = position.setup
    if (what := _kind(setup, result)) not in _LOGGED:
        return ""
    who = appearances.player(position, result.seat, words).name
    card = result.card and appearances.card(setup, result.card, words).name
    lost = min(position.acting.hearts, position.foe.bite) if what == "bitten" else 0
    return words(f"results.{what}", who=who, card=card, n=lost)
