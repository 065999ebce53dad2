layout-value-hint:
  house-rule: "it is a house rule, so write it as 'house-rules: {{{key}: ...}}'"
  other-game: delete it; only a layout of {games:or} has this key

grid-hint:
  short-row: add the missing cells; an empty cell is written as a dot, and ~ is no cell at all

option:
  too-small-for-quick: "{paper} paper is too small for the quick kit. Print it on A4 or Letter."

command:
  picture:
    rename: a picture is named after the id, so rename it to {file}
