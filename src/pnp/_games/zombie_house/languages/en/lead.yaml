# How hard a bundled board is, among beginners.
difficulty: {easy: easy, even: an even game, hard: hard}

# What a step of the handicap ladder changes.
handicap:
  more-hearts: "{n:more heart/more hearts} each"
  fewer-hearts: "{n:heart/hearts} fewer each (but never none)"
  more-lanterns: "{n:more lantern/more lanterns}"
  fewer-lanterns: "{n:lantern/lanterns} fewer"
  fewer-cards: "{n} × {card} out of the deck"
boards:
  hollow-oak-farm: {notes: The standard house with the standard deck.}
