# The standard cards and characters, in the form of a layout's own keys. Two more keys are allowed
# here: `kind` starts a behaviour that other cards can be `like`, and `extra-hearts` is added to the
# house's hearts. A card's drawing is art/<id>.svg, and the catalogues may translate its name.
# The order of the cards decides how a seed deals them, so a new card leaves it as it is.

card-types:
  zombie: {kind: monster, steps: -1, bite: 1}
  hound: {like: zombie, steps: 1}
  spider: {like: zombie, steps: 0}
  swamp-horror: {like: zombie, steps: 0, beaten-by: launcher}
  knife: {kind: melee}
  axe: {like: knife}
  crossbow: {like: knife}
  pistol: {kind: firearm}
  rifle: {like: pistol}
  shotgun: {like: pistol}
  grenade: {kind: explosive}
  launcher: {kind: special}
  first-aid: {kind: healing, heals: 1}
  planks: {kind: barricade}
  key: {kind: escape}
  petrol: {kind: escape}

deck: {zombie: 17, hound: 5, spider: 5, swamp-horror: 1,
  knife: 1, axe: 1, crossbow: 1, pistol: 1, rifle: 1, shotgun: 1, grenade: 4, launcher: 1,
  first-aid: 6, planks: 8, key: 1, petrol: 1}

characters:
  sasha: {has: knife}
  nadya: {has: pistol}
  nastya: {heals: 2}
  max: {steps: 1}
  boris: {extra-hearts: 2}

cast: [sasha, nadya, nastya, max, boris]

# A board with no room for the deck gets the escape items, and then these, over and over.
small-deck: [zombie, axe, zombie, hound, first-aid, zombie, shotgun, spider, planks, zombie,
  grenade, first-aid]
