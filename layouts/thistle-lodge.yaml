# To measure it: pnp simulate thistle-lodge
format: 1
game: zombie-house
name: Thistle Lodge
notes: "Hard: a heart fewer each."
grid: |
  . . . . . . . . . . . .
  . . W W C C C . . . . .
  . . W W C C C . . . . .
  . . W W C C C . . . . .
  . . W W C C C . . . . .
  . . H H H H H . . . . .
  . . H H H H H . . . . .
  . . B B B K K L L L L .
  . . B B B K K L L L L .
  . . B B B K K L L L L .
  . . B B B K K L L L L .
  . . . . . . . . . . . .
rooms: {B: bedroom, C: bedroom, H: hall, K: kitchen, L: living-room, W: bathroom}
doors: [C5-C6, F5-F6, B7-C7, D7-D8, F7-F8, G9-H9, G11-G12]
windows: [F1-F2, B3-C3, G4-H4, B10-C10, K10-L10, D11-D12, J11-J12]
start: [A12, B12]
exit: [L3, L4, L5]
cards: [A1, B1, E1, G1, I1, K1, C2, D2, F2, G2, L2, A3, E3, J3, A4, C4, F4, G4, K4, D5, G5, I5,
  A6, C6, E6, J6, L6, A7, C7, E7, G7, L7, C8, F8, I8, J8, K8, A9, E9, G9, H9, A10, C10, E10,
  J10, K10, L10, C11, E11, F11, H11, I11, K11, D12, K12]
house-rules: {hearts: 2}
