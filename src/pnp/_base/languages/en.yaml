# The words that all games share.
# docs/architecture.md explains the format, and how to add a language.

# How this language writes numbers, plurals and lists.
language:
  direction: ltr
  digits: "0123456789.,"
  plural: n != 1
  and: "{first} and {last}"
  or: "{first} or {last}"
  comma: ", "

# The foot of every printed page.
footer:
  page: page {n}
  scale: print at 100%
  flip-long: flip on the long edge
  flip-short: flip on the short edge
  ruler: "{n} mm"

# Notes printed on the sheets of pieces.
sheet:
  fold: Fold here, print side out. Glue the halves together, then cut.
  blank: blank side

# The kit's cover, with its table of contents and how to make the kit.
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
  needs: "*You need* scissors and glue, and also {things:and}."
  household: Less to make, with things from home
  rest: What else you need
  lacking: "This is only part of the kit. To play, bring these from the rest of it: {parts}."
  instead: Things from home can replace some of them.

# The names of the sheets of pieces, in the kit's contents and footers.
pieces:
  spare: Spare pieces
  pawns: "{n:pawn/pawns}"
  pawns-note: fold on the dashed lines

# The printed board, when it is split over several pages.
panel:
  title: Board
  note: panel {n}, cells {cells}
  figure: How the panels join
  assembly: >-
    *Board:* lay the panels so that equal labels, such as 1|2, meet. Tape them on the back, and the
    board folds away.

# The printed box and its instructions.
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

# The note for a copy shop.
shop:
  all: "For the copy shop: print at 100% on {width} × {height} mm, {ink}, {sides}."
  full: in colour
  low: in greyscale
  single: one-sided
  duplex: two-sided ({flip})
  paper: "The file that ends in -paper ({n:page/pages}): plain paper, 80 to 100 g/m²."
  card: "The file that ends in -card ({n:page/pages}): matt card, 250 to 300 g/m²."
  board: "The board: trim it to its TrimBox, {width} × {height} mm. It has {bleed} mm of bleed."

# The instructions for cutting machines.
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

# The titles of the kit's pages to read, and the note on our own rulings.
page:
  rules: Rules
  setup: Set-up map
  part: "{title} ({n} of {total})"

# The printer calibration sheet.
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

# The Print screen.
print:
  calibration: Calibration sheet
  about-calibration: One sheet that checks your printer's scale, and measures how far it shifts the backs.
  calibration-paper: The calibration sheet needs upright paper of A4, Letter or a larger size.
  sign: "Plus or minus: {name}"
  correct: "Correct this first:"
  tile: "Tile {n}: {name}"
  card-pixels: Size of the cards
  card-width: Width (pixels)
  card-height: Height (pixels)
  export-bleed: Colour beyond each cut (mm)
  export-cell: Side of one cell (mm)
  export-players: Players
  export-place: Where the other files will be
  paper: Paper
  custom: Another size
  width: Width (mm)
  height: Height (mm)
  lang: Language of the kit
  ink: Ink
  backs: Backs of the pieces
  about-fold: Each back prints beside its front. Fold and glue; any printer will do.
  about-duplex: For a printer that prints both sides. Try one sheet first.
  about-none: Fronts only, for sleeves or plain backs.
  flip: The printer flips on the
  right: Move backs right (mm)
  down: Move backs down (mm)
  contents: What to print
  piece: Single pieces
  pick: Choose a piece…
  whole: The whole kit
  more: Copy shops, cutters and more
  bleed: Bleed (mm)
  cell: Cell size (mm)
  cutter: Cutting machine
  cut-lines: Add cut paths, as SVG
  split: A file for paper and one for card
  format: Kind of file
  lacking: PNG pages and Cricut sheets cannot be made in a browser. They need the pnp program, installed on a computer.
  dpi: Dots per inch
  link: This app's web address, for a QR code
  bad-number: "{name} needs a number from {low} to {high}."
  preview: The pages
  page: Page {n}
  pages: "{n:page/pages}"
  scale: Print at 100%
  closer: A closer look
  previous: Previous
  next: Next
  download: Download
  making: Making your kit…
  export: Images and playing online
  about-quick: The quick kit is printed whole, and nothing is cut out. Choose the full kit for backs, single parts, blanks and cutting machines.
  more-for-quick: File format and QR code

# The export form on the Print screen, and the notes inside a Tabletop Simulator save.
export:
  own-size: As in the kit
  poker: "Poker: {width} × {height} pixels"
  bridge: "Bridge: {width} × {height} pixels"
  mini: "Mini: {width} × {height} pixels"
  about-template: Each card fills the shop's template as far as its shape allows. The pixels include 3.2 mm beyond each cut, unless you give another number below. Larger cards may need larger cells.
  bad-template: Type a width and a height from {low} to {high} pixels, with room for the colour beyond each cut.
  about-place: A folder on the web to which you will upload them, or the full path of one on your computer. Other players see them only if they are on the web.
  web-page: This address is a web page and not a folder of files, so the pictures will not load. Use a site that serves files by their names, such as GitHub Pages, or a folder on your computer.
  github-page: This address is a web page and not a folder of files, so the pictures will not load. Use {address}
  rules: Rules
  box: Spare pieces
  die: Die
  roll: The die stands in for the spinner and has its odds. Point at it and press R to roll it.
  bag: Spinner
  draw: No die has this spinner's odds, so a bag stands in for it. To spin, draw a chip and put it back.
  dealt: The face-down cards were shuffled and dealt when this save was loaded. Point at one and press F to turn it over.
  set-up: "Set up for {n} players. The rules lie at the left end of the table: hold Alt over them to read."
  seat: "{owner} takes the purple seat. Nobody takes the black one, which sees everything."
  images: Images
  tabletop-simulator: Tabletop Simulator
  about-images: Each different face as a PNG file, with a list of how many to make and how large.
  about-tabletop-simulator: A save with the game laid out. Copy its .json file into the program's Saves folder. We have not tried it in Tabletop Simulator itself.
  no-place: "Type where the files will be: a web folder, such as https://example.org/game/, or a folder's full path."
  start: Export as a zip
  bad-files: The request needs 'files'.

# The printed report on simulated games.
report:
  title: "How it plays: {name}"
  footer: Bot games
  played: "{games:game/games} with {players} players, seed {seed}."
  wins: "*Wins of the {side}* ({level}): {rate}% (95% interval {low}% to {high}%)."
  length: "*Length:* {mean} rounds on average; nine games in ten take {p5} to {p95}."
  shares: "*{title}:* {shares}."
  share: "{name} {n}%"
  endings: Endings
  unvisited: "Nobody visits {n:cell/cells}."
  all-visited: Every cell is visited.
  percent: "{n}%"
  reddest: "The reddest cell has {share}% of {total}."
  never: This never happened.
  cross: "A cross: nobody came."
  lengths: Game length
  lengths-caption: Share of games, by rounds played
  rates: Wins of the {side}, by player count
  rates-caption: The whiskers are 95% intervals
  players: "{n} players"

