# The quick kit, which needs no scissors.
quick:
  fetch: "*Fetch* {things:and}. There is nothing to cut or glue."
  die: an ordinary die
  markers: "{n:coin, button or toy brick/coins, buttons or toy bricks}"

# The work of making a kit.
craft:
  estimate: "Allow about {minutes:minute/minutes} for {work:and}."
  nothing-to-cut: "There is nothing to cut. Allow about {minutes:minute/minutes} for printing."
  pieces: "{n:piece/pieces}"
  metres: "{n:m} of cutting"
  folds: "{n:fold/folds}"
  joints: "{n:joint/joints}"

cover:
  household: Less to make, with things from home
  rest: What else you need
  lacking: "This is only part of the kit. To play, bring these from the rest of it: {parts}."
  instead: Things from home can replace some of them.

missing-part:
  quick: This game has no quick kit. Print the full kit.

option:
  not-quick:
    only: The quick kit is printed whole. Choose the full kit to print some of the parts.
    split: The quick kit needs no card, so it is one file.
    backs: The quick kit has no cards, so it has no backs.
    bleed: Nothing in the quick kit is cut out, so it has no bleed.
    cell: The quick kit fits its cells to the paper. Choose larger paper for larger cells.
    cutter: Nothing in the quick kit is cut out, so it needs no cutting machine.

command:
  missing-part:
    quick: this game has no quick kit; leave out --quick
  option:
    not-quick:
      only: --quick cannot go with --{option}, because the quick kit is a few pages that are printed whole. Leave one of them out.
      split: --quick cannot go with --{option}, because the quick kit needs no card. Leave one of them out.
      backs: --quick cannot go with --{option}, because the quick kit has no cards, and so no backs. Leave one of them out.
      bleed: --quick cannot go with --{option}, because nothing in the quick kit is cut out. Leave one of them out.
      cell: --quick cannot go with --{option}, because the quick kit fits its cells to the paper. For larger cells, choose a larger --paper.
      cutter: --quick cannot go with --{option}, because nothing in the quick kit is cut out. Leave one of them out.

# The quick kit and the full kit, where the app offers them side by side.
kits:
  choose: Which kit
  quick: Quick kit
  full: Full kit
  about-quick: No scissors or glue
  about-full: Pieces to cut out
  minutes: "{minutes:min} to make"
  of: "({name}, {paper})"
  a4: A4
  letter: Letter
  saved: Open the PDF from your downloads, and print it on {paper} at 100%.
  not-fetched: This ready-made kit needs a connection. Without one, choose Print on the board to make the kit here.

home:
  lead: Print a game, or play one now
  games: Games
  play-now: Play now on this screen
  more-options: More print options
  age: Age {n}+
  players: "{fewest} to {n} players"
  player-count: "{n:player/players}"
  minutes: About {n:min}
  design: Make it your own
  about-design: Draw your own home or castle, and put your family in it. Start afresh here, or choose Design on any board.
  about-open: Do you have a board, a game record or a backup in a file?
  size: DELETE

# Choosing among the bundled boards, on the home screen.
finder:
  title: Find a board for your family
  age: Youngest is
  players: Players
  minutes: Time to play
  any: Any
  ages: "{n} to {to}"
  older: "{n} or older"
  at-most: "{n:min}"
  found: "{n:board/boards} to choose from"
  none: No board fits all of that.
  show-all: Show all

part: {blanks: Blanks to draw on}

print:
  about-quick: The quick kit is printed whole, and nothing is cut out. Choose the full kit for backs, single parts, blanks and cutting machines.
  more-for-quick: File format and QR code

site: {a4: DELETE, letter: DELETE, kit: DELETE, kit-not-fetched: DELETE}
