heat-maps:
  lantern-out: Where lanterns go out

heat-map:
  lantern-out: Where lanterns go out

house-file:
  same-name: "two cards in play are both printed as {name}"
  one-card: "'{key}' names one card, not a list"

house-file-hint:
  same-name: give one of them another name, so that the rules can tell them apart
  unknown-mark: write a dot for the yard, a letter from A to Z for a room, or ~ for no cell at all
  one-card: write one id, without brackets
  card-by-id: write the card's id, '{id}', in place of its printed name
  new-card: "use one of: {cards}; a card of your own must first be under 'card-types'"
  not-a-rule: "'{key}' is not a house rule; give it a line of its own, with no spaces before it"
  unknown-trait: "use {keys:or}; a card's count goes under 'deck', and a picture is a file named after the id"

command:
  thing: {monsters: monsters, weapons: weapons, items: items}
  problem:
    count: "{have} {name} (not {wanted})"
