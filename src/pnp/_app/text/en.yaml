# The app's words. Those of a game are in its own folder.
app:
  language: English
  title: Print and Play
  percent: "{n}%"
  and: "{first} and {last}"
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
home:
  welcome: Pick a board to play or print, or make it your own.
  mine: Your boards
  open: Open a file
  surprise: Surprise me
  size: "{width} × {height} cells"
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
backup:
  download: Back up everything
  restored: "Restored {boards:board/boards} and {games:game/games}. Nothing was replaced."
  nothing-new: Everything in this backup is here already.
  too-large: This is too much for one backup. Download some boards one by one, remove them, and try again.
zip:
  damaged: "{file} is damaged. Download it or copy it again."
  encrypted: "{file} is encrypted. Zip the files again without a password."
  too-large: "{file} is too large. A zip may have {mb} MB, unpack to {unpacked} MB and hold {files} files. Make the pictures smaller, or leave some out."
  no-layout: "{file} is not a board. A board's zip holds one .yaml file and its pictures."
  several: "{file} holds several boards. Give each board a zip of its own."
  unusual: "{file} is not an ordinary zip, so it was not opened. Put only the board and its pictures in a folder, and zip that folder."
  newer: "{file} is a backup from a newer version of the app. Update the app, and try again."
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
  frame-photo: Frame the face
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
verdict:
  endless: Too few games end to tell
  favours: Favours {side}
  unsure: Not sure yet
  fair: Fair
  leans: Leans to {side}
problem:
  on-line: "Line {n}: {message}."
  more-cells: "{first} and {n} more cells"
  count: "{name}: {have} of {wanted}"
  with-players: (With {players} players.)
  waived: A rule that always holds is switched off.
  size: This is not the standard size, {n} × {m}.
  size-limits: Each side needs {n} to {m} cells.
  unplayable: With {players} players, {side} won none of {games} trial games.
hint:
  waived: Untick it at the foot of Rules.
  size: Set Columns and Rows back, or press Fix it to keep this size.
  size-limits: Change Columns or Rows.
  unplayable: "Give them a chance: look at Rules, and at what is on the board."
waiver:
  size: Any size
  in-vain: A rule that cannot be bent
refusal:
  gone: That is not on this board any more.
  off-board: That cell is off the board.
  number: Use a whole number from {low} to {high}.
  long: Shorten this by {over:letter/letters}. There is room for {most}.
  no-name: A board needs a name.
  no-fix: Fix it found no way. Follow the hints, and then try it again.
  illegal: Mend the board's problems in Design first.
step:
  allow-size: allow this size
  resize: change to the nearest size that the game allows
  unwaive: switch the rules that always hold back on
part: {cover: Cover, rules: Rules, setup: Set-up map, tokens: Tokens, pawns: Pawns, box: A box}
print:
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
  no-size: Type the paper's width and height.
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
export:
  images: Images
  tabletop-simulator: Tabletop Simulator
  about-images: Each different face as a PNG file, with a list of how many to make and how large.
  about-tabletop-simulator: A save with the game laid out. Copy its .json file into the program's Saves folder. We have not tried it in Tabletop Simulator itself.
  bleed: Colour beyond each cut (mm)
  players: Players
  place: Where the other files will be
  about-place: A folder on the web to which you will upload them, or the full path of one on your computer. Other players see them only if they are on the web.
  no-place: "Type where the files will be: a web folder, such as https://example.org/game/, or a folder's full path."
  start: Export as a zip
print-backs: {fold: Folded, duplex: Two-sided, none: None}
print-flip: {long: Long edge, short: Short edge}
print-ink: {full: Full colour, low: Line art}
print-format: {pdf: PDF, svg: SVG, png: PNG}
print-cutter: {none: None}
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
