# Words that all kits share. *Stars* make text bold; {n:cell/cells} is a number with its noun.
language:
  direction: ltr
  digits: "0123456789."
  comma: ", "
footer:
  page: page {n}
  scale: print at 100%
  flip-long: flip on the long edge
  flip-short: flip on the short edge
  ruler: "{n} mm"
sheet:
  fold: Fold here, print side out. Glue the halves together, then cut.
  blank: blank side
cover:
  title: Cover
  contents: In this kit
  columns: [Part, Pages, Print on]
  paper: paper
  card: card
  range: "{first}–{last}"
  making: Making it
  print: >-
    *Print* on {paper} at 100% ("actual size", not "fit to page"). The ruler at the foot of each page
    must measure 50 mm.
  duplex: Print the whole file *two-sided* and {flip}.
  on-card: "*These pages go on card:* {pages}. The rest can be plain paper."
  split: "*The file that ends in -card goes on card*; its pages are numbered on their own."
  fold: "*Fold* each sheet of cards on its dashed line and glue the halves back to back."
  glue: >-
    No card in your printer? *Glue* the whole sheet to card (a cereal box will do), or to foam board
    for flat pieces. Spread the glue to the edges and dry it under books. Pieces that fold need thin card.
  cut: >-
    *Cut* in straight lines from one crop mark to the one opposite, with scissors or with a knife and
    a steel ruler. Leave the knife to an adult. Dashed lines are folds.
  pawns: "*Pawns:* fold into a tent, tuck the two feet under and glue one on the other."
  pawn-figure: A pawn, flat and folded
pieces:
  pawns: "{n:pawn/pawns}"
  pawns-note: fold on the dashed lines
panel:
  title: Board
  note: panel {n}, cells {cells}
  figure: How the panels join
  assembly: >-
    *Board:* lay the panels side by side. Each half diamond gives the number of the panel that
    meets it. Tape them on the back, and the board folds away.
page:
  rules: Rules
  setup: Set-up map
  ruling: "† marks a ruling of ours, where the published rules are silent or were not to be had."
book:
  title: Book of boards
  balance: >-
    *{side} win {rate}%* of {games:bot game/bot games} with {players} players (95% interval {low}% to {high}%).
  custom: This is a custom board, so it needs the pieces of its own kit.
calibrate:
  title: Printer calibration
  steps:
    - "Print both pages on *one sheet*, at 100%, two-sided, and {flip}."
    - "*Scale:* both rulers must measure 100 mm. If not, turn off \"fit to page\" and print again."
    - >-
      *Offset:* hold the sheet against a window with this side towards you. Along the X scale, find the
      line that runs straight on into a line on the back, and read its number. Do the same down the Y scale.
    - "Give both numbers to pnp build. For X = 0.5 and Y = -1: --backs duplex --back-offset 0.5,-1"
    - To check, run pnp calibrate with the same --back-offset. Both scales should now meet at 0.
