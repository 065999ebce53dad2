layout-value-hint:
  house-rule: "it is a house rule, so write it as 'house-rules: {{{key}: ...}}'"
  other-game: delete it; only a layout of {games:or} has this key

command:
  picture:
    rename: a picture is named after the id, so rename it to {file}
