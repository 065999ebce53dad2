# The game on the Play screen.
screen:
  face-down: Face-down card
  pile: Dropped at {place}
  heart: Heart
  eaten: Eaten, and now plays the monsters.
  table: The phone is the spinner
  table-short: For your printed house. Nobody can cheat it.
  table-long: Every spin is numbered and kept, and none can be taken back.
skills:
  sasha: Always has a knife.
  nadya: Always has a pistol.
  nastya: Gets {healed:heart/hearts} from a first-aid kit.
  max: May add {steps:step/steps} to any move.
  boris: Starts with {hearts:heart/hearts}.
meanings:
  runner: "{n:step/steps}. In a fight: flee."
  teeth: "{n:step/steps}. In a fight: lose a heart."
  swords: "{n:step/steps}. In a fight: a melee weapon kills."
  target: "{n:step/steps}. In a fight: a firearm kills."
legend: {runner: Flee, teeth: Bitten, kill: You win, again: Again}
asks:
  start: Spin to move.
  move: You spun {n}. Tap where you go.
  fight: Fight the {foe}!
  flee: Spin to run away.
  last-bite: That was your last heart!
  after: Anything else?
  monsters: You play the monsters. Spin to move one.
  prowl: You spun {n}. Tap a monster, or end your turn.
  monster: Tap where it goes.
  victim: Whom does it attack?
  planks: Nail up a door or window on the way?
  share: Which card changes hands?
  break: Which planks, and how?
taps:
  spin: Spin
  move: Go to {place}
  monster: "{foe} at {place}"
  no-planks: No planks
  planks: Planks on {places}
  drive: Drive off
  share: Hand over a card
  give: "{card} to {who}"
  take: "{card} from {who}"
  break: Break planks
  break-with: "{place}: {means}"
  wait: Wait here
  give-up: Be eaten
  end: End turn
deeds:
  spin-start: "{who} spins {n}."
  spin-flee: "{who} spins {n} to run away."
  spin-monsters: "{who} spins {n} for the monsters."
  fight: "{sector}!"
  runner: "{sector}! {who} may run."
  no-blow: "{sector}, but {who} has no weapon that will do."
  move: "{who} goes to {place}."
  planks: "{who} goes to {place}, and nails up {places}."
  prowl: "{who} moves the {foe} from {origin} to {place}."
  break: "{who} goes at the planks on {place}."
  planks-hold: "{who} goes at the planks on {place}, but they hold."
  give: "{giver} hands {taker} the {card}."
  use: "{who} uses the {card}."
  wait: "{who} waits on the truck."
  leave: "{who} leaves the monsters where they are."
results:
  drove-off: "{who} starts the truck!"
  eaten: "{who} is eaten!"
  killed: "{who} kills the {card}."
  began-fight: "{who} must fight the {card}!"
  bitten: "{who} loses a heart."
  took-weapon: "{who} finds the {card}."
  took-item: "{who} finds the {card}."
  broke-planks: They break.
  monster-broke-planks: The monster breaks them.
  used-first-aid: That feels better.
  hemmed-in: There is nowhere to go.
  fetched-dropped: "{who} picks up the dropped cards."
  worn-out: The {card} is used up.
cries:
  drove-off: Vroom!
  eaten: Eaten!
  killed: "{card} beaten!"
  began-fight: "{card}!"
  bitten: Bitten!
  took-weapon: "{card}"
  took-item: "{card}"
  broke-planks: Crack!
  monster-broke-planks: Crack!
  used-first-aid: Patched up
endings:
  escaped: [The survivors win!, "{names} drove off in round {n}."]
  all-eaten: [The monsters win!, "The last of you was eaten in round {n}."]
  stalemate: [A draw, "Nobody can escape, and nobody can be caught."]
  round-limit: [Nobody wins, "The night ended after {n} rounds."]
lessons:
  goal:
    - Get to the red truck
    - It needs the key and the petrol, which lie among the face-down cards. So do the monsters. Start by spinning.
  turning:
    - Go exactly {n:cell/cells}
    - Tap a ringed cell. Doors and windows let you through. You may stop early on a card, to turn it over, or on the truck.
  straight:
    - Go {n:cell/cells} in a straight line
    - Tap a ringed cell. Doors and windows let you through. You may stop early on a card, to turn it over, or on the truck.
  fight:
    - A fight
    - Spin until it ends. Teeth cost a heart, and the runner lets you flee. Swords kill if you have a melee weapon, and the target if you have a firearm.
  used-up:
    - Weapons wear out
    - In this house a weapon card is gone once it has killed.
  boss:
    - The swamp horror
    - Only the launcher kills it. Without that, hope for the runner.
  flee:
    - Run!
    - Spin and move away. The monster stays there, and nobody can pass it.
  last-bite:
    - The last bite
    - A first-aid kit saves you even now, and the fight goes on.
  monsters:
    - Now you are the monsters
    - Spin, and move one that is face up. A zombie goes {zombie:step/steps} less and a hound {hound:step/steps} more. Reach someone to start a fight.
  share:
    - Share with a friend
    - Side by side, you can hand cards over for free. Someone without a weapon will thank you.
  break:
    - Breaking planks
    - It takes your turn. You need the spin that your weapon kills on, or a grenade. A monster needs teeth.
  drive:
    - The truck is ready
    - Drive off, and everyone on the truck wins. Or wait for your friends.
  melee:
    - A melee weapon
    - With it, swords on the spinner kill a monster.
  firearm:
    - A firearm
    - With it, the target on the spinner kills a monster.
  grenade:
    - A grenade
    - Use it instead of a spin to kill any monster but the swamp horror. It works once.
  launcher:
    - The launcher
    - It kills the swamp horror, and nothing else does.
  first-aid:
    - A first-aid kit
    - Use it on your turn or in a fight to get a heart.
  planks:
    - Planks
    - When you pass a door or window, you can nail it up behind you. Nobody gets through, friends neither.
  escape:
    - The truck needs this
    - Bring both the key and the petrol to the red truck. Two friends may bring one each.
  eaten:
    - Eaten, but not out
    - That player moves the monsters from now on. Any cards stay on the cell, for a friend to fetch.
