# The quick kit's rules. An entry here replaces the one with the same id under `rulebook`.
pencil:
  spin: roll
  spin-first: Roll
  hidden: question mark
  pages:
    cards: The cards, and your questions
    basics: "How to play {game}"
  ready:
    characters: "*Roll for a character:* find your roll on a character's box. If it is taken or not there, roll again. Put your coin on any cell of the car (Start)."
    cards: "*There is nothing to deal.* Each question mark hides a card, and the table in *The deck* will tell you which."
    lanterns: "*You share {lanterns}.* Cross one off whenever someone has no hearts left."
  turn:
    spin: "Roll the die, but *do not count its dots.* The table below gives your steps."
    spin-twice: Roll twice, and find your picture in the table called Two rolls. It gives your steps.
    look: "Step on a question mark, and your move ends. Cross it out, and roll for a card in *The deck.* If it is useful, tick it in your box."
  chart:
    picture: Result
    die: You roll
    flee: "*Run away!* The monster stays: write its letter there. Roll again and move. Look or fight where you land."
  fighting:
    gone: A beaten monster is gone. If its letter is on the board, rub it out.
  last-heart:
    eaten: "Lose it, and you are *eaten.* But you play on, as the monsters! The page with *The deck* says how."
    lantern: "Lose it, and *one lantern goes out.* Your turn is over. Go back to your first cell on the car, with your starting hearts and all your cards. The monster stays, so write its letter there. Monsters never move."
  cards:
    barricade: "Bars a door or a window as you go through it, before you look at any card. Draw a zigzag on it. Now nobody gets through."
  eaten:
    drop: "Take your coin off, and write the monster's letter on that cell. If you had cards, they lie there: write your character's number in a ring."
    move: "On your turn, *roll first, and then choose one monster's letter* that has not moved in this round. Rub it out, and write it where it stops. Slow or fast changes its steps; with 0, it stays. You may skip your turn, and must if none can move."
  questions:
    hand:
      - How many cards and hearts may I have?
      - Any number. Your cards all count at once.
    dropped:
      - "How do I pick up dropped cards?"
      - "Stop on the ring, once the monster is beaten or gone. Move that character's ticks to your box, and rub out the ring."
    moved:
      - "How do we mark a monster that has moved?"
      - "Underline its letter. Rub out the line when everyone has had a turn, and a new round begins."

# The quick kit's own parts.
quick-kit:
  pencil: a pencil with an eraser
  pawns: "a different coin, button or toy brick for each player (up to {n})"
  join: "*Lay the board's pages side by side,* so that the letters and numbers run on. Step straight across the white gap."
  storeys: Each storey has a page of its own.
  board: Board
  phone: "*With a phone,* the Play screen of pnp, the app that made this kit, can be the deck instead."
  link: "*With a phone,* the app's Play screen can be the deck instead. Scan this code to open this house there."
  deck:
    title: The deck
    roll: "*Roll the die {n:time/times}* to find a card below. If there is none for your rolls, make them all again."
    example: "For example, {rolls:and}: {card}."
    next: "*Already crossed off in this game?* Take the next card that is not. Read on as in a book; after the last card comes the first."
    cross: "*Cross off the card that you take:* square 1 in your first game, square 2 in your second, and so on. After {games} games, rub them out. Rub out all other marks after every game."
    varies: Some cards begin with numbers of players. If yours is not there, there is no card in that place.
    spare: Before you begin {players}, cross out {n:question mark/question marks} of your choice.
    rolls: [1st roll, 2nd roll, 3rd roll, 4th roll]
    monster: "{name}\u00a0*({letter})*"
    by-players: "*{players}:* {name}"
    again: "Roll again, from the 1st roll."
  two-rolls:
    title: Two rolls
    how: To move or to fight, roll twice. The first roll chooses the row, and the second the column. These are the nearest odds to the spinner's.
    columns: [Result, With two rolls, On the spinner]
    odds: "{n} in {total}"
  panel:
    cards: Your cards
    lanterns: "*Your lanterns*"
    more: "Pencil in {n} more {players}."
    title: "Your hearts and cards"
  marks:
    title: With your pencil
    searched: "*You have looked here.* Cross out only the question mark."
    monster: "*A monster stays here.* The deck gives its letter."
    planks: "*This way is barred.*"
    dropped: "*Dropped cards* of the character with this number."
    hearts: "*Cross off* a lost heart. To gain one, rub out a cross or draw a heart."
    hand: "*One tick for each card* that you find or get. Rub it out when the card is used up or given away."
    steps: "*Your steps* for each roll:"