# The verdict on a board's balance, in reports.
report-verdict:
  among-equals: In these bot games, among {level} players, {finding}; people may play it differently.
  uneven: >-
    In these bot games the {side} won most; only our bots of one level on both sides measure the
    board's balance.
  endless: play too seldom ends to judge the balance
  favours: the board favours the {side}
  unsure: neither side is clearly ahead, but it takes more games to be sure
  fair: the board is fair
  leans: the board leans a little to the {side}
  team-hard: the board is hard for a team
  team-easy: the board is so easy that the team seldom loses
  team-fair: the board suits a team, which mostly wins but can lose
  team-unsure: it takes more games to say how hard the board is for a team
  team-uneven: Only our bots of one level measure how hard the board is for a team.

# The bots' levels, within a sentence.
levels: {random: random, beginner: beginner, skilled: skilled, expert: expert}

# How games ended, in reports.
report-endings:
  round-limit: stopped at the round limit

# The titles of the heat maps in a printed report.
heat-maps:
  visits: Where anyone goes

# The choices of heat map in Design's fairness meter.
heat-map:
  visits: Where anyone goes

# The printed book of boards.
book:
  title: Book of boards
  balance: >-
    *{side} win {rate}%* of {games:bot game/bot games} with {players} {level} players
    (95% interval {low}% to {high}%).
  custom: This is a custom board, so it needs the pieces of its own kit.

# The rule changes that a search for balance proposes.
balance:
  with: With {players} players, {change}
  or: "{first} or {last}"

# The win rates at each level of bot, in one line of text.
by-level:
  all: "Wins of the {side} at each level: {figures}."
  wins: "{level} {rate}%\u00a0±{error}"
  with-away: "{level} {rate}%\u00a0±{error} ({away}% of players get away)"

# The frame of the app, and words that several screens share.
app:
  language: English
  title: Print and Play
  percent: "{n}%"
  home: All boards
  places: What to do with this board
  design: Design
  play: Play
  print: Print
  close: Close
  cancel: Cancel
  loading: Getting ready…
  not-saved: Not saved
  saved-as: Saved as {file}
  no-board: That board is not here any more. Choose another.
  unreachable: The app has stopped. Your work is kept here, and goes on when you run pnp edit again in the same folder.
  cannot-keep: This browser cannot keep unsaved work. Save before you close or reload the page.
  scrambled-canvas: This browser's fingerprinting protection turns pictures into noise, so nothing was saved. Allow this site to use canvas image data (the picture icon in the address bar), or turn off privacy.resistFingerprinting in about:config, or use another browser.

# The home screen, and opening and deleting boards.
home:
  welcome: Pick a board to play or print, or make it your own.
  mine: Your boards
  open: Open a file
  surprise: Surprise me
  wanted: Pick a board to start from. It will be saved as {file}.
  discard: Discard changes
  discard-warning: What you have not saved of this board will be gone for good.
  delete: Delete board
  delete-warning: This board, its photos and its games will be gone for good.
  discard-title: Discard the changes to “{name}”?
  delete-title: Delete “{name}”?
  delete-games: "That includes {n:saved game/saved games}."
  not-a-board: "{file} is not a board. Choose a board's .yaml or .zip file, a game record or a backup. Photos are added under Family in Design."
  copy: This is a copy of {file}. Changes here do not change that file.
  second-copy: You have a different board from {file} already, so this is a separate copy.
  already-here: You have {file} already, so no copy was made.
  left-out: "These files were left out, as they match no drawing or this browser cannot read them: {files}"
  record-of: "{file} is a game record that fits no board here. Open the board “{name}” first, as it was when the game was played."
  record-of-none: "{file} looks like a game record, but fits no board here. Open the board that it was played on first."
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

# Backing up and restoring, on the home screen.
backup:
  download: Back up everything
  restored: "Restored {boards:board/boards} and {games:game/games}. Nothing was replaced."
  nothing-new: Everything in this backup is here already.
  too-large: This is too much for one backup. Download some boards one by one, remove them, and try again.

# The reasons for refusing a zip file in the app.
zip:
  damaged: "{file} is damaged. Download it or copy it again."
  encrypted: "{file} is encrypted. Zip the files again without a password."
  too-large: "{file} is too large. A zip may have {mb} MB, unpack to {unpacked} MB and hold {files} files. Make the pictures smaller, or leave some out."
  no-layout: "{file} is not a board. A board's zip holds one .yaml file and its pictures."
  several: "{file} holds several boards. Give each board a zip of its own."
  unusual: "{file} is not an ordinary zip, so it was not opened. Put only the board and its pictures in a folder, and zip that folder."
  newer: "{file} is a backup from a newer version of the app. Update the app, and try again."

# The Design screen.
design:
  tools: Tools
  board: Board
  rules: Rules
  deck: Deck
  family: Family
  check: Check
  sections: Parts of the design
  undo: Undo
  redo: Redo
  zoom: Zoom
  save: Save
  saved: Saved
  saved-but: Saved, all but “{field}”. {reason}
  left: "{n} left"
  over: "{n} over"
  about: About this board
  name: Name
  author: Made by
  notes: Notes to print
  size: Size
  width: Columns
  height: Rows
  fewer: "Fewer: {name}"
  more: "More: {name}"
  house-rules: House rules
  scope: Set for
  any-players: Any number
  players: Players
  varies: "{n} players: {value}"
  total: "{have} of {wanted}"
  deck-total: "{n:card/cards} in all"
  waivers: Bend the layout rules
  download: Download the board file
  hold: Hold a moment to drag.
  keys: Arrows move and Enter taps. Shift and an arrow drags, or picks a wall.
  photo: Add photo
  change-photo: Change photo
  remove-photo: "Remove photo: {name}"
  photos: Put your family in the game. Photos never leave this device.
  bad-photo: This browser cannot open {file} as a picture. Save it as JPEG or PNG, and try again.
  frame-photo: Frame the picture
  frame-help: Drag the picture, or use the arrow keys.
  use-photo: Use this photo
  legal: All in order
  problems: "{n:problem/problems}"
  unreadable: The file cannot be read
  mend-file: Mend it in your text editor. This page follows as you save.
  fix: Fix it
  fixed: What Fix it changed
  more-steps: and {n} more
  allow: Allow it
  whole: Whole picture
  whole-help: Nothing is cut off. The picture is printed smaller, so that it fits.
  much-cut: "{share} of it is cut off; tick “Whole picture” to keep it all."
  title: Title of the game
  look: Words and pictures
  theme: Theme
  theme-name: Classic
  theme-help: A theme changes no rule.
  shape: Shape
  shape-help: Tap or drag over cells to cut them away, such as a corner. Tap a gap to bring its cell back.
  storeys: Storeys
  other-end: Now tap the cell where the stairs arrive.
  folded: Abilities and more
  change: "Change: {name}"
  card: Card
  new-card: Make a card
  own-cards-help: Pick what it is like, name it, and photograph a drawing. The deck stays the same size, so it still fits the house.
  what-like: What is it like? It starts with that card's powers, and you can change them next.
  like: Like “{name}”.
  other-model: Back
  what-name: What is the name?
  make: Add
  as-printed: "{name}, as it will print"
  photograph: Photograph a drawing
  your-drawing: Your drawing
  on-paper: It is a drawing on paper
  cut-out: The paper is made white, and the whole drawing is cut out.
  done: Done
  cast: Who is in the game
  cast-help: Tick {least} to {most}. No more people can play than that.
  new-character: Add someone

