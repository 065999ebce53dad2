online:
  heart: Heart
  advice:
    - To play another character, take its card and pawn from the bag of spare pieces.
