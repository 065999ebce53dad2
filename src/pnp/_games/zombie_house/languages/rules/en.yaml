seat:
  player: player {n}

objection:
  card: "{name}"
  face-down-card: face-down card
  one-break: planks are broken on one door or window at a time
  planks-notation: write planks as the cell on each side, as in F2-F3
  wrong-escaped: "'{key}' should be {seats}"
  phase-start: "{who} is in no fight, and must spin before moving"
  phase-move: "{who} has spun, and must now move"
  phase-fight: "{who} is in a fight, which must be fought to its end"
  phase-flee: "{who} has spun the runner, and must spin to flee"
  phase-last-bite: "{who} has no heart left, and must use a first-aid kit or end"
  phase-after: "{who} is in no fight, and has no move left"
  phase-monsters: "{who} is eaten, and can only spin for a monster, have one break planks, or end the turn"
  phase-prowl: "{who} has spun, and can only move a monster or end the turn"
  same-character: each player needs a different character
  wrong-deck: the deal is not this layout's deck
  misplaced-card: the deal puts a card on {cell}, which may not have one
  no-monster-left: no face-up monster is left to move in this round
  must-move: "{who} must spin and move; only on the truck may one stay put"
  empty-move: a move enters at least one cell
  not-adjacent: "{there} is not next to {here}; a step is one cell, never diagonal"
  wall: a wall stands between {here} and {there}
  planks-in-way: planks bar the way between {here} and {there}
  revisit: a move may not come back to {cell}
  must-go-straight: by this board's house rule a move goes straight, without turning
  wrong-start: the path must begin at {cell}, where {who} stands
  cannot-pass: the {what} at {cell} cannot be passed; stop there or go round
  cell-taken: a friend stands at {cell}, and only the car and the truck can be shared
  victim-of-character: only a monster's move has a victim
  planks-off-path: planks can be laid only on a door or window that this move passes, once on each
  no-monster: no face-up monster stands at {cell}
  monster-has-moved: the monster at {cell} has had its move in this round
  monster-must-stop: a monster stops when it reaches a character, as at {cell}
  monster-on-monster: a monster may pass the one at {cell}, but not stop on it
  monster-lays-planks: monsters lay no planks
  no-victim: nobody stands at {cell} to be the victim
  first-aid-out-of-turn: a first-aid kit can be used only on one's own turn or in a fight
  card-not-playable: only a first-aid kit, a grenade or the launcher is played from the hand
  not-in-fight: the {card} can be used only in place of a spin in a fight
  wrong-weapon: the {card} does not kill the {monster}
  give-needs-two: a card passes between two characters who are both alive
  give-out-of-turn: a card can be handed over only on the turn of its giver or its taker
  give-too-far: "{giver} and {taker} are not on the same or next cells, with nothing between them"
  no-planks: no planks lie on {edge}
  wrong-breaker: an eaten player breaks planks with a monster, and a character without one
  not-beside-planks: "{cell} is not beside the planks on {edge}"
  monster-has-no-cards: a monster has no cards
  no-weapon: "{who} has no weapon to break planks with"
  break-needs-grenade: only a grenade breaks planks without a spin
  not-on-truck: "{who} is not on the truck"
  monster-on-truck: a monster is on the truck
  needs-key-and-petrol: those on the truck need both the key and the petrol
  too-many-steps: the spin allows {most:step/steps}, not {steps}
  character-stops-early: the move must go as far as the spin allows; it may stop early only on a card, a monster or the truck
  monster-stops-early: the move must go as far as the spin allows; it may stop early only on a character, on dropped cards, on the truck or beside planks
  too-few-planks: "{who} holds {held:planks card/planks cards}, not {laid}"
  wrong-victim: "the victim must stand at {cell}: player {seats:or}"
  card-not-held: "{who} holds no {card} card"

command:
  objection:
    card: "{key}"
  report-endings:
    escaped: the truck drove off
    all-eaten: everyone was eaten
    stalemate: nobody could win

changes:
  one-card: "{new} {card} card (not {old})"