# Sharing a board as a link, and opening such a link.
link:
  share: Share as a link
  about: The link holds the whole board as it is now, with its names and notes but no photos. Nothing is uploaded.
  opens: It opens in
  link: The link
  copy: Copy
  copied: Copied
  send: Send…
  only-here: This address is your own computer's. For someone elsewhere, send the board file.
  long: This link is long, and some apps will cut it short. The board file is safer.
  damaged: This link is cut short or damaged. Ask for it again, or for the board file.
  oversized: This link holds more than any board needs, so it was not opened.
  newer: This link is from a newer version of the app. Update the app, and open it again.
  no-board: This link does not hold a board that the app can read. Ask for it again.

# The fairness meter in Design.
meter:
  title: Is it fair?
  waits: The bots play once the problems are mended.
  wins: How often {side} win, among bots of each level
  easy: Easy for {side}
  beginner: Beginners
  skilled: Skilled
  expert: Experts
  got-away: "{share} of players get away"
  playing: "{n} games so far…"
  played: "{n} games a level. People may play it differently."
  heat: Heat map
  no-heat: No heat map
  watch: Watch a game
  short: "{share} of games go to {side}"
  team: the team
  team-wins: How often the team wins, with bots of each level. It should usually win, so the green band lies high.

# The fairness meter's verdicts.
verdict:
  endless: Too few games end to tell
  favours: Favours {side}
  unsure: Not sure yet
  fair: Fair
  leans: Leans to {side}
  team-hard: Too hard
  team-easy: Too easy
  team-fair: Just right
  team-unsure: Not sure yet

# A board's problems, as Design lists them.
problem:
  on-line: "Line {n}: {message}."
  count: "{name}: {have} of {wanted}"
  waived: A rule that always holds is switched off.
  size: This is not the standard size, {n} × {m}.
  size-limits: Each side needs {n} to {m} cells.
  unplayable: With {players} players, {side} won none of {games} trial games.
  for-players: '{problem} (With {players:and} players.)'

# The cure that Design shows under each problem.
hint:
  waived: Untick it at the foot of Rules.
  size: Set Columns and Rows back, or press Fix it to keep this size.
  size-limits: Change Columns or Rows.
  unplayable: "Give them a chance: look at Rules, and at what is on the board."
  rule-is-waived: The board allows this, so nothing needs to change.
  with-fix: '{hint}'

# The layout rules that can be switched off in Design.
waiver:
  size: Any size
  in-vain: A rule that cannot be bent

# The reasons for refusing an edit in Design.
refusal:
  gone: That is not on this board any more.
  off-board: That cell is off the board.
  number: Use a whole number from {low} to {high}.
  long: Shorten this by {over:letter/letters}. There is room for {most}.
  no-name: A board needs a name.
  no-fix: Fix it found no way. Follow the hints, and then try it again.
  illegal: Mend the board's problems in Design first.
  name-it: Give it a name first.
  few-cells: A board needs at least {n} cells.
  in-two: That would break the board into two parts.

# The changes that Fix it reports.
step:
  allow-size: allow this size
  resize: change to the nearest size that the game allows
  unwaive: switch the rules that always hold back on

# The parts of a kit, on the Print screen.
part:
  cover: Cover
  rules: Rules
  setup: Set-up map
  board: Board
  tokens: Tokens
  pawns: Pawns
  box: A box
  blanks: Blanks to draw on

# The choices of backs on the Print screen.
print-backs: {fold: Folded, duplex: Two-sided, none: None}

# The choices of flip edge on the Print screen.
print-flip: {long: Long edge, short: Short edge}

# The choices of ink on the Print screen.
print-ink: {full: Full colour, low: Line art}

# The choices of file format on the Print screen.
print-format: {pdf: PDF, svg: SVG, png: PNG}

# The choices of cutting machine on the Print screen.
print-cutter: {none: None}

# The "Make it fair" dialog in Design.
fair:
  title: Make it fair
  intro: Bots try small changes until each side wins about half of the games. You see the changes before anything happens to your board.
  level: Among
  keep-board: Change only the rules, not the board
  start: Find changes
  searching: The bots are trying changes. This can take a few minutes.
  already: It is fair as it is. Nothing needs to change.
  none: No change that the bots tried makes it fairer.
  near: This is the nearest to fair that the bots found.
  wins: "{level}: how often {side} win, in fresh games"
  before: Now
  after: After
  accept: Make these changes
  decline: Keep my board
  team-intro: Bots try small changes, the lanterns first, until the team usually wins but can still lose. You see the changes before anything happens to your board.
  team-wins: "{level}: how often the team wins, in fresh games"

# The Play screen's errors, and its names for people and bots.
play:
  not-legal: This board breaks a rule, so it cannot be played yet.
  mend: Mend it in Design
  bad-seats: These seats do not fit this game. Choose them again.
  not-your-turn: It is someone else's turn.
  cannot-unseal: This game was saved by another copy of the app, and cannot be opened here.
  newer-game: This game was saved by a newer version of the app. Update the app to open it.
  no-game: That game is not here any more.
  other-board: This game was played on "{name}". Open that board, then the record.
  bad-record: This record does not fit this board. Open the board that it was played on. ({why})
  no-record: "{file} is not a game record. {why}"
  empty-record: "{file} is not a game record."
  no-spinner: This game has no spinner.
  person: Player {n}
  beginner: Beginner
  skilled: Skilled
  expert: Expert
  bot: "Bot: {level}"
  round: Round {n}

