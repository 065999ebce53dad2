# The quick kit's rules. An entry here replaces the one with the same id under `rulebook`.
pencil:
  spin: roll
  spin-first: Roll
  hidden: question mark
  pages:
    cards: The cards, and your questions
  ready:
    characters: "*Roll for a character:* each character's box shows a die. If yours is taken or missing, roll again. Put your coin on the car, at Start."
    cards: "*Each question mark* on the board hides a card, until you cross it out. The table in *The deck* tells you which."
    lanterns: "*You share {lanterns}.* Cross one off each time that it goes out."
  turn:
    spin: Roll the die. The table below says how many steps you get.
    spin-twice: Roll twice, and find your picture in the table called Two rolls. It gives your steps.
    look: "Step on a question mark, and your move ends. Cross it out, and roll for a card in *The deck.* If it is useful, tick it in your box."
  chart:
    picture: Result
    die: You roll
    flee: "*Run away!* Roll again for your steps, and move. The monster stays: write its letter on the cell."
  fighting:
    gone: A beaten monster is gone. If its letter is on the board, rub it out.
  last-heart:
    eaten: "Lose it, and you are *eaten.* But you play on, as the monsters! The page with *The deck* says how."
  cards:
    barricade: Bars a door or a window that you have just passed, even in mid-move. Draw a zigzag on it. Now nobody gets through.
  eaten:
    drop: Take your coin off. Write the monster's letter on that cell, and the number on your character's die in a ring. Your cards lie there.
    move: On each of your turns, roll and move *one monster* as a character moves. Rub out its letter, and write it where it stops.
  questions:
    hand:
      - How many cards and hearts may I have?
      - Any number. Your cards all count at once.
    dropped:
      - How do I pick up dropped cards?
      - Stop on the ring, early if you like, once the monster is beaten or gone. Copy that character's ticks to your box, and rub out the ring.
    moved:
      - How do we mark a monster that has moved?
      - Underline its letter. Nobody moves it again until the first player's next turn, when you rub out the line.

# The quick kit's own parts.
quick-kit:
  pencil: a pencil with an eraser
  pawns: "{markers} that look different (one for each player)"
  join: "*Lay the board's pages side by side,* so that the letters and numbers run on. Step straight across the white gap."
  storeys: Each storey has a page of its own.
  board: Board
  phone: "*With a phone,* the app's Play screen can be the deck instead."
  link: "*With a phone,* the app's Play screen can be the deck instead. Scan this code to open this house there."
  deck:
    title: The deck
    roll: "*Roll the die {n:time/times}* to find a card below. If there is no card for your rolls, start again."
    example: For example, {rolls:and} finds the {card}.
    next: "*Already crossed off in this game?* Take the next card that is not. Read on as in a book; after the last card comes the first."
    cross: "*Cross off the card that you take:* square 1 in your first game, square 2 in your second, and so on up to {games}. Between games, rub out your marks on the board and in the characters' boxes."
    varies: Some cards begin with numbers of players. If yours is not there, there is no card in that place.
    spare: Before you begin {players}, cross out {n:question mark/question marks} of your choice.
    rolls: [1st roll, 2nd roll, 3rd roll, 4th roll]
    monster: "{name}\u00a0*({letter})*"
    by-players: "*{players}:* {name}"
    again: "Start again."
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
    searched: "*You have looked here.* Now it is an ordinary cell."
    monster: "*A monster stays here.* The deck gives its letter."
    planks: "*This way is barred.*"
    dropped: "*Dropped cards* of the character with this number."
    hearts: "*Cross off* a lost heart. To gain one, rub out a cross or draw a heart."
    hand: "*Tick* each card that you get. Rub out a tick when it is used up or given away."
