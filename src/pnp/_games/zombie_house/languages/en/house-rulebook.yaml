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
    setup-more: "More about setting up"

  goal:
    story: Your car has broken down outside a dark house. *Find the {things:and}, get to the truck and drive away!*
    apart: "Those on the truck win, and the rest lose. If you are all eaten first, the monsters win."
    together: "You all win or lose together. If the last lantern goes out, you lose."
    safe: Everyone on the truck wins.

  ready:
    title: Get ready
    characters: "*Draw a character* without looking. Take the hearts that it shows, and stand its pawn on any cell of the car (Start)."
    cards: "*Shuffle the deck* ({deck}). Lay the cards face down, {where}."
    by-players: "{cards}; the set-up map says which"
    marked-cells: one on each question mark
    any-cells: one to a cell, all over the board but not on the car
    lanterns: "*Put {lanterns} on the lantern card.* They belong to all of you. The wide card shows a turn in pictures."
    lantern-count: "{n:lantern/lanterns}"
    start: "*The bravest player starts.* Turns go clockwise."
    hearts-vary: "Count only the hearts for your number of players."
    small-child: "A small child may choose {who:or}, who can beat a monster from the start."

  turn:
    title: On your turn
    spin-title: "{Spin}"
    spin: "The arrow points to your steps, as in the table below. On a line, spin again."
    move-title: Move
    move: Go that many cells, never diagonally. Doors and windows let you through, and walls do not.
    look-title: Look
    look: Step on a face-down card, and your move ends. Turn it over. If it is a useful thing, keep it.
    fight-title: Fight
    fight: "A monster! {Spin} until you beat it, or get {runner} and run away. Winning ends your turn."

  chart:
    picture: You get
    die: On a die
    move: To move
    fight: In a fight
    steps: "{n:step/steps}"
    flee: "*Run away!* {Spin} again and move. Look or fight where you land. The monster stays, face up."
    bite: "*Lose {n:heart/hearts},* and {spin} again."
    bites: "*Lose {n:heart/hearts},* or {more:or} to the {monsters:or}, and {spin} again."
    many-bites: "*Lose the hearts* that this monster's bite costs, and {spin} again."
    hit: "*You beat it* if you have the {weapons:or}. If not, {spin} again."
    many-hits: "*You beat it* if you have a weapon with this picture. If not, {spin} again."
    miss: Nothing happens. {Spin} again.

  moving:
    title: Finding your way
    turning: "*Change direction* as you like, but never visit a cell twice in one move."
    straight: "*Go in one straight line,* with no turns."
    all-steps: "Use *all your steps.* You may stop early only on the truck."
    monsters: "*Step on a {hidden} or a monster, and your move ends.* On a monster, you fight. Furniture and trees block nothing."
    no-monsters: "*Step on a {hidden}, and your move ends.* Furniture and trees block nothing."
    stairs: "The two ends of the *stairs* are cells next to each other. From one to the other is a step, if you want to take it."
    straight-stairs: That step ends a straight move.
    short-way: "If you are blocked, go as far as you can. Only on the truck may you wait."
    all-steps-dropped: "Use *all your steps.* You may stop early only on the truck or on dropped cards."
    friends: "Each cell of the car and the truck is a step. Only there may friends share a cell; elsewhere, they may pass."

  fighting:
    title: Beating a monster
    kept: "You keep your weapon."
    used-up: "*The card that beat it is used up.* What a character always has is used first, and never lost."
    unarmed: Nothing in this house beats a monster, so run!
    instead: "Instead of a {spin}, you may use up the *{cards:or}* and win at once."
    only: "Only the *{card}* beats the *{monster}*; no other weapon does."
    never: Nothing beats the *{monster}*, so run!
    some: Some monsters are beaten by one card only. The list of cards says which.
    gone: "A beaten monster leaves the game."

  last-heart:
    title: Your last heart
    eaten: Lose it, and you are *eaten.* But you play on, as the monsters! The next page says how.
    lantern: "Lose it, and *one lantern goes out.* Your turn is over. Go back to your first cell on the car, with your starting hearts and all your cards. The monster stays, face up: monsters never move."

  leaving:
    title: Driving away
    apart: "Those on the truck (Exit) need the *{things:and}* between them. Wait for friends, or drive off on your turn, before or after your move. That ends the game."
    together: When *everyone* is on the truck (Exit), and you have the *{things:and}* between you, drive off. You all win!
    clear: It cannot leave while a monster is on it.
    alone: "*Playing alone?* Take two or more characters, and play each in turn."
    ours: "The lanterns are our own rule. The published game that this fan kit follows has none."

  sharing:
    title: Helping each other
    text: "On your turn, you may *give or take cards* with a friend on your cell or one step away, if you both agree. It is free, before or after your move."
    in-fight: You may do it in the middle of your fight, too.

  cards:
    title: "Cards to find"
    entry: "*{names}*. {text}"
    slow: "Slow: if a player moves it, take off {n:step/steps}."
    fast: "Fast: if a player moves it, add {n:step/steps}."
    steady: "Neither slow nor fast."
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
    barricade: "Bars a door or a window as you go through it, before you look at any card. Lay a plank marker on it. Now nobody gets through."
    escape: "Needed to start the truck."
    from-none: "Hearts never go below 0, so it always saves you."
    corners: "The signs in a card's corners repeat what is said here."
    badges: "A new card that borrows another's picture has its first letter on a badge."

  shouts:
    title: "Cards to play, with a shout if you like"
    any: "{card}, now!"
    cards:
      grenade: I throw a grenade!
      launcher: I fire the launcher!
      first-aid: I patch myself up!
      planks: I bar the way!

  characters:
    title: The characters
    entry: "*{name}*, {hearts}. {text}"
    brief: "*{name}:* {text}"

  eaten:
    title: Eaten? Now you play the monsters
    drop: Take your pawn off, and turn your character over. Your cards stay on that cell, face up, under the monster.
    move: "On your turn, *{spin} first, and then choose one face-up monster* that has not moved in this round. Slow or fast changes its steps; with 0, it stays. You may skip your turn, and must if none can move."
    attack: "*If it reaches a character,* it stops, and that player fights at once. They do not lose their own turn."
    win: If everyone is eaten, those who were playing the monsters win.
    way: "The monster takes all its steps, through doors and windows but never walls. Unlike you, it *may pass a {hidden} or another monster.* It may not stop on a monster."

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
    bars: "{who} bars the door with the {card}, found earlier."
    attack: The {card} can go {n:step/steps}, and reaches {who}.
    lantern: A lantern goes out, and {who} goes back to the car.

  questions:
    title: Your questions
    stay:
      - "May I stay where I am, or stop early beside a friend?"
      - "No. Only on the truck may you wait. If no way allows your whole move, go as far as you can."
    hand:
      - How many cards and hearts may I have?
      - Any number. Keep your cards face up. They all count at once.
    refuse:
      - "May I take a card from a friend who says no?"
      - "No. A card changes hands only if you both agree."
    own:
      - "Can {who} lend the {card}?"
      - "No. What a character always has is not a card, and is never used up."
    back:
      - "May I run back the way I came?"
      - "Yes, but you run only when you get {runner}. With nowhere to go, you fight on."
    help:
      - "May a friend fight for me? Must I fight from the next cell?"
      - "No to both. You fight alone, and only on the monster's own cell."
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
      - "How do we mark a monster that has moved?"
      - "Turn its card sideways. Turn it back when everyone has had a turn, and a new round begins."
    monster-moves:
      - "May a monster stop early?"
      - "Yes, on dropped cards or on the truck."
    break:
      - "How do we break the {planks:or}?"
      - "Begin your turn beside them, and give up your move. {ways} Without that, find another way."
    break-spin: "{Spin} once: you need {sectors:or}, and a weapon for it, which you keep."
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
      - "What if nobody can win?"
      - "If you can never drive off, and there is nothing left to find or to move, it is a draw."
    shared-cell:
      - "A monster reaches two of us on one cell. Who fights?"
      - "Its player chooses. If it is still there on the other's turn, they fight instead of moving."

  ladder:
    title: Evening the odds
    apart: "Has one side lost {n} games in a row? Give it level 1, or its next level. But if the winners had help, take them down a level instead."
    together: "After {n} losses in a row, go one level easier. After {n} wins in a row, go one level harder."
    whole: "Levels do not add up."
    fewer-cards: "For each card taken out, leave a cell of your choice empty."
    apart-columns:
      - "Level"
      - "To help the friends"
      - "To help the monsters"
    together-columns:
      - "Level"
      - "Easier"
      - "Harder"
    lanterns: "*Too hard, or too easy?* After {n} losses in a row, add a lantern. After {n} wins in a row, take one away."

setup:
  marked: Lay one face down on each *question mark*.
  unmarked: Lay them face down, *one to a cell*, anywhere but on the car.
  truck-card: "For a last surprise, you may move one of them, unseen, on to any cell of the truck. It counts only if someone steps on it."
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
