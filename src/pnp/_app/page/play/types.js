// These are the types of what the core sends to the Play screen. _games/display.py explains them.
// A cell is its index in reading order.

/** @typedef {{name: string, art: string, colour?: string}} Appearance */
/** @typedef {{id: string, appearance: Appearance, note?: string}} Role */
/** @typedef {{roles: Role[], usual?: string, isHidden: boolean}} SeatOptions */
/**
 * @typedef {{appearance: Appearance, weight: number, number: number, meaning: string}} WheelSector
 */
/** @typedef {{kind: string, cells: number[], colour?: string}} Mark */
/** @typedef {{id: string, art: string, title: string, text: string}} Tip */
/** @typedef {number | string} Player A person's number, or a bot's level. */
/** @typedef {{players: number, seats: Player[], roles: string[], printed?: boolean}} Lineup */

/**
 * @typedef {object} BoardInfo Everything that stays the same in every game on a board.
 * @property {string} game
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string[]} cells
 * @property {string[]} descriptions What is printed on each cell and on its sides.
 * @property {number[]} numbers
 * @property {string} picture
 * @property {boolean} hasHiddenSeat
 * @property {string[]} levels
 * @property {string} usualLevel
 * @property {number} usualPlayers
 * @property {Record<number, {seatOptions: SeatOptions[], wheel: WheelSector[]}>} setups
 *   There is one for each number of players.
 */

/**
 * @typedef {object} ScenePiece
 * @property {number} cell
 * @property {Appearance} appearance
 * @property {string} shape
 * @property {string} [sign]
 * @property {number} [beside]
 * @property {boolean} acting
 */

/**
 * @typedef {object} PlayerPanel
 * @property {Appearance} appearance
 * @property {{appearance: Appearance, number: number}[]} counts
 * @property {Appearance[]} cards
 * @property {string} [note]
 * @property {boolean} out
 */

/**
 * @typedef {object} Scene
 * @property {number} round
 * @property {ScenePiece[]} pieces
 * @property {PlayerPanel[]} seats
 * @property {PlayerPanel[]} piles
 * @property {Mark[]} marks
 * @property {[number, number][]} map Where the hidden seat may be, and how likely that is.
 */

/**
 * @typedef {object} EventView
 * @property {Appearance} by
 * @property {string} text
 * @property {{sector: number, between: Appearance[]}} [spin]
 * @property {number[]} walk
 * @property {Mark[]} marks
 * @property {Appearance} [caption]
 * @property {string} [tone]
 */

/**
 * @typedef {object} Tap
 * @property {number | string} key
 * @property {string} label
 * @property {number} [cell]
 * @property {string} [art]
 * @property {string} [tone]
 * @property {string} [toward]
 * @property {string} [prompt]
 * @property {boolean} ends_turn
 * @property {Mark[]} marks
 * @property {Tap[]} next
 * @property {object} [action]
 */

/**
 * @typedef {object} LogLine
 * @property {Appearance} by
 * @property {string} text
 * @property {string} tone
 * @property {number | null} sector
 * @property {boolean} isNews
 */

/**
 * @typedef {object} Snapshot A moment of a game, and what led to it.
 * @property {Scene} scene
 * @property {{scene: Scene, event: EventView}[]} frames
 * @property {LogLine[]} log
 * @property {boolean} hasEarlierLog Whether `log` leaves out the game's first events.
 * @property {Mark[]} marks
 * @property {Tip[]} tips
 * @property {{title: string, text: string, winners: Appearance[]} | null} ending
 * @property {number} players
 * @property {number | null} toAct
 */

/**
 * @typedef {object} Live What a game in progress adds to its snapshot.
 * @property {string} sealed
 * @property {Player[]} seats
 * @property {number[]} peeks
 * @property {boolean} printed
 * @property {{by?: Appearance, text: string, isUndo: boolean}[]} instructions
 *   What is still to be done on a printed board.
 * @property {number} holder
 * @property {boolean} knowsAsker Whether the core can tell whom an undo would be counted against.
 * @property {boolean} canUndo
 * @property {{text: string, taps: Tap[], legend: Appearance[]}} [question]
 * @property {{isSecret: boolean}} [handOver]
 * @property {(number | string)[]} [hint] The keys of the taps.
 * @property {{peeked: boolean}} [undone]
 * @property {object | null} record It is null until the game is over.
 * @property {object} [download]
 */

/**
 * @typedef {{at: number, steps: number[], turns: number[]}} Watched
 *   What a watched record adds to its snapshot.
 */

/**
 * @typedef {object} SavedGame A game as it is stored. Its keys must not change.
 * @property {string} text The layout file, as it was when the game began.
 * @property {string} game
 * @property {string} name
 * @property {number} time
 * @property {Lineup} [lineup] It is absent from a record that was only watched.
 * @property {string} [sealed]
 * @property {any} [record]
 * @property {number} [round]
 * @property {boolean} [together] The people do not want a hand-over unless there are secrets.
 */

export {};
