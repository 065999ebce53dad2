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
  one-sided: Print on one side only.
  duplex: Print the whole file *two-sided* and {flip}.
  on-card: "*These pages go on card:* {pages}. The rest can be plain paper."
  split: "*The file that ends in -card goes on card*; its pages are numbered on their own."
  fold: >-
    *Fold* each sheet that has a dashed line right across it, and glue the halves back to back
    (with card between them, if you printed on paper).
  glue: >-
    No card in your printer? *Glue* the whole sheet to card (a cereal box will do), or to foam board
    for flat pieces. Spread the glue to the edges and dry it under books. Pieces that fold need thin card.
  cut: >-
    *Cut* along the fine lines, the longest first, with scissors or with a knife and a steel ruler.
    Leave the knife to an adult. Straight dashed lines are folds.
  pawns: "*Pawns:* fold into a tent, tuck the two feet under and glue one on the other."
  pawn-figure: A pawn, flat and folded
pieces:
  spare: Spare pieces
  pawns: "{n:pawn/pawns}"
  pawns-note: fold on the dashed lines
panel:
  title: Board
  note: panel {n}, cells {cells}
  figure: How the panels join
  assembly: >-
    *Board:* lay the panels so that equal labels, such as 1|2, meet. Tape them on the back, and the
    board folds away.
box:
  lid: Box lid
  tray: Box tray
  note: "{width} × {length} × {depth} mm inside"
  glue: glue
  lap: "{part}: glue the next part onto this strip"
  making: Making the box
  steps:
    - Print on stiff card. *Cut* along the fine outlines, and score the dashed lines.
    - If the lid or the tray is in several parts, *glue* each part onto the white strip of the one before.
    - "*Fold* the walls away from the print, and glue the four tabs inside the short walls."
    - The board and other large pieces go in first, and the small ones on top.
shop:
  all: "For the copy shop: print at 100% on {width} × {height} mm, {ink}, {sides}."
  full: in colour
  low: in greyscale
  single: one-sided
  duplex: two-sided ({flip})
  paper: "The file that ends in -paper ({n:page/pages}): plain paper, 80 to 100 g/m²."
  card: "The file that ends in -card ({n:page/pages}): matt card, 250 to 300 g/m²."
  board: "The board: trim it to its TrimBox, {width} × {height} mm. It has {bleed} mm of bleed."
machine:
  silhouette: >-
    *Silhouette:* turn on registration marks (a square and two corners, {inset} mm from each edge,
    {arm} mm long, {thickness} mm thick). In Studio's Preferences, under Import, set DXF to As-is, or
    it changes the size. Open the cut file that has the page's number, and centre it on the page. Score the blue lines and cut the red ones.
  cricut: >-
    *Cricut:* upload each picture in the folder that ends in -cricut as a Print Then Cut image, turn
    bleed on, and set its width: {widths}.
  width: "{file} {mm} mm"
  by-dpi: its pixels divided by its dpi, in inches
  hinged: "*Fold* each card on its dashed line once it is cut, and glue front to back."
page:
  rules: Rules
  setup: Set-up map
  ruling: "† marks a ruling of ours, where the published rules are silent or were not to be had."
calibrate:
  title: Printer calibration
  steps:
    - "Print both pages on *one sheet*, at 100%, two-sided, and {flip}."
    - "*Scale:* both rulers must measure 100 mm. If not, turn off \"fit to page\" and print again."
    - >-
      *Offset:* hold the sheet against a window with this side towards you. Along the X scale, find the
      line that runs straight on into a line on the back, and read its number. Do the same down the Y scale.
  by-command:
    - "Give both numbers to pnp build. For X = 0.5 and Y = -1: --backs duplex --back-offset 0.5,-1"
    - To check, run pnp calibrate with the same --back-offset. Both scales should now meet at 0.
  in-app:
    - "On the Print screen, choose *Two-sided*. Type X into *Move backs right*, and Y into *Move backs down*."
    - To check, download this sheet again and print it. Both scales should now meet at 0.
