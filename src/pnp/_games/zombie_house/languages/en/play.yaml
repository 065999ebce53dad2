screen:
  lantern: Lantern
  extra-step: One more step
  survivors: Survivors
  monsters: Monsters
  deck: The phone is the deck
  deck-short: For your printed house. Tap a cell to see its card.
short-abilities: DELETE
legend:
  teeth: "−{n}"
taps:
  go-back: Back to the car
results:
  lantern-out: "{who} goes back to the car, and a lantern goes out."
  bitten: "{who} loses {n:heart/hearts}."
  used-first-aid: DELETE
  healed: That feels better.
captions:
  lantern-out: A lantern goes out
  used-first-aid: DELETE
  healed: Patched up
endings:
  lanterns-out: [The last lantern is out, "You all lost together in round {n}. Try again!"]

# What each kind of card does, in the Play screen's tips and beside a printed board.
card-notes:
  monster: "Spin until you beat it or run away. {teeth} costs {n:heart/hearts}."
  melee: With it, {sector} on the spinner beats a monster.
  firearm: With it, {sector} on the spinner beats a monster.
  explosive: Use it in place of a spin to beat a monster. It works once.
  special: Use it in place of a spin. It works once.
  healing: Use it on your turn or in a fight to get {n:heart/hearts}.
  barricade: When you pass a door or window, you can bar it behind you. Nobody gets through, not even friends.
  escape: The truck does not leave without it, so bring it there.
  beaten-by: Only the {cards} beats it.
  only-for: It beats only the {cards:and}.
  not-for: It does nothing to the {cards:or}.
tips:
  goal:
    - Get to the truck
    - It needs the {items:and}. Search the face-down cards, but mind the monsters among them. Start by spinning.
  goal-together:
    - Get everyone to the truck
    - It needs the {items:and}. Search the face-down cards, and leave together before the last lantern goes out. Start by spinning.
  stairs:
    - Stairs
    - Going up or down the stairs is one step.
  fight:
    - A fight
    - Spin until you win or run away. The four pictures above the button show what each spin would do.
  last-bite:
    - Your last heart
    - A card that gives hearts saves you even now, and the fight goes on.
  monsters:
    - Now you are the monsters
    - Spin, and move one that is face up. Some are faster than others. Reach someone to start a fight.
  break:
    - Breaking planks
    - It takes your turn. You need the spin that your weapon works on, or a card that breaks them at once.
  drive-together:
    - Everyone is here!
    - Drive off, and you all win.
  lantern-out:
    - A lantern goes out
    - Whoever loses their last heart goes back to the car, gets new hearts and keeps their cards. Keep one lantern burning!
  boss: DELETE
  melee: DELETE
  firearm: DELETE
  grenade: DELETE
  launcher: DELETE
  first-aid: DELETE
  planks: DELETE
  escape: DELETE
