# The words of Goodnight, Ghosts. Each entry replaces the usual one with the same id.

# The title, the story and the names.
game:
  title: Goodnight, Ghosts
  blurb: A game of hide and seek with friendly ghosts, for {player_counts} players. {about}
  credit: "The rules come from a scarier game for ages 12 and up, by Evgeny Kolodin, published by Magellan. This unofficial fan kit has its own story, art and words."
  pitch: Shoo the friendly ghosts, find the key, and drive off together.

about:
  published: All that they ever do is say boo.

cards:
  zombie: Ghost
  hound: Ghost puppy
  spider: Ghost kitten
  swamp-horror: Ghost king
  knife: Net
  axe: Broom
  crossbow: Duster
  pistol: Torch
  rifle: Fairy lights
  shotgun: Fireflies
  grenade: Bubbles
  launcher: Music box
  first-aid: Cocoa

sectors:
  teeth: Boo
  swords: Swish
  target: Light

teams:
  survivors: friends
  monsters: ghosts

team:
  survivors: the friends
  monsters: the ghosts

# The printed pieces.
ability:
  has-weapon: Always has the *{card}*, which shoos a ghost on *{sector}*.

eaten:
  title: Spooked!
  role: "*You play the ghosts now.*"
  reach: Reach a friend, and they must *face the ghost*.

outcomes:
  teeth: Lose a heart
  hit: "Shoo it with"
  many-hits: "Shoo it, if your tool has this picture"

spinner:
  columns:
    - Spin
    - Steps
    - Facing a ghost

cover:
  cut: "*Cut* along the fine lines, the longest first, with scissors or a paper trimmer. An adult should help. Straight dashed lines are folds."

setup:
  used-up: A card that shoos a ghost is *used up*.

figures:
  monster: Ghost
  boss: A stubborn ghost
  weapon: To shoo a ghost


