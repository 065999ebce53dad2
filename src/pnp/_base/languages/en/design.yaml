design:
  title: Title of the game
  look: Words and pictures
  theme: Theme
  theme-name: Classic
  theme-help: A theme changes no rule.
  shape: Shape
  shape-help: Tap or drag over cells to cut them away, such as a corner. Tap a gap to bring its cell back.
  storeys: Storeys
  other-end: Now tap the cell where the stairs arrive.
  folded: Abilities and more
  change: "Change: {name}"
  card: Card
  new-card: Make a card
  own-cards-help: Pick what it is like, name it, and photograph a drawing. The deck stays the same size, so it still fits the house.
  what-like: What is it like? It starts with that card's powers, and you can change them next.
  like: Like “{name}”.
  other-model: Back
  what-name: What is the name?
  make: Add
  as-printed: "{name}, as it will print"
  photograph: Photograph a drawing
  your-drawing: Your drawing
  on-paper: It is a drawing on paper
  cut-out: The paper is made white, and the whole drawing is cut out.
  done: Done
  cast: Who is in the game
  cast-help: Tick {least} to {most}. No more people can play than that.
  new-character: Add someone
  frame-photo: Frame the picture

meter:
  short: "{share} of games go to {side}"
  team: the team
  team-wins: How often the team wins, with bots of each level. It should usually win, so the green band lies high.

verdict:
  team-hard: Too hard
  team-easy: Too easy
  team-fair: Just right
  team-unsure: Not sure yet

fair:
  team-intro: Bots try small changes, the lanterns first, until the team usually wins but can still lose. You see the changes before anything happens to your board.
  team-wins: "{level}: how often the team wins, in fresh games"

refusal:
  name-it: Give it a name first.
  few-cells: A board needs at least {n} cells.
  in-two: That would break the board into two parts.

cell:
  gap: No cell

clash:
  "yes": "Yes"
  "no": "No"