# The Play screen before a game, and its lists of saved games.
lobby:
  title: Play on this screen
  players: Players
  side: I play
  plays: "{player} as {names}"
  won: "Winner: {name}"
  no-winner: Nobody won
  who: Who plays {name}
  role: Seat {n}
  several: One player may take several seats.
  teach: Teach the rules as we play
  start: Start
  watch-bots: Watch the bots play
  open: Open a record
  going: Games in progress
  finished: Finished games
  over: Ended in round {n}
  older: Played before the board was changed
  continue: Continue
  watch: Watch
  remove: Remove this game
  remove-warning: The game will be gone for good.
  on-paper: On the printed board
  which: Which game?
  game: Game {n}
  thinking: The bots are playing…
  at-table: At your table
  aloud: Read the tips aloud

# The Play screen during a game.
turn:
  thinking: is thinking…
  back: Back
  hint: Hint
  hint-is: "Hint: {taps}"
  then: ", then "
  undo: Undo
  peeked: Taken back. You had seen what came of it, so it is counted beside your name.
  peeks: "Looked ahead {n:time/times}, by an undo or a saved record."
  more: More
  zoom: Zoom
  log: What has happened
  seats: Who holds what
  board: The board
  skip: Skip
  save: Save as a record
  save-warning: The game is not over, and its record shows every secret. Saving it now is counted like an undo.
  leave: Leave the game
  leave-note: The game is kept, and you can continue it later.
  fast: Fast animations
  again: Play again
  watch: Watch it back
  got-it: Got it
  no-more: No more tips
  done: Done
  instructions: On your board
  check-pieces: An older version saved this game. Check that your pawns, tokens and piles are as this screen shows them.
  who-asks: Who is asking?
  who-asks-note: Looking ahead is counted beside the name of whoever asks.
  whole-log: Show the whole game
  copies: ×{n}
  pass: Pass the device to {person}
  pass-secret: Everyone else, look away.
  pass-safe: The secrets are hidden. Everyone may look.
  ready: I am {name}
  together: We sit together, so skip this
  read-aloud: Read aloud

# The controls for watching a record on the Play screen.
watch:
  first: To the start
  last: To the end
  back: One step back
  step: One step on
  turn: Next turn
  play: Play
  pause: Pause
  position: Turn {n} of {of}
  opening: The game is set up.
  unfinished: The record stops here.
  play-on: Play on from here

# The descriptions of cells for a screen reader.
cell:
  n: north
  e: east
  s: south
  w: west
  wall: wall to the {side}
  door: door to the {side}
  window: window to the {side}
  planks: "{name} towards {place}"
  probability: "{name}: {share}"
  gap: No cell

# The spinner screen for players at a printed board.
spinner:
  spin: Spin
  number: Spin {n}
  earlier: Earlier spins
  first: Tap the wheel.
  title: Spinner

# The dialog and notices for a board that was changed in two places.
clash:
  title: Changed in two places
  values: "{file} was changed elsewhere, and so was this page. Only what is listed here differs. Every other change is kept, whichever you choose."
  unreadable: "{file} was changed elsewhere, and cannot be read now. Your changes wait on this page, and join the file once it is mended."
  unrelated: "{file} was changed so much that your changes cannot join it. Choose one whole board. Undo brings yours back."
  field: What
  mine: On this page
  theirs: In the file
  take-theirs: Take the file's
  keep-mine: Keep mine
  wait: Wait for the file
  replace: Replace the file with mine
  whole: The whole board
  cell: Cell {cell}
  of: "{group}: {field}"
  photo: Photo
  nothing: (nothing)
  allowed: Allowed
  forbidden: Not allowed
  mend-first: Mend the file first. Undo works again once it can be read.
  kept: "This was changed elsewhere in the meantime, so it stays: {fields}."
  deleted: This board was deleted in another tab.
  deleted-unsaved: This board was deleted in another tab. Your unsaved changes are still here, and Save keeps them as a new board.
  discarded: The unsaved changes were discarded in another tab.
  "yes": "Yes"
  "no": "No"

# The notice for a browser that is too old.
browser:
  too-old: This browser is too old for the app. Update it, or use another device. The app needs iOS 16.4, Safari 16.4, Chrome 111 or Firefox 121, or later.
  needs-script: This app needs JavaScript.

# The dialog that saves a file through a phone's share sheet.
share-sheet:
  title: Ready to save
  how: Tap the button, then choose Save to Files. You can also print or send it from there.
  open: Save or share
  failed: The file was not saved. Try again.

# Entries that replace those of `app` on the static site.
site-app:
  unreachable: The app has not finished downloading. Check your connection; it goes on by itself.

# The static site's notices, and its ready-made kits.
site:
  keeping: Getting ready to work offline…
  kept: Works offline
  not-kept: This browser has not kept the app, so it needs a connection to open.
  install: Install the app
  install-first: Install the app first
  install-on-ios: Tap Share in the browser, then Add to Home Screen. The installed app keeps its own boards and games, and does not see those that you make here.
  link-after-installing: Links always open in the browser. To open this board in the installed app, copy the link that you were sent, and choose Open a link there.
  stay: Continue here
  open-link: Open a link
  paste-link: Paste the link to a board
  open: Open
  private: Your boards, games and photos stay on this device.
  licences: Licences
  new-version: A new version is ready. Your boards and games stay as they are.
  update: Update now
  too-old: This browser cannot run the app. Update it, or try another. The ready-made kits still download.
  needs-program: That cannot be made in a browser. It needs the pnp program, installed on a computer.
  failed: Something went wrong inside the app. Your work is kept; try again. ({detail})
  back: Back to the app

# The static site's notices about the browser's storage.
store:
  full: This browser has no room left for your work.
  refused: This browser does not let the app keep your work.
  newer: Your work is kept by a newer version of the app, which this one cannot read. Close the app's tabs and open it again.
  download: What you make lasts only until this page closes, so download it.
  downloaded: Your board was downloaded as {file} instead, without its photos. Open a file, on the home screen, brings it back.

# The default Design and Play screens, and rules, of a small game.
default:
  paint: Tap a cell to lay this tile there.
  empty-tile: Empty
  tap-a-cell: Tap a cell.
  illegal: "that is not allowed; the cells to choose from are {cells:and}"