# The printed rules.
rulebook:
  goal:
    story: Your car stops at a house full of playful ghosts. *Find the {things:and}, get to the truck and drive home!*
    apart: "Those on the truck win, and the rest lose. If you are all spooked first, the ghosts win."
  turn:
    fight-title: Shoo
    fight: "A ghost! {Spin} until you shoo it, or get {runner} and run away. Winning ends your turn."
  chart:
    fight: Facing a ghost
    flee: "*Run away!* {Spin} again and move. Look or shoo where you land. The ghost stays, face up."
    many-bites: "*Lose the hearts* that this ghost's boo costs, and {spin} again."
    hit: "*You shoo it* if you have the {weapons:or}. If not, {spin} again."
    many-hits: "*You shoo it* if you have a tool with this picture. If not, {spin} again."
  moving:
    monsters: "*Step on a {hidden} or a ghost, and your move ends.* On a ghost, you face it. Furniture and trees block nothing."
  fighting:
    title: Shooing a ghost
    kept: You keep your tool.
    used-up: "*The card that shooed it is used up.* What a character always has is used first, and never lost."
    unarmed: Nothing in this house shoos a ghost, so run!
    only: "Only the *{card}* can shoo the *{monster}*; no other tool can."
    never: Nothing shoos the *{monster}*, so run!
    some: Some ghosts are shooed by one card only. The list of cards says which.
    gone: A shooed ghost floats off to bed, and leaves the game.
  last-heart:
    eaten: Lose it, and you are *spooked.* But you play on, as the ghosts! The next page says how.
    lantern: "Lose it, and *one lantern goes out.* Your turn is over. Go back to your first cell on the car, with your starting hearts and all your cards. The ghost stays, face up: ghosts never move."
  leaving:
    clear: It cannot leave while a ghost is on it.
  sharing:
    in-fight: You may do it while you face a ghost, too.
  cards:
    bite: A boo costs {n:heart/hearts}.
    only: Only the {card} can shoo it.
    never: Nothing shoos it.
    strikes: Get {sector}, and you shoo a ghost.
    explosive: Shoos a ghost at once.
    explosive-but: Shoos any ghost at once, except the {monsters:and}.
    special: Shoos the {monsters:or} at once, and nothing else.
    last-moment: It also works facing a ghost, even as your last heart goes.
  shouts:
    cards:
      grenade: I blow bubbles!
      launcher: Time for a lullaby!
      first-aid: Mmm, cocoa!
  eaten:
    title: Spooked? Now you play the ghosts
    drop: Take your pawn off, and turn your character over. Your cards stay on that cell, face up, under the ghost.
    move: "On your turn, *{spin} first, and then choose one face-up ghost* that has not moved in this round. Slow or fast changes its steps; with 0, it stays. You may skip your turn, and must if none can move."
    attack: "*If it reaches a character,* it stops, and that player faces it at once. They do not lose their own turn."
    win: If everyone is spooked, those who were playing the ghosts win.
    way: "The ghost takes all its steps, through doors and windows but never walls. Unlike you, it *may pass a {hidden} or another ghost.* It may not stop on a ghost."
  example:
    fights: "*{who} meets a ghost.*"
    haunts: "*{who} was spooked, and plays a ghost.*"
    hit: On {sector}, {who} shoos it with the {card}.
    run: Facing a ghost, {sector} means run away.
  questions:
    back:
      - "May I run back the way I came?"
      - "Yes, but you run only when you get {runner}. With nowhere to go, you stay and face the ghost."
    help:
      - "May a friend shoo it for me? Must I face it from the next cell?"
      - "No to both. You face a ghost alone, and only on its own cell."
    out-of-turn:
      - May I hand a card to a friend whom a ghost visits out of turn?
      - No. They face it with what they have, and may use their own cards.
    dropped:
      - Do dropped cards lie face up?
      - Yes. Whoever stops there takes them all, once the ghost is shooed or gone. You may stop early for them.
    over-cards:
      - Must a ghost stop on a {hidden}?
      - No. It may pass it or stand on it, and never looks. If you shoo it there, you then look at that card.
    moved:
      - "How do we mark a ghost that has moved?"
      - "Turn its card sideways. Turn it back when everyone has had a turn, and a new round begins."
    monster-moves:
      - "May a ghost stop early?"
      - "Yes, on dropped cards or on the truck."
    break-spin: "{Spin} once: you need {sectors:or}, and a tool for it, which you keep."
    break-card: The {cards:or} can break them at once.
    break-monster:
      - Can a ghost break them?
      - "Yes. It may stop early beside them. From there, {spin} for it instead of moving: {teeth} breaks them."
    heal-friend:
      - May I give a friend a heart?
      - No, but you may hand over the {cards:or} for them to use.
    shared-cell:
      - "A ghost reaches two of us on one cell. Who faces it?"
      - "Its player chooses. If it is still there on the other's turn, they face it instead of moving."
  ladder:
    apart-columns:
      - "Level"
      - "To help the friends"
      - "To help the ghosts"
  ready:
    small-child: "A small child may choose {who:or}, who can shoo from the start."

# The quick kit.
pencil:
  chart:
    flee: "*Run away!* The ghost stays: write its letter there. Roll again and move. Look or shoo where you land."
  fighting:
    gone: A shooed ghost goes to bed. If its letter is on the board, rub it out.
  last-heart:
    eaten: Lose it, and you are *spooked.* But you play on, as the ghosts! The page with *The deck* says how.
    lantern: "Lose it, and *one lantern goes out.* Your turn is over. Go back to your first cell on the car, with your starting hearts and all your cards. The ghost stays, so write its letter there. Ghosts never move."
  eaten:
    drop: "Take your coin off, and write the ghost's letter on that cell. If you had cards, they lie there: write your character's number in a ring."
    move: "On your turn, *roll first, and then choose one ghost's letter* that has not moved in this round. Rub it out, and write it where it stops. Slow or fast changes its steps; with 0, it stays. You may skip your turn, and must if none can move."
  questions:
    dropped:
      - "How do I pick up dropped cards?"
      - "Stop on the ring, once the ghost is shooed or gone. Move that character's ticks to your box, and rub out the ring."
    moved:
      - "How do we mark a ghost that has moved?"
      - "Underline its letter. Rub out the line when everyone has had a turn, and a new round begins."

