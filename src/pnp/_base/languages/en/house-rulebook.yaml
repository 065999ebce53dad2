page:
  part: "{title} ({n} of {total})"