# The errors for a job that a game does not support.
missing-part:
  generate: This game cannot make boards at random. Start from a bundled board.
  tuning: This game cannot be balanced automatically. Change the board by hand.
  online: This game cannot be exported to Tabletop Simulator. Export its images instead.
  quick: This game has no quick kit. Print the full kit.

# A request that the app's core cannot use.
request:
  not-an-object: The request is not a JSON object.
  incomplete: "The request needs '{key}'."
  unknown: The app has nothing called {name}.

# The local server's refusals.
server:
  too-large: A request may be {mb} MB at most.
  changed-on-disk: "{file} has changed on the disk."
  other-folder: The app now runs in another folder.
  other-address: The app answers only at its own address.
  other-page: The app answers only its own page.
  failed: "internal error: {detail}"

# Why the operating system refused a file.
system:
  disk-full: no space left on device
  not-permitted: permission denied
  not-found: no such file or directory
  other: system error {code}

# Saving and opening files in the local app.
disk:
  unwritable: "{path}: cannot write it ({reason}). Free some space, close it in other programs, or choose another folder."
  read-only: "{path}: it is read-only. Make it writable, or choose another name."
  not-plain: "{path}: this is not a plain file. Choose another name."
  not-a-folder: "{folder}: cannot write it, as {file} is a file, not a folder. Name a folder, or move that file away."
  misleading-link: "{path}: this is a link, and writing would replace {target}, a file of another kind. Remove the link, or choose another name."
  replaces-output: "{path}: this would replace the other output {other}. Choose another name."
  unreadable-art-folder: "{folder}: cannot read this art folder ({reason})."
  unreadable-picture: "{path}: cannot read it ({reason})."

# A layout file that cannot be opened.
layout-file:
  folder: this folder holds no layout
  folder-hint: name a layout file, or a folder with .yaml files
  not-plain: this is not a plain file
  not-plain-hint: give a layout file
  unreadable: cannot read the file ({reason})
  unreadable-hint: check its name and permissions

# Hints for a misspelt word.
suggestion:
  nearest: '{word}: did you mean {nearest}?'
  choices: 'use one of: {choices}'

# Lists of cells in a layout's problems.
cell-list:
  all: '{cells:and}'
  several: '{first} and {n} more cells'
  many: '{first} and {n} more cells'

# A file that is not sound YAML.
syntax:
  encoding: the file's encoding is neither UTF-8 nor UTF-16
  too-large: the file is larger than the limit of {kb} KB
  control-character: the text holds the control character {code}
  not-yaml: this is not YAML
  too-deep: values are nested deeper than the limit of {n}
  starts-with-sign: the text starts with a sign that has a meaning in YAML
  after-quote: the text goes on after its closing quote
  after-bracket: the text goes on after its closing bracket
  second-document: the file holds a second document after ---
  empty: the file is empty
  unknown-alias: this alias names no earlier value
  tag: layouts do not use YAML tags
  too-many-values: with aliases written out, the file passes the limit of {n:,} values
  tab: this line is indented with a tab
  not-a-key: 'this line is not ''key: value'''
  rows-not-indented: the rows of the grid are not indented
  rows-run-together: 'without a | after grid: its rows run together into one line'

# The cures for those.
syntax-hint:
  encoding: 'save the file as UTF-8 (in Notepad: Save As, Encoding)'
  too-large: a layout is a page of text; is this the right file?
  control-character: delete it, and save as plain UTF-8 text
  line-up: 'write ''key: value'', and line up the keys and the items of a list'
  close: close every bracket and quote, and put commas between items
  quote-signs: put quotes around text with signs such as {signs}, as in {example}
  too-deep: remove the extra brackets
  quote-all: put quotes around all of it, as in {example}
  double-quotes: put double quotes around all of it, as in {example}
  single-quotes: put single quotes around all of it, as in {example}
  second-document: keep one layout in each file
  empty: choose another file, or start from one of the boards here
  quote-first-sign: put quotes around text that starts with {sign}
  tag: remove the tag, or put quotes around text that starts with !
  too-many-values: remove the repeats
  tab: indent with spaces; tabs are fine between the cells of a row
  title: 'if it is a title, start it with # or with {key}'
  space-after-colon: put a space after the colon
  rows-not-indented: put two spaces before each
  rows-run-together: write {key}, with the rows below it

# Words for the parts of a layout, inside other messages.
layout-term:
  a-layout: a layout
  the-layout: the layout
  list: a list
  mapping: a mapping
  row: a row
  game: game
  rule: rule
  tile: tile

