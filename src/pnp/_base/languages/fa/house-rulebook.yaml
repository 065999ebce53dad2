page:
  part: "{title} ({n} از {total})"

