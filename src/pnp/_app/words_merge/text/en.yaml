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