quick-kit:
  two-rolls:
    how: To move or to face a ghost, roll twice. The first roll chooses the row, and the second the column. These are the nearest odds to the spinner's.
  marks:
    monster: "*A ghost stays here.* The deck gives its letter."

# Reports.
report-endings:
  all-eaten: all spooked

heat-maps:
  eaten: Where characters are spooked
  began-fight: Where ghosts are met
  killed: Where ghosts are shooed

shares:
  survival: Got home

# Design.
design:
  theme-name: Friendly ghosts

thing:
  monsters: Ghosts
  weapons: Tools

field:
  weapons: Tools that shoo a ghost
  beaten-by: Shooed by
  heals: Gets this many times the hearts

way:
  any-weapon: Any ordinary tool

way-help:
  apart: Whoever loses the last heart goes on to play the ghosts.

card-help:
  monster: A ghost. It takes hearts until it is shooed.
  boss: A ghost that only one card can shoo.
  spin: A tool. It shoos a ghost when the spinner shows “{sector}”.
  explosive: A tool for one use. It shoos an ordinary ghost without a spin.
  special: A tool for one use. It works only on a ghost that is shooed by it alone.

heat-map:
  eaten: Where characters are spooked
  began-fight: Where ghosts are met
  killed: Where ghosts are shooed

problem:
  boss-weapon: "{monster}: only the card {weapon} can shoo it, and the deck has none."
  no-weapons: "{monsters}: nothing in the deck shoos them, and none of the characters can."

hint:
  no-weapons: Under Deck, add a tool.

waiver:
  boss-weapon: A ghost that cannot be shooed

step:
  boss-weapon: put in the deck a card that shoos each ghost

# The Play screen.
lobby:
  no-winner: Nobody won

screen:
  survivors: Friends
  monsters: Ghosts
  eaten: Spooked, and now plays the ghosts.

sector-meanings:
  runner: "{n:step/steps}. Facing a ghost: run away."
  teeth: "{n:step/steps}. Facing a ghost: lose a heart."
  swords: "{n:step/steps}. Facing a ghost: shoo it, if you have something to swish."
  target: "{n:step/steps}. Facing a ghost: shoo it, if you have a light."

legend:
  kill: Shoo!

prompts:
  fight: Shoo the {foe}!
  monsters: You play the ghosts. Spin to move one.
  prowl: You spun {n}. Tap a ghost, or end your turn.
  victim: Whom does it visit?

taps:
  give-up: Run and hide

events:
  spin-monsters: "{who} spins {n} for the ghosts."
  no-blow: "{sector}, but {who} has no tool that will do."
  leave: "{who} leaves the ghosts where they are."

results:
  eaten: "{who} is spooked!"
  killed: "{who} shoos the {card} off to bed."
  began-fight: "{who} meets the {card}!"
  monster-broke-planks: The ghost breaks them.
  worn-out: That uses up the {card}.

captions:
  drove-off: Vroom!
  eaten: Spooked!
  killed: Goodnight, {card}!
  bitten: Boo!
  healed: Mmm!

endings:
  escaped:
    - The friends win!
    - "{names} drove home in round {n}."
  all-eaten:
    - The ghosts win!
    - The last of you was spooked in round {n}.
  round-limit:
    - Nobody wins
    - Morning came after {n} rounds.

card-notes:
  monster: Spin until you shoo it or run away. {teeth} costs {n:heart/hearts}.
  melee: With this card, {sector} on the spinner shoos a ghost.
  firearm: With this card, {sector} on the spinner shoos a ghost.
  explosive: Use this card in place of a spin to shoo a ghost. It works once.
  healing: Use it on your turn, or facing a ghost, to get {n:heart/hearts}.
  beaten-by: Only the {cards} can shoo it.
  only-for: It shoos only the {cards:and}.

