rules: DELETE
chart: DELETE
ladder: DELETE
example: DELETE
reference: DELETE

# The printed rules. Any entry may use {spin}, {Spin} and {hidden}, which the three entries below
# give, and the sectors' names: {runner}, {teeth}, {swords} and {target}.
rulebook:
  spin: spin
  spin-first: Spin
  hidden: face-down card

  pages:
    basics: How to play
    cards: The cards and the characters
    questions: An example round, and your questions
    setup-questions: The set-up map, and your questions
    more: "After your first game"

  goal:
    story: Your car has broken down outside a dark house. *Find the {things:and}, get to the truck and drive away!*
    apart: Everyone on the truck wins. If you are all eaten first, the monsters win.
    together: You all win or lose together. Get everyone away before the last lantern goes out.
    safe: Everyone on the truck wins.

  ready:
    title: Get ready
    characters: "*Draw a character* without looking. Take the hearts that it shows, and stand its pawn on the car, at Start."
    cards: "*Shuffle the deck* ({deck}). Lay the cards face down, {where}."
    by-players: "{cards}; the set-up map says which"
    marked-cells: one on each question mark
    any-cells: one to a cell, all over the board but not on the car
    lanterns: "*Set out {lanterns}.* They belong to all of you."
    lantern-count: "{n:lantern/lanterns}"
    start: "*The bravest player starts.* Turns go clockwise."

  turn:
    title: On your turn
    spin-title: "{Spin}"
    spin: "The arrow points to your steps, as in the table below. On a line, spin again."
    move-title: Move
    move: Go that many cells, never diagonally. Doors and windows let you through, and walls do not.
    look-title: Look
    look: Step on a face-down card, and your move ends. Turn it over. If it is a useful thing, keep it.
    fight-title: Fight
    fight: A monster! {Spin} again and again, until you beat it or run away. Then your turn is over.

  chart:
    picture: You get
    die: On a die
    move: To move
    fight: In a fight
    steps: "{n:step/steps}"
    flee: "*Run away!* {Spin} again for your steps, and move. The monster stays there, face up."
    bite: "*Lose {n:heart/hearts},* and {spin} again."
    bites: "*Lose {n:heart/hearts},* or more to the {monsters:or}, and {spin} again."
    many-bites: "*Lose the hearts* that this monster's bite costs, and {spin} again."
    hit: "*You beat it* if you have the {weapons:or}. If not, {spin} again."
    many-hits: "*You beat it* if you have a weapon with this picture. If not, {spin} again."
    miss: Nothing happens. {Spin} again.

  moving:
    title: Finding your way
    turning: "*Turn* as often as you like, but never visit a cell twice in one move."
    straight: "*Go in one straight line,* with no turns."
    all-steps: "Use *all your steps,* but you may stop early on the truck. You may pass friends, and share a cell only on the car or the truck."
    monsters: "*A {hidden} or a monster ends your move,* unless you go round it. Stop on a monster, and you fight. Furniture and trees block nothing."
    no-monsters: "*A {hidden} ends your move,* unless you go round it. Furniture and trees block nothing."
    stairs: "*Stairs* take you to their other end in one step."
    straight-stairs: That step ends a straight move.
    short-way: "If no way allows your whole move, go as far as you can. Only on the truck may you wait."

  fighting:
    title: Beating a monster
    kept: "You keep your weapon."
    used-up: "*The card that beat it is used up.* What a character always has is used first, and never lost."
    unarmed: Nothing in this house beats a monster, so run!
    instead: "Instead of a {spin}, you may use up the *{cards:or}* and win at once."
    only: Only the *{card}* beats the *{monster}*.
    never: Nothing beats the *{monster}*, so run!
    some: Some monsters are beaten by one card only. The list of cards says which.
    gone: "A beaten monster leaves the game."

  last-heart:
    title: Your last heart
    eaten: Lose it, and you are *eaten.* But you play on, as the monsters! The next page says how.
    lantern: >-
      Lose it, and *one lantern goes out.* Go back to where you started, with your starting hearts and all your cards.
      That ends your turn. Nobody is ever out, and monsters never move.

  leaving:
    title: Driving away
    apart: "Those on the truck (Exit) need the *{things:and}* between them. Drive off on your turn, before or after your move, or wait for your friends."
    together: When *everyone* is on the truck (Exit), and you have the *{things:and}* between you, drive off. You all win!
    clear: No monster may be on the truck.
    alone: "*Playing alone?* Take two or more characters, and play each in turn."
    ours: The lantern rule is our own. It is not part of the published game.

  sharing:
    title: Helping each other
    text: >-
      On your turn, you may *give or take cards* with a friend on your cell or the next, if the way between you is open.
      It is free, before or after your move.
    in-fight: You may do it in the middle of your fight, too.

  cards:
    title: "Cards to find"
    entry: "*{names}*. {text}"
    slow: "Slow: when it moves, take off {n:step/steps}."
    fast: "Fast: when it moves, add {n:step/steps}."
    steady: "It moves at the usual speed."
    bite: "A bite costs {n:heart/hearts}."
    only: Only the {card} beats it.
    never: Nothing beats it.
    strikes: "Get {sector} in a fight, and you win."
    explosive: Beats a monster at once.
    explosive-but: Beats any monster at once, except the {monsters:and}.
    special: Beats the {monsters:or} at once, and nothing else.
    useless: It has no use in this house.
    only-breaks: It only serves to break the {planks:or}.
    once: One use only.
    healing: Gives you {n:heart/hearts}. Use it on your turn.
    last-moment: It also works in a fight, even as your last heart goes.
    barricade: Bars a door or a window that you have just passed, even in mid-move. Lay a plank marker there. Now nobody gets through.
    escape: "Needed to start the truck."

  shouts:
    title: "Cards to play with a shout"
    any: "{card}, now!"
    cards:
      grenade: I throw a grenade!
      launcher: I fire the launcher!
      first-aid: I patch myself up!
      planks: I bar the way!

  characters:
    title: The characters
    entry: "*{name}*, {hearts}. {text}"
    see-card: hearts as on the card
    brief: "*{name}:* {text}"

  eaten:
    title: Eaten? Now you play the monsters
    drop: Take your pawn off, and turn your character over. Your cards stay on that cell, face up, under the monster.
    move: On each of your turns, {spin} and move *one face-up monster,* as a character moves. Some monsters are slower or faster.
    attack: "*If it reaches a character,* it stops, and that player fights at once. They do not lose their own turn."
    win: You win with the monsters if everyone is eaten.

  example:
    title: An example round
    before: Each picture shows one turn, with its spins beside it.
    finds: "*{who} finds something.*"
    fights: "*{who} fights.*"
    flees: "*{who} runs away.*"
    haunts: "*{who} was eaten, and plays a monster.*"
    falls: "*{who} has one heart left.*"
    steps: "The spin is {sector}: {n:step/steps}."
    adds: "{who} adds {n}."
    stops: A card ends the move after {n}.
    takes: The card is the {card}, and {who} keeps it.
    meets: It is the {card}!
    hurt: "On {sector}, {who} loses {n:heart/hearts}."
    miss: "On {sector}, nothing happens."
    hit: "On {sector}, {who} beats it with the {card}."
    spent: That card is used up.
    run: "In the fight, {sector} means run away."
    bars: "{who} bars the door with the {card}."
    attack: The {card} can go {n:step/steps}, and reaches {who}.
    lantern: A lantern goes out, and {who} goes back to the car.

  questions:
    title: Your questions
    stay:
      - May I stay where I am?
      - Only on the truck. If no way allows your whole move, go as far as you can.
    bays:
      - "Which cells are the car and the truck?"
      - "Every cell of their parking bays. You may start on any cell of the car."
    hand:
      - How many cards and hearts may I have?
      - Any number. Keep your cards face up. They all count at once.
    refuse:
      - May I take a card from a friend who says no?
      - Yes. You are one team, and the player whose turn it is decides. But ask nicely first!
    own:
      - "Can {who} lend the {card}?"
      - "No. What a character always has is not a card, and is never used up."
    back:
      - May I run back the way I came?
      - Yes, it is a move like any other. It may even end in another fight. With nowhere to go, you fight on.
    help:
      - May a friend fight for me? Is it safe beside a monster?
      - Everyone fights alone, and only on the monster's own cell. If your turn starts there, you fight instead of moving.
    out-of-turn:
      - May I hand a card to a friend who is attacked out of turn?
      - No. They fight with what they have, and may use their own cards.
    dropped:
      - Do dropped cards lie face up?
      - Yes. Whoever stops there takes them all, once the monster is beaten or gone. You may stop early for them.
    over-cards:
      - Must a monster stop on a {hidden}?
      - No. It may pass it or stand on it, and never looks. If you beat it there, you then look at that card.
    moved:
      - How do we mark a monster that has moved?
      - Turn its card sideways. Nobody moves it again until the first player's next turn, when you turn it back.
    monster-moves:
      - Must a monster use all its steps?
      - Yes, but it may stop early on dropped cards or the truck, and you may choose to move none. It may pass other monsters, but not stop on them. On a shared cell, you choose who fights.
    break:
      - "How do we break the {planks:or}?"
      - "Stand beside them, and give up your move. {ways}"
    break-spin: "{Spin} once: a result that would beat a monster breaks them, and costs no card."
    break-card: The {cards:or} breaks them at once.
    break-monster:
      - "Can a monster break them?"
      - "Yes. It may stop early beside them. From there, {spin} for it instead of moving: {teeth} breaks them."
    unbreakable:
      - "Can we break the {planks:or}?"
      - "No, so think before you bar the way."
    stairs:
      - Can we bar the stairs?
      - No, only doors and windows.
    heal-friend:
      - May I heal a friend?
      - No, but you may hand over the {cards:or} for them to use.
    stuck:
      - What if nobody can win?
      - If there is nothing left to find, nothing else can change and you cannot drive off, it is a draw.

  ladder:
    title: Evening the odds
    apart: When one side wins {n} games in a row, give the other side its next step of help. If the winners had help, take back one step instead.
    together: After {n} losses in a row, go one step easier. After {n} wins in a row, go one step harder.
    whole: Each step takes the place of the one before.
    fewer-cards: With fewer cards, leave any cells empty.
    apart-columns: [Step, To help the friends, To help the monsters]
    together-columns: [Step, Easier, Harder]
    lanterns: "*Too hard, or too easy?* After {n} losses in a row, add a lantern. After {n} wins in a row, take one away."

setup:
  marked: Lay one face down on each *question mark*.
  unmarked: Lay them face down, *one to a cell*, anywhere but on the car.
  truck-card: For a last surprise, you may move one of them, unseen, on to the truck.
  hearts: "*Hearts:* {hearts}. Everyone begins on the car, at *Start*."
  lanterns: "*Lanterns:* {n}."
  scenery: Furniture and the things in the garden block nothing.
  spare-cells: If question marks are left over, leave any of them empty.
  see-table: "DELETE"
  rest-in-table: "{counts}; for the others, see the table"

figures:
  eaten: DELETE
  key: DELETE
  petrol: DELETE
  escape: To start the truck
  boss: A tough monster
  stairs: Stairs
  lantern: Lantern
  car: "The car: Start"
  truck: "The truck: Exit"
