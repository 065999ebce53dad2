house-term:
  card-name: a card's name
  theme: theme

house-file:
  too-many: "'{key}' has more than the limit of {n} new entries"
  too-many-stairs: there are more than the limit of {n} stairs
  bad-id: "{id} cannot be an id, since an id also names a picture's file"
  drawing-id: "{id} is the name of one of the game's drawings"
  reserved-id: "{id} cannot be an id, since that name has a meaning of its own"
  taken-id: "{id} is the id of both a card and a character"
  no-like: "the new card {id} does not say which card it is like"
  standard-like: "'{id}' is a standard card, so it cannot be like another"
  like-circle: "'like' goes round in a circle: {cards}"
  wrong-trait: "'{id}' is not a kind of card that can have '{key}'"
  unknown-card: "'{key}' names the unknown card {card}"
  not-weapon: "'{key}' names {card}, which is not a weapon"
  unknown-character: the cast has the unknown character {id}
  cast-twice: the cast has {id} twice
  cast-size: the cast has {n:character/characters}
  unused-card: the new card {id} is not in the deck
  idle-weapon: the new card {id} beats no monster of the deck
  unused-character: the new character {id} is not in the cast

house-file-hint:
  too-many: take some out
  bad-id: "use up to {n} English letters, digits and hyphens, such as '{example}'; 'name' may be any text"
  drawing-id: "choose another id, such as '{example}'; 'name' may be any text"
  reserved-id: "choose another id, such as '{example}'; 'name' may be any text"
  taken-id: "choose another id, such as '{example}'; 'name' may be any text"
  no-like: "add 'like' with one of {models:or}"
  standard-like: delete 'like', or give your card an id of its own
  like-circle: make one of them like a standard card
  wrong-trait: delete '{key}'; it is for a card like {models:or}
  not-weapon: choose {choices:or}, or add a weapon under 'card-types'
  unknown-character: choose {choices:or}, or add it under 'characters'
  stairs: join the cells at its two ends with a hyphen, as in B3-F3
  by-id: list the character by its id, '{id}'
  unknown-trait: "use {keys:or}; a count goes under 'deck', and a picture is a file named after the id"
  cast-twice: list each character once
  cast-size: list {least} to {most}
  unused-card: give it a count under Deck
  idle-weapon: choose a monster that only this card beats; it works on no other
  unused-character: add it to the cast

shares:
  lanterns-lost: Lanterns lost
  lanterns-lost-count: "{n} in"

objection:
  unknown-card: this layout has no card {id}; {hint}
  unknown-character: this layout's cast has no character {id}; {hint}
  declare-card: use the layout on which the game was played, or add the card under 'card-types'
  declare-character: use the layout on which the game was played, or add the character to 'cast'
  phase-last-bite: "{who} has no heart left, and must use a healing card or end"
  first-aid-out-of-turn: the {card} can be used only on one's own turn or in a fight
  card-not-playable: the {card} is not a card that is played from the hand
  break-needs-grenade: the {card} does not break planks without a spin
  straight-ends-on-stairs: by this board's house rule a move ends when it takes the stairs
  leaves-friends: with lanterns the truck leaves only with everyone on it; wait for {who:and}
  needs-key-and-petrol: DELETE
  needs-items: those on the truck need the {cards:and} between them

report-endings:
  lanterns-out: last lantern out

changes:
  lanterns: the team has {new:lantern/lanterns}, not {old}.

problem:
  escape-items-key: DELETE
  escape-items-petrol: DELETE
  escape-items: "Nobody can drive off, because the deck lacks this card: {card}."
  boss-weapon: "{monster}: only the card {weapon} beats it, and the deck has none."
  no-weapons: "{monsters}: nothing in the deck beats them, and none of the characters can."
  stairs-twice: The stairs {edge} are there twice.
  stairs-needless: The stairs {edge} lead where one can walk anyway.

hint:
  escape-items-key: DELETE
  escape-items-petrol: DELETE
  escape-items: Add one under Deck.
  boss-weapon: Under Deck, add the card {weapon}, or take the card {monster} out.
  no-weapons: Under Deck, add a weapon.
  stairs-twice: Take one of them out, or press Fix it.
  stairs-needless: Take them out, or press Fix it.
  sealed-storey: Choose Stairs, and tap a cell on each storey.

waiver:
  boss-weapon: A monster that cannot be beaten

step:
  escape-items: put in the deck what the truck needs
  boss-weapon: put in the deck a card that beats each monster
  stairs: put stairs between {first} and {last}
  stray-stairs: take out stairs that lead nowhere new

command:
  house-file-hint:
    unused-card: "give it a count under 'deck', such as '{key}: 1'"
    idle-weapon: "give a monster 'beaten-by: {key}'; a card of this kind works only on monsters that name it"
    unused-character: "list who is in the kit, as in 'cast: [{cast}]'"
  problem:
    escape-items-key: DELETE
    escape-items-petrol: DELETE
    escape-items: the deck has no {card}, so nobody can drive off
    boss-weapon: the deck has the {monster} but no {weapon}, the only thing that beats it
    no-weapons: nothing in the deck or the cast can beat the {monsters:or}
    stairs-twice: the stairs {edge} are already listed
    stairs-needless: the stairs {edge} lead where one can walk anyway
  hint:
    escape-items-key: DELETE
    escape-items-petrol: DELETE
    escape-items: give it at least one {card}, or a card of your own that is like it
    boss-weapon: "add '{id}: 1' to 'deck', or take the {monster} out"
    no-weapons: add a weapon to 'deck', or give a character one with 'has'
    stairs-twice: delete one of the two
    stairs-needless: name a cell on each storey, or delete them
    sealed-storey: "add stairs, such as 'stairs: [{stairs}]'"
  report-endings:
    lanterns-out: the last lantern went out
  # What `pnp replay` tells.
  narration:
    title: Round {n}, {who}
    title-eaten: Round {n}, {who} (monsters)
    opening: the cards are dealt face down
    sector: "{key}"
    monster: the {card}
    move: "{who} goes {path}"
    move-and-bar: "{move}, laying planks on {places}"
    move-and-attack: "{move} and attacks {who}"
    break: "{who} goes at the planks on {place}: {means}"
    give: "{giver} hands {taker} the {card}"
    spin: "{who} spins {sector} ({n})"
    fight: "{who} fights: {sector}"
    use: "{who} uses the {card}"
    drive: "{who} drives off"
    give-up: "{who} does no more"
    turned-over: "finds: {card}"
    began-fight: "{who} must fight the {card}"
    fetched-dropped: "{who} takes the dropped cards"
    hemmed-in: there is nowhere to go
    bitten: loses a heart
    bitten-hard: loses {n} hearts
    killed: the {card} is killed
    worn-out: the {card} is used up
    eaten: is eaten
    lantern-out: goes back to the car, and a lantern goes out
    broke-planks: they break
    monster-broke-planks: they break
    hearts: "{n:heart/hearts}"
    holds: "{who}: {things}."
    is-out: "{who}: eaten."
    lanterns: "Lanterns: {n} of {of}."
    monster-marker: monster
    planks-marker: planks

boards:
  pumpkin-cottage: {name: Pumpkin Cottage, notes: A first game for small children. You all win or lose together.}
  clocktower-house: {name: Clocktower House, notes: "This house has two storeys, cards of its own and a sixth character, Little Bear."}