tips:
  goal:
    - Get to the truck
    - It needs the {items:and}. Search the face-down cards, but ghosts hide among them. Start by spinning.
  fight:
    - A ghost!
    - Spin until you shoo it or run away. The four pictures above the button show what each spin would do.
  used-up:
    - Tools wear out
    - In this house a card is gone once it has shooed a ghost.
  flee:
    - Run!
    - Spin and move away. The ghost stays there, and nobody can pass it.
  last-bite:
    - Your last heart
    - A card that gives hearts helps even now, and then you spin again.
  monsters:
    - Now you are the ghosts
    - Spin, and move one that is face up. Some are faster than others. Reach someone, and say boo!
  share:
    - Share with a friend
    - Side by side, you can hand cards over for free. Someone with nothing to shoo a ghost will thank you.
  break:
    - Breaking planks
    - It takes your turn. You need the spin that your tool works on, or a card that breaks them at once.
  eaten:
    - Spooked, but not out
    - That player moves the ghosts from now on. Any cards stay on the cell, for a friend to fetch.

# Errors in a layout's file, and in a record.
house-term:
  weapons: rule for tools

house-file:
  not-weapon: "'{key}' names {card}, which cannot shoo a ghost"
  idle-weapon: the new card {id} shoos no ghost of the deck

house-file-hint:
  not-weapon: choose {choices:or}, or add a tool under 'card-types'
  idle-weapon: choose a ghost that only this card shoos; it works on no other

objection:
  phase-start: "{who} faces no ghost, and must spin before moving"
  phase-fight: "{who} faces a ghost, and must first shoo it or run away"
  phase-after: "{who} faces no ghost, and has no move left"
  phase-monsters: "{who} is spooked, and can only spin for a ghost, have one break planks, or end the turn"
  phase-prowl: "{who} has spun, and can only move a ghost or end the turn"
  no-monster-left: no face-up ghost is left to move in this round
  victim-of-character: only a ghost's move can visit a player
  no-monster: no face-up ghost is at {cell}
  monster-has-moved: the ghost at {cell} has had its move in this round
  monster-must-stop: a ghost stops when it reaches a character, as at {cell}
  monster-on-monster: a ghost may pass the one at {cell}, but not stop on it
  monster-lays-planks: ghosts lay no planks
  no-victim: nobody stands at {cell} for the ghost to visit
  wrong-victim: "the player who is visited must stand at {cell}: player {seats:or}"
  first-aid-out-of-turn: the {card} can be used only on one's own turn or facing a ghost
  not-in-fight: the {card} can be used only in place of a spin, facing a ghost
  wrong-weapon: the {card} cannot shoo the {monster}
  give-needs-two: a card passes between two characters who are both on the board
  wrong-breaker: a spooked player breaks planks with a ghost, and a character without one
  monster-has-no-cards: a ghost has no cards
  no-weapon: "{who} has no tool to break planks with"
  monster-on-truck: a ghost is on the truck
  character-stops-early: the move must go as far as the spin allows; it may stop early only on a card, a ghost or the truck

# The wording of the commands and the Python API. Do not translate this section.
command:
  problem:
    boss-weapon: the deck has the {monster} but no {weapon}, the only thing that shoos it
    no-weapons: nothing in the deck or the cast can shoo the {monsters:or}
  thing: {monsters: "{n:ghost/ghosts}", weapons: "{n:tool/tools}"}
  hint:
    no-weapons: add a tool to 'deck', or give a character one with 'has'
  house-file-hint:
    idle-weapon: "give a ghost 'beaten-by: {key}'; a card of this kind works only on ghosts that name it"
  objection:
    card: "{name}"
  report-endings:
    all-eaten: everyone was spooked
  narration:
    title-eaten: Round {n}, {who} (ghosts)
    sector: "{name}"
    move-and-attack: "{move} and visits {who}"
    fight: "{who} faces it: {sector}"
    began-fight: "{who} meets the {card}"
    killed: the {card} is shooed off to bed
    worn-out: that uses up the {card}
    eaten: is spooked
    is-out: "{who}: spooked."
    monster-marker: ghost
