"""The expert hunter: it plans both activations together, and asks how the vampire would reply."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import itemgetter

from pnp._games.vampire_radar.bots.appraisal import HIT, Appraisal, Option, Scales
from pnp._games.vampire_radar.bots.belief import Belief, Mask, is_unsure, narrowed, within
from pnp._games.vampire_radar.bots.hunter import Tactics
from pnp._games.vampire_radar.bots.notebook import Notebook
from pnp._games.vampire_radar.bots.raids import Raider
from pnp._games.vampire_radar.bots.tracking import Tracker
from pnp._games.vampire_radar.rules import facts
from pnp._games.vampire_radar.rules.actions import END, Action, Move, Shoot
from pnp._games.vampire_radar.rules.state import after_step
from pnp._games.vampire_radar.rules.view import View
from pnp._layouts.grid import Cell, Cells

Kit = tuple[tuple[Cell, ...], int, Cells]  # a hunter's pawns and hand, and the bullet tokens
Answers = list[tuple[float, Belief]]  # the beliefs that an action may leave, with their chances

# How hard it thinks. Replies take most of the time.
_OPENINGS = 4  # first activations that it follows up
_SEQUELS = 2  # second activations, for each answer to one of those
_REPLIES = 4  # the positions that it weighs, after which it takes up no further opening
_LAST_OPTIONS = 3  # that it weighs when only one activation is left
_RAIDS = 3  # the effort of each reply
_MARGIN = 0.4 * HIT  # an option further behind than this is not worth a reply
_WHIM = 0.01 * HIT  # less than the skilled hunter's, since hunches already vary its play

_first = itemgetter(0)


class Planner(Tactics):
    def __init__(self, tracker: Tracker, scales: Scales, raider: Raider) -> None:
        super().__init__(tracker, scales)
        self.raider = raider
        self.replies: Notebook[float] = Notebook(8000)
        self._known: Notebook[Sequence[Option]] = Notebook(24_000)

    def favourites(self, view: View, seat: int, belief: Belief, lull: int) -> Sequence[Option]:
        position = (
            belief, view.round, lull, seat, view.activations, view.life, view.bats, view.bullets,
            *view.pawns.values(), *view.hands.values(),
        )  # fmt: skip
        if known := self._known.get(position):
            return known
        turn = _Turn(self, view, seat, lull, suspect=belief.index(max(belief)))
        kit = view.pawns[seat], view.hands[seat], view.bullets
        options = turn.plans(belief, kit) if view.activations > 1 else turn.last(belief, kit)
        least = max(options, key=_first)[0] - _WHIM
        return self._known.note(position, [option for option in options if option[0] >= least])


class _Turn:
    def __init__(self, planner: Planner, view: View, seat: int, lull: int, suspect: Cell) -> None:
        """Every reply is from the `suspect` cell, whatever the answers, so that plans compare."""
        self._planner, self._view, self._seat, self._suspect = planner, view, seat, suspect
        self._pawns, self._hands = [*view.pawns.values()], [*view.hands.values()]
        self._options = Appraisal(planner.scales, view, lull).options
        self._weighed: dict[tuple[tuple[Cell, ...], int], float] = {}

    def last(self, belief: Belief, kit: Kit) -> list[Option]:
        options = self._options(belief, *kit, False, _MARGIN)[:_LAST_OPTIONS]
        return options if len(options) == 1 else self._after_reply(options, kit)

    def plans(self, belief: Belief, kit: Kit) -> list[Option]:
        """Each promising first activation, with the gain of the best plan that it begins."""
        openings = self._options(belief, *kit, False, 99 * HIT)
        gains, drafts = {id(action): gain for gain, action in openings}, []
        if kit[1]:  # without a bullet, looking ahead changes nothing
            openings = self._options(belief, *kit, True, 99 * HIT)
        for _, action in openings[:_OPENINGS]:
            after, hope, branches = _after(kit, action), gains[id(action)], []
            for chance, narrower in self._answers(belief, action):
                sequels: list[Option] = [(0, END)]
                if action is not END:
                    sequels = self._options(narrower, *after, False, _MARGIN)[:_SEQUELS]
                branches.append((chance, sequels))
                hope += chance * sequels[0][0]
            drafts.append((hope, action, after, branches))
        drafts.sort(key=_first, reverse=True)
        plans: list[Option] = []
        for _, action, after, branches in drafts:
            gain = gains[id(action)]
            for chance, sequels in branches:
                gain += chance * max(self._after_reply(sequels, after), key=_first)[0]
            plans.append((gain, action))
            if len(self._weighed) >= _REPLIES and len(plans) > 1:
                break
        return plans

    def _answers(self, belief: Belief, action: Action) -> Answers:
        atlas = self._planner.scales.atlas
        if type(action) is Shoot and is_unsure(belief):
            return _outcomes(belief, atlas.verdicts(action.origin, action.side))
        if type(action) is Move and action.to in atlas.rings and is_unsure(belief):
            rings, readings = atlas.rings[action.to], atlas.readings[action.to]
            return _outcomes(belief, [rings[n] for n in set(compress(readings, belief))])
        return [(1, belief)]

    def _after_reply(self, options: list[Option], kit: Kit) -> list[Option]:
        """Each gain, less the vampire's best reply."""
        weighed = []
        for gain, action in options:
            if (reply := self._weighed.get(position := _after(kit, action)[:2])) is None:
                reply = self._weighed[position] = self._reply(*position)
            weighed.append((gain - reply, action))
        return weighed

    def _reply(self, pawns: tuple[Cell, ...], hand: int) -> float:
        planner, view, suspect = self._planner, self._view, self._suspect
        self._pawns[self._seat - 1], self._hands[self._seat - 1] = pawns, hand
        table = tuple(self._pawns), tuple(self._hands), view.bats, view.life
        if (worth := planner.replies.get(position := (table, suspect, view.round))) is None:
            raids = planner.raider.search(table, suspect, facts.VAMPIRE_MOVES, view.round, _RAIDS)
            worth = planner.replies.note(position, max(raids)[0])
        return worth * planner.scales.weights.reply * HIT


def _outcomes(belief: Belief, answers: Iterable[Mask]) -> Answers:
    total = sum(belief)
    return [
        (part / total, narrowed(belief, answer))
        for answer in answers
        if (part := sum(within(belief, answer)))
    ]


def _after(kit: Kit, action: Action) -> Kit:
    pawns, hand, bullets = kit
    if type(action) is Move:
        moved = after_step(pawns, action.origin, to := action.to)
        return (moved, hand + 1, bullets - {to}) if to in bullets else (moved, hand, bullets)
    return (pawns, hand - 1, bullets) if type(action) is Shoot else kit
