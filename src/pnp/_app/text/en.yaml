# The app's words. Those of a game are in its own folder.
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
  unreachable: The app has stopped. Your work is kept here, and goes on when you run pnp edit again.
  cannot-keep: This browser cannot keep unsaved work. Save before you close or reload the page.
  clash-title: Two changes to one line
  clash: "{file} was changed elsewhere, in a line that you changed too. All other changes are kept. Which version of that line do you want?"
  take-theirs: Take the file's
  keep-mine: Keep mine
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
  delete-warning: This board and its photos will be gone for good.
