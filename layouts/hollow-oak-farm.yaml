# To measure it: pnp simulate hollow-oak-farm
format: 1
game: zombie-house
name: Hollow Oak Farm
notes: "The default. The standard deck: fair with 4 skilled players, and harder with fewer."
grid: |
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . B B B B B K K K . .
  . . B B B B B K K K . .
  . . H H L L L K K K . .
  . . H H L L L T T T . .
  . . H H L L L T T T . .
  . . H H L L L T T T . .
  . . W W W W . . . . . .
  . . W W W W . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
rooms: {B: bedroom, H: hall, K: kitchen, L: living-room, T: study, W: bathroom}
doors: [D4-D5, J4-K4, G5-H5, B7-C7, D7-E7, G7-H7, D8-D9]
windows: [E2-E3, I2-I3, B4-C4, G8-G9, I8-I9, D10-D11, F10-F11]
start: [K12, L12]
exit: [A3, A4, A5]
cards: [A1, B1, D1, F1, H1, K1, L2, C3, D3, E3, F3, G3, H3, I3, J3, C4, F4, J4, L4, B5, C5, D5,
  G5, I5, J5, E6, F6, G6, L6, A7, C7, D7, I7, J7, L7, A8, D8, G8, H8, J8, C9, E9, F9, L9, C10,
  D10, F10, J10, L10, A11, H11, D12, F12, H12, I12]
