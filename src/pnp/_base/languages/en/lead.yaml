# Who a bundled board is for.
audience:
  line: Age {age} and up · {fewest} to {most} players · {difficulty} · about {minutes:minute/minutes}
