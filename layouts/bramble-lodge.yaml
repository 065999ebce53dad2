# Drawn by pnp generate, and made fair by pnp balance. To measure it: pnp simulate bramble-lodge
format: 1
game: zombie-house
name: Bramble Lodge
notes: "Fair among skilled players with 2, 3, 4 or 5: the deck and hearts go by their number."
grid: |
  . . . . . . . . . . . .
  . . . . B B B B . . . .
  . . . . B B B B . . . .
  . . . . B B B B . . . .
  . L L L L H H K K K K .
  . L L L L H H K K K K .
  . L L L L H H W W T T .
  . S S S S H H W W T T .
  . S S S S H H W W T T .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
rooms: {B: bedroom, H: hall, K: kitchen, L: living-room, S: storeroom, T: study, W: bathroom}
doors: [F4-F5, J4-J5, E6-F6, G6-H6, K6-K7, G8-H8, E9-F9, G9-G10]
windows: [D3-E3, H3-I3, C4-C5, K5-L5, K8-L8, D9-D10, I9-I10]
start: [B1, C1]
exit: [J12, K12]
cards: [E1, I1, K1, L1, A2, E2, G2, H2, A3, C3, D3, E3, H3, K3, L3, A4, G4, B5, C5, E5, G5, I5,
  J5, K5, L5, D6, F6, H6, A7, B7, F7, H7, J7, K7, C8, D8, H8, K8, B9, C9, E9, F9, G9, I9, J9,
  K9, A10, H11, K11, L11, A12, B12, D12, F12, I12]
deck: {first-aid: {2: 7, 3: 9, 5: 4}, planks: {2: 7, 3: 5, 5: 10}}
house-rules: {hearts: {2: 4}}
