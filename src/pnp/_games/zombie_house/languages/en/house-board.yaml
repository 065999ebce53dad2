board:
  start: Start
  exit: Exit
  downstairs: Downstairs
  upstairs: Upstairs
  cellar: Cellar
  numbered: "{name} {n}"
  label-left-out: "{file}: the label '{label}' is left out where cells are {mm} mm wide, since it would not be readable. Shorten it, or make its room larger"
