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
