page:
  part: "{title} ({n} of {total})"

cover:
  needs: "*You need* scissors and glue, and also {things:and}."