# A key or a value that a layout cannot have.
layout-value:
  on-gap: '{cell} in {what} is no cell, because the grid has a ~ there'
  stopped: reading stopped here, at the limit of {n} errors
  more-errors: from here on, {n:,more error/more errors} of this kind, past the limit of {limit}
  more-warnings: from here on, {n:,more warning/more warnings} of this kind, past the limit of {limit}
  not-mapping: '{what} must be keys with values'
  empty-key: this key is empty
  unknown-key: unknown key {key} in {what}
  duplicate-key: 'duplicate key ''{key}'': it is also on line {line}'
  missing-key: the key '{key}' is missing
  empty: '''{key}'' is empty'
  not-text: '{what} must be text'
  too-long: '{what} is longer than the limit of {n:,} characters'
  cut-by-comment: '{what} ends at the #, which starts a comment'
  bad-number: '{what} cannot be {value}'
  unknown-choice: unknown {what} {value}
  not-list: '{what} must be a list'
  range: '{value} looks like a range'
  not-edge: '{value} in {what} is not two cells'
  not-cell: '{value} in {what} is not a cell'
  off-board: '{cell} in {what} is off the board'
  newer-format: format {version} is newer than this pnp, which reads format {known}

# The cures for those.
layout-value-hint:
  on-gap: name another cell, or replace that ~ in the grid
  more: mend those above, then check again
  not-mapping: write it as {example}, with a space after the colon
  empty-key: write its name before the colon
  duplicate-key: join the two entries, or delete one
  missing-key: add it; to compare, download the file of one of the boards here
  missing-game: add {lines:or}
  empty: give it a value, or delete the key
  quote: put quotes around it
  block: 'write ''{key}: |'' above its lines'
  too-long: shorten it
  cut-by-comment: 'put quotes around the text, or a space after the #'
  bad-number: write a whole number from {least} to {most}
  bad-format: write {known}
  players: a key here is a number of players, from {least} to {most}
  not-list: write it as [first, second]
  range: list every cell
  not-edge: name the cell on each side, as in F2-F3; nobody leaves the board, so delete one that is on its outer edge
  not-cell: write a column letter and a row number, as in B3
  off-board: use a cell from A1 to {last}
  edge-off-board: use a cell from A1 to {last}; nobody leaves the board, so delete one that is on its outer edge
  newer-format: upgrade pnp
  house-rule: "it is a house rule, so write it as 'house-rules: {{{key}: ...}}'"
  other-game: delete it; only a layout with {games:or} has this key

# A grid that cannot be read.
grid:
  misnumbered: row {row} is numbered {given}
  empty: the grid is empty
  not-rows: the grid must be rows of cells
  short-row: 'row {row} is too short: it has {n:,cell/cells}, not {width}'
  long-row: 'row {row} is too long: it has {n:,cell/cells}, not {width}'
  too-large: the grid is larger than the limit of {side}x{side}
  trimmed: 'the grid was read as {width}x{height}: the paste seems to have lost its empty edge cells'
  trimmed-off-board: 'the paste seems to have lost its empty edge cells: the grid was read as {width}x{height}, so {problem}'

# The cures for those.
grid-hint:
  misnumbered: number the rows from 1 at the top; a cell cannot be a digit
  empty: write its rows below {key}
  not-rows: write them below {key}
  short-row: add the missing cells; an empty cell is written as a dot, and ~ is no cell at all
  long-row: remove spare cells; an empty cell is written as a dot
  too-large: write one row on each line, and make the board smaller
  trimmed: type a dot in every empty cell of the sheet, and paste it again
  trimmed-row: the paste seems to have lost its empty edge cells; type a dot in every empty cell of the sheet, and paste it again
  trimmed-off-board: type a dot in every empty cell of the sheet, and paste it again; if that size is right, use a cell from A1 to {last}

# A zip that cannot be opened.
zip-file:
  too-large: the zip is larger than the limit of {mb} MB
  too-many-files: the zip holds more than the limit of {n:,} files
  unpacks-too-large: the zip unpacks to more than the limit of {mb} MB
  damaged: the zip is damaged
  points-outside: '{path} points outside the zip'
  encrypted: the zip is encrypted
  unusual-method: the zip is compressed in an unusual way
  twice: the zip holds {path} twice

# The cures for those.
zip-file-hint:
  zip-again: put only the layout and its pictures in a folder, and zip that folder
  damaged: download it or copy it again
  encrypted: zip the files again without a password
  unusual-method: zip the files again with the usual method, Deflate

# A game that pnp does not know.
game-name:
  unknown: unknown game {name}; {hint}

# Errors and warnings about a user's picture.
picture:
  refused: '{file}: {reason}.'
  unknown-drawing: '{file} matches no drawing and is not used'
  duplicate: '{file} is not used, because {chosen} is'
  unsupported: '{file} is not used: {reason}'
  unknown-format: '{file} is not used; save it as SVG, PNG or JPEG'
  low-resolution: '{file} has a low resolution: {dpi} dpi at {mm} mm wide; make it at least {pixels} pixels wide'
  cropped: '{file} loses {percent}% to its frame; to print all of it, choose it again and pick Whole picture'
  too-many-bytes: it is larger than the limit of {mb} MB. Make it smaller
  too-many-pixels: it has more than the limit of {jpeg:,} pixels for a JPEG ({progressive:,} if it is progressive), {heic:,} for HEIC, {webp:,} for WebP or {other:,} for any other. Scale it down
  broken: it is not a whole PNG, JPEG, WebP or SVG image. Export it again
  heic: it is a HEIC photo. Save it as JPEG
  missing-package: it needs {package}, which is not installed here
  damaged: it is not a whole picture. Choose it again
  bad-alpha: it is not a colour JPEG with an alpha plane of its size. Choose it again
  not-jpeg: A photo must be a JPEG.

# Errors about a user's SVG file.
svg:
  too-many-bytes: it is larger than the limit of {mb} MB. Export it as PNG
  too-many-elements: it passes the limit of {elements:,} elements or {levels} levels, with every <use> written out. Simplify it, or export it as PNG
  too-many-pixels: the pictures in it pass the limit of {pixels:,} pixels. Export it as PNG
  costly-filter: a filter in it passes the limit of {steps} steps for each pixel. Remove the filter, or export the drawing as PNG
  costly-styles: matching its style sheet passes the limit of {steps:,} steps. Save it with presentation attributes, or export it as PNG
  slow: drawing it passes the limit of {seconds} seconds. Simplify it, or export it as PNG
  slow-filters: drawing it passes the limit of {seconds} seconds. Remove its filters, or export it as PNG
  entities: it declares XML entities that name a file or pass the size limit. Save it as plain SVG
  malformed: it is not well-formed SVG. Export it again
  not-svg: it is not an SVG drawing. Export it again
  bad-size: its size is out of range. Give it a sensible viewBox
  cannot-draw: it cannot be drawn. Save it as plain SVG, or as PNG
  empty: '{file} draws nothing inside its viewBox'
  left-out: '{file} uses {features:and}, which we cannot draw; export the drawing as PNG'
  html: HTML
  flowed-text: flowed text
  mesh-gradient: a mesh gradient
  hatch: a hatch
  linked-file: a link to another file
  damaged-picture: an embedded picture that is damaged or nested too deep
  unknown-colour: a colour that is not in sRGB, or a CSS variable
  non-scaling-stroke: a non-scaling stroke

# A print option that is refused.
option:
  custom-paper: '{width}x{height} mm'
  png-too-large: So large a PNG page would not fit in memory. Use {dpi} dots per inch or fewer.
  cricut-duplex: A Cricut prints one side only. Choose folded backs, or none.
  bad-link: The web address must begin with https:// or http://.
  long-link: The link to this board has {length:,} characters, and a QR code holds {most:,}. Use a shorter web address, or none.
  too-small-to-read: '{paper} paper is too small for pages to read. Under What to print, tick only pieces.'
  cell-too-small: Cells of {cell} mm leave no room for legible print. The smallest Cell size is {smallest} mm.
  two-refusals: '{first} {second}'
  not-quick:
    only: The quick kit is printed whole. Choose the full kit to print some of the parts.
    split: The quick kit needs no card, so it is one file.
    backs: The quick kit has no cards, so it has no backs.
    bleed: Nothing in the quick kit is cut out, so it has no bleed.
    cell: The quick kit fits its cells to the paper. Choose larger paper for larger cells.
    cutter: Nothing in the quick kit is cut out, so it needs no cutting machine.
  too-small-for-quick: "{paper} paper is too small for the quick kit. Print it on A4 or Letter."

# What does not fit on the paper.
too-large:
  for-paper: '{paper} paper is too small for {what}. {cure}'
  cell: a cell
  box: the box
  deep-box: a box that would hold so many pieces
  pieces: these pieces
  largest-cell: The largest Cell size that fits is {mm} mm.
  largest-bleed: The largest Bleed that fits is {mm} mm.
  largest-offset: The backs can move by {mm} mm at most.
  with-defaults: 'With the usual bleed, and the backs not moved: {cure}'
  larger-paper: Use larger paper.
  for-machine: 'too large for the machine, so cut by hand: {title}'

# Parts and pieces that a kit does not have.
selection:
  nothing: This kit has none of the chosen pieces. Change the ticks under What to print.
  unknown: This kit has no {name}. Change the ticks under What to print.

# Letters that the fonts lack.
font:
  missing-glyphs: the font cannot print {letters}, so boxes stand there; use Latin, Cyrillic, Greek or Persian letters

# The pictures in a board's zip.
board-zip:
  backup: this zip is a backup, not one board
  backup-hint: restore it with 'Open a file' in the app, or unzip it and name one board
  no-layout: 'this is not a board: the zip holds no layout'
  no-layout-hint: a board's zip holds one .yaml file and its pictures
  several: the zip holds several layouts, such as {first} and {second}
  several-hint: give each board a zip of its own

# A record that cannot be read, or that breaks a rule.
record:
  at-line: "{file}:{line}: {problem}"
  at-turn: "turn {n}: {problem}"
  at-action: "action {n}: {problem}"
  at-end-of-turn: "the turn cannot end here: {problem}"
  long-line: this line is longer than the limit of {megabytes} MB. Put each game on a line of its own.
  encoding: "the encoding is neither UTF-8 nor UTF-16; save the file as UTF-8 (in Notepad: Save As, Encoding)."
  newer: this record's format is newer than we know. Upgrade pnp.
  not-json: this line is not one whole game in JSON. Keep each game on one line.
  repeated-key: a key appears twice in one object. Delete one of the two.
  missing-key: "'{key}' is missing; add it"
  needs-text: "'{key}' must be text"
  needs-number: "'{key}' must be a whole number"
  needs-flag: "'{key}' must be true or false"
  needs-list: "'{key}' must be a list"
  needs-object: "'{key}' must be an object"
  unknown-word: unknown word {word}; {hint}
  unknown-cell: "{name} is not a cell of this board"
  player-count: this game is not for {players} players
  already-over: the game is already over
  not-begun: the game has not begun
  wrong-turn: it is the turn of {who}
  turn-over: the turn is over before it
  wrong-answer: the record says {claimed}, but it should say {actual}
  no-answer: no answer
  end-left-out: to end it so is a choice; record it as {action}
  stops-early: the record stops before the game is over
  wrong-winner: the winner is {actual}, not {claimed}
  nobody: nobody

# An action that a match refuses.
match:
  nothing-to-undo: there is no action to take back
  side-seat: the {side}

# A simulation that cannot be run.
simulation:
  unknown-bot: unknown bot {name}; {hint}
  unknown-level: unknown level {name}; {hint}
  player-count: "{game} is for {fewest} to {most} players, not {players}."
  target: The target must be a percentage from 0 to 100.
  alone: To play alone, take {fewest} or more characters, and count each as a player.
  small-cast: This board's cast has {most} characters, so {players} cannot play. Choose fewer players, or add to the cast.

# Who a bundled board is for.
audience:
  line: Age {age} and up · {fewest} to {most} players · {difficulty} · about {minutes:minute/minutes}

# The score of a board and its players, and the handicap that follows from it.
score:
  title: Score
  keep: Keep the score
  keep-short: Enter results from your table, and get a fairer next game.
  names: Who is playing?
  names-help: Names are optional. Each set of names has its own score.
  who-won: Who won at your table?
  help: After a lopsided run, you are offered a handicap for the next game.
  run: "{n:win/wins} in a row for {side}."
  next: "A fairer next game: {changes}."
  next-none: A fairer next game has no handicap.
  handicap: "Handicap: {changes}."
  accept: Use it
  accept-and-play: Play again with it
  drop: Drop the handicap
  on-screen: on screen
  with-handicap: with a handicap
  remove: Remove this result

# The screen on which the app holds the cards of a printed board.
deck:
  title: Cards
  first: Tap the card that you have reached.
  at: "{name} at {place}"
  left: Dealt for {players:player/players}, with {n:card/cards} still face down.
  new: New game
  new-warning: Every card is turned face down and shuffled.
  shuffle: Shuffle and deal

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

# The wording of the commands and the Python API. Do not translate this section.
command:
  system:
    disk-full: "{text}"
    not-permitted: "{text}"
    not-found: "{text}"
    other: "{text}"
  server:
    cannot-listen: cannot listen on port {port} ({reason}). Try another --port.
  disk:
    exists: "{path} exists already, and is left as it is. Choose another name."
    output-exists: "{path} exists already, and is left as it is. Choose another name with -o."
    wrong-ending: "{path}: give a file name that ends in {endings:or}."
    replaces-input: "{path}: this would replace the input {other}. Choose another name."
    several-layouts: "{folder}: this folder holds several layouts. Name one, such as {first}."
  layout-file:
    unreadable-hint: check its name and permissions; 'pnp list' names the bundled layouts
  record-file:
    unreadable: "{path}: cannot read it ({reason}). Check the name."
    replaces-layout: "{path}: this would replace a layout. Name the record FILE.jsonl."
    replaces-other: "{path}: this would replace a file that holds no games. Name the record FILE.jsonl."
    no-such-game: "{path} holds {games:,game/games}, so there is no --game {game}."
  export-folder:
    foreign-file: "{path}: this file is not from an export, or was changed since, so nothing was written. Move it, or choose another folder."
    unreadable: "{path}: cannot read it ({reason}), so nothing was written. Move it, or choose another folder."
    other-export: "{path}: this belongs to another export, so nothing was written. Move it, or choose another folder."
  usage:
    no-command: No such command {name}; {hint}
    offset: give two numbers in mm, such as 0.5,-1
    player-counts: give numbers of players, such as 3,4
    bot: write SIDE=LEVEL, such as SIDE=expert
    other-target: "{flag} goes with --to {target}."
  unfinished:
    no-book: No book was written.
    no-kit: Nothing was built for {file}.
    unplayable: "{file} is not playable: {problem}."
    balance-every-count: "  To balance it for every count of players, leave out --players."
  stopped:
    interrupted: Stopped. No file is left half-written.
    pipe-closed: "Stopped: the pipe that took the output was closed."
    unusable-file: cannot use {path} ({reason}).
    unusable-output: cannot use the output ({reason}).
    memory: out of memory. Close other programs, and try again.
    memory-dpi: out of memory. Try a lower --dpi.
    memory-jobs: out of memory. Try fewer --jobs.
    worker-died: a worker process died or could not start, perhaps for lack of memory. Try again with --jobs 1.
    internal-error: "internal error: {detail}. Run again with PNP_DEBUG=1, and report what it prints."
  cell-list:
    several: '{cells:and}'
    many: '{first_six} and {after_six} more cells'
  syntax:
    not-yaml: 'this is not YAML: {reason}'
  syntax-hint:
    empty: start one with 'pnp new'
  layout-value-hint:
    missing-key: add it. {description} 'pnp new {game} FILE' writes a layout to compare with
  problem:
    for-players: with {players:or} players, {problem}
    size: the grid is {width}x{height}, not {n}x{m}
    size-limits: the grid is {width}x{height}, not {usual_width}x{usual_height}
    waived: the rule {rule} cannot be waived
    unplayable: with {players} players the {side} won none of {games} games, played by the skilled bot against the random one
  hint:
    rule-is-waived: the layout waives this rule, so nothing needs to change
    with-fix: '{hint}; for a legal board, {steps:and}'
    size: 'to play at this size, write ''waive: [size]''; or add or remove cells'
    size-limits: even with 'size' waived, a side has {n} to {m} cells
    waived: take it out of 'waive'
    unplayable: 'give the {side} a chance: look at the house rules and what is on the board'
  argument:
    wrong-type: the argument '{name}' must be {expected}, not {value}
  picture:
    unknown-drawing: '{file} matches no drawing and is not used; {hint}'
    list-the-names: '''pnp art DIR'' shows the names'
    cropped: '{file} loses {percent}% to its frame; to print all of it, name it {whole}'
    heic: 'it is a HEIC photo. Save it as JPEG, or run: pip install "pnp-kits[heic]"'
    rename: a picture is named after the id, so rename it to {file}
  svg:
    malformed: it is not well-formed SVG ({detail}). Export it again
  option:
    unknown-paper: unknown paper {paper}; {hint}
    paper-choices: use {papers}, or a size in mm such as 320x450
    paper-out-of-range: --paper WxH is in mm, from {least} to {most} a side, such as 320x450
    unknown-choice: unknown {option} {value}; {hint}
    bad-back-offset: --back-offset needs two numbers in mm, such as 0.5,-1
    bad-bleed: --bleed needs a number of mm, 0 or more
    bad-cell: --cell needs a number of mm
    bad-dpi: --dpi needs a whole number from {least} to {most}
    png-too-large: so large a PNG page would not fit in memory; use --dpi {dpi} or less
    cricut-duplex: a Cricut prints one side only; use --backs fold or --backs none
    bad-link: --link needs the app's address, such as https://example.org/pnp/
    long-link: the link to this board has {length:,} characters, and a QR code that a phone can read holds {most:,}. Give --link a shorter address, or leave it out.
    too-small-to-read: '{paper} paper is too small for pages to read. Print those on A4 or Letter; pieces can go on this paper, with ''pnp build --only''.'
    cell-too-small: '{file}: --cell {cell} leaves no room for legible print. The smallest is --cell {smallest}.'
    not-quick:
      only: --quick cannot go with --{option}, because the quick kit is a few pages that are printed whole. Leave one of them out.
      split: --quick cannot go with --{option}, because the quick kit needs no card. Leave one of them out.
      backs: --quick cannot go with --{option}, because the quick kit has no cards, and so no backs. Leave one of them out.
      bleed: --quick cannot go with --{option}, because nothing in the quick kit is cut out. Leave one of them out.
      cell: --quick cannot go with --{option}, because the quick kit fits its cells to the paper. For larger cells, choose a larger --paper.
      cutter: --quick cannot go with --{option}, because nothing in the quick kit is cut out. Leave one of them out.
  print:
    calibration-paper: the calibration sheet needs upright paper of A4, Letter or a larger size
  too-large:
    for-paper: '{file}: {paper} paper is too small for {what}. {cure}'
    pieces: the {part}
    largest-cell: The largest that fits is --cell {mm}.
    largest-bleed: The largest that fits is --bleed {mm}.
    largest-offset: The largest that fits is --back-offset {mm},{mm}.
    with-defaults: 'With the usual bleed and no offset: {cure}'
    for-machine: '{file}: too large for the machine, so cut by hand: {title}'
  selection:
    nothing: '{file}: this kit has no {names:or}. {contents}'
    unknown: unknown part or piece {name} in --only. {hint}
    nearest: Did you mean {names:or}? {contents}
    contents: The parts of {game} are {parts:and}. A piece goes by its name, such as {name}, or its id, such as {id}; --json lists them.
  font:
    missing-glyphs: '{file}: the font cannot print {letters} in the {key}, so boxes stand there; use Latin, Cyrillic, Greek or Persian letters'
  link:
    damaged: this link is damaged, and cannot be opened.
    newer: this link is newer, and cannot be opened.
    oversized: this link is oversized, and cannot be opened.
  export:
    bad-bleed: --bleed needs a number of mm, from 0 to {most}
    bad-cell: --cell needs a number of mm, up to {most}
    bad-template: --card-pixels needs a width and a height from {low} to {high}, such as 825x1125
    no-room-for-card: the bleed leaves no room for a card; use more pixels or less bleed
    no-place: '--images-at needs the web address of a folder, without ? or #, such as https://example.org/my-game/'
    page-as-place: '--images-at is a web page, not a folder of files. It needs the web address of a folder, without ? or #, such as https://example.org/my-game/'
    web-page: --images-at {given} is a web page, so the pictures will not load. Use a site that serves files by their names, such as GitHub Pages
    github-page: --images-at {given} is a web page, so the pictures will not load. Use {address}
  record:
    not-json: this line is not one whole game in JSON. Keep each game on one line, as 'pnp simulate --record' writes it.
    read-as: "{file}:{line}: {problem} (read as a game of {game})"
    empty: "{file}: it holds no game. Write one with 'pnp simulate --record'."
  match:
    no-seat: there is no seat {seat}; the seats are {seats}
    not-to-act: seat {seat} is not to act, so there is nothing to choose
    not-a-bot: a bot needs a method choose(view); {name} has none
  simulation:
    target: --target needs a percentage from 0 to 100
    unknown-side: unknown side {name}; {hint}
    games: --games needs a whole number, 1 or more
  generation:
    count: --count needs a whole number, 1 or more
    balance: --balance needs a percentage from 0 to 100
  report-endings:
    round-limit: stopped after {rounds} rounds
  missing-part:
    quick: this game has no quick kit; leave out --quick
