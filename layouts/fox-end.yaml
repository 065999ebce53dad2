# To measure it: pnp simulate fox-end
format: 1
game: zombie-house
name: Fox End
notes: "Easy: an extra heart each, more first-aid kits, more lasting weapons."
grid: |
  . . . . . . . . . . . .
  . B B K K L L C C . . .
  . B B K K L L C C . . .
  . B B K K L L C C . . .
  . W W H H L L C C . . .
  . W W H H L L C C . . .
  . W W H H L L C C . . .
  . . . . . T T T T . . .
  . . . . . T T T T . . .
  . . . . . T T T T . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
rooms: {B: bedroom, C: bedroom, H: hall, K: kitchen, L: living-room, T: study, W: bathroom}
doors: [E1-E2, C3-D3, E3-F3, G3-H3, E4-E5, C6-D6, E6-F6, E7-E8, G7-G8]
windows: [G1-G2, A3-B3, I3-J3, I5-J5, A6-B6, I9-J9, H10-H11]
start: [B1, C1]
exit: [L10, L11]
cards: [K1, D2, E2, F2, G2, H2, I2, L2, B3, C3, I3, B4, D4, E4, G4, I4, K4, A5, B5, D5, G5, I5,
  L5, D6, F6, I6, L6, B7, C7, E7, F7, H7, J7, G8, K8, L8, A9, C9, D9, F9, H9, I9, A10, F10, G10,
  I10, K10, D11, F11, A12, B12, D12, H12, J12, K12]
deck: {zombie: 19, hound: 4, spider: 4, axe: 2, shotgun: 2, grenade: 2, first-aid: 9, planks: 5}
house-rules: {hearts: 4}
