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
  cast-twice: list each character once
  cast-size: list {least} to {most}

objection:
  straight-ends-on-stairs: by this board's house rule a move ends when it takes the stairs
  leaves-friends: with lanterns the truck leaves only with everyone on it; wait for {who:and}
  needs-key-and-petrol: DELETE
  needs-items: those on the truck need the {cards:and} between them

report-endings:
  lanterns-out: last lantern out

command:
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
