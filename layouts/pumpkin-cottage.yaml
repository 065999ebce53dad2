# A game for small children: friendly ghosts, and everyone wins or loses together.
format: 1
game: zombie-house
name: Pumpkin Cottage
notes: A first game for small children. Everyone wins or loses together.
theme: ghosts   # words and pictures only

grid: |
  B B B W W .
  B B B W W .
  P P H H H .
  P P H K K .
  L L L K K .
  L L L K K .
  . . . . . .
  . . . . . .
rooms: {B: bedroom, W: bathroom, P: playroom, H: hall, L: living-room, K: kitchen}
doors: [B6-B7, C4-C5, B3-C3, C2-C3, D2-D3, C4-D4, E3-F3, D6-D7]
windows: [E2-F2, E5-F5]

start: [A8, B8]
exit: [F1, F2]
cards: [A1, C1, A2, B2, D1, E1, A3, A4, B4, D3, E4, D5, E6, A5, A6, C6, D8, F8]

# With 18 cards, the quick kit's table has one for every throw of two dice.
deck: {zombie: 5, hound: 4, spider: 4, swamp-horror: 0,
  knife: 0, axe: 1, crossbow: 0, pistol: 1, rifle: 0, shotgun: 0, grenade: 0, launcher: 0,
  first-aid: 1, planks: 0}
waive: [size, deck-count]

house-rules:
  lanterns: 3   # when the last one goes out, all lose
