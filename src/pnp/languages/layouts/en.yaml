suggestion:
  nearest: '{word}: did you mean {nearest}?'
  choices: 'use one of: {choices}'

cell-list:
  all: '{cells:and}'
  several: '{first} and {n} more cells'
  many: '{first} and {n} more cells'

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

layout-term:
  a-layout: a layout
  the-layout: the layout
  list: a list
  mapping: a mapping
  row: a row
  game: game
  rule: rule
  tile: tile

layout-value:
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

layout-value-hint:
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

grid:
  misnumbered: row {row} is numbered {given}
  empty: the grid is empty
  not-rows: the grid must be rows of cells
  short-row: 'row {row} is too short: it has {n:,cell/cells}, not {width}'
  long-row: 'row {row} is too long: it has {n:,cell/cells}, not {width}'
  too-large: the grid is larger than the limit of {side}x{side}
  trimmed: 'the grid was read as {width}x{height}: the paste seems to have lost its empty edge cells'
  trimmed-off-board: 'the paste seems to have lost its empty edge cells: the grid was read as {width}x{height}, so {problem}'

grid-hint:
  misnumbered: number the rows from 1 at the top; a cell cannot be a digit
  empty: write its rows below {key}
  not-rows: write them below {key}
  short-row: add the missing cells; an empty cell is written as a dot
  long-row: remove spare cells; an empty cell is written as a dot
  too-large: write one row on each line, and make the board smaller
  trimmed: type a dot in every empty cell of the sheet, and paste it again
  trimmed-row: the paste seems to have lost its empty edge cells; type a dot in every empty cell of the sheet, and paste it again
  trimmed-off-board: type a dot in every empty cell of the sheet, and paste it again; if that size is right, use a cell from A1 to {last}

zip-file:
  too-large: the zip is larger than the limit of {mb} MB
  too-many-files: the zip holds more than the limit of {n:,} files
  unpacks-too-large: the zip unpacks to more than the limit of {mb} MB
  damaged: the zip is damaged
  points-outside: '{path} points outside the zip'
  encrypted: the zip is encrypted
  unusual-method: the zip is compressed in an unusual way
  twice: the zip holds {path} twice

zip-file-hint:
  zip-again: put only the layout and its pictures in a folder, and zip that folder
  damaged: download it or copy it again
  encrypted: zip the files again without a password
  unusual-method: zip the files again with the usual method, Deflate

problem:
  for-players: '{problem} (With {players:and} players.)'

hint:
  rule-is-waived: The board allows this, so nothing needs to change.
  with-fix: '{hint}'

game-name:
  unknown: unknown game {name}; {hint}

command:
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
