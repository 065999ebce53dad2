// What the core tells the Play screen. _games/showing.py says what each part means.
// A cell is its index in reading order.

/** @typedef {{name: string, art: string, colour?: string}} Face */
/** @typedef {{id: string, face: Face, note?: string}} Role */
/** @typedef {{roles: Role[], usual?: string, isKeeper: boolean}} Chair */
/** @typedef {{face: Face, weight: number, number: number, meaning: string}} Sector */
/** @typedef {{kind: string, cells: number[], colour?: string}} Mark */
/** @typedef {{id: string, art: string, title: string, text: string}} Lesson */
/** @typedef {number | string} Player A person's number, or a bot's level. */
/** @typedef {{players: number, seats: Player[], roles: string[], printed?: boolean}} Lineup */

/**
 * @typedef {object} Field All that stays the same in every game on a board.
 * @property {string} game
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string[]} cells
 * @property {string[]} descriptions What is printed on each cell and on its sides.
 * @property {number[]} numbers
 * @property {string} picture
 * @property {boolean} hasKeeper
 * @property {string[]} levels
 * @property {string} usualLevel
 * @property {number} usualPlayers
 * @property {Record<number, {chairs: Chair[], wheel: Sector[]}>} tables By the number of players.
 */

/**
 * @typedef {object} Piece
 * @property {number} cell
 * @property {Face} face
 * @property {string} shape
 * @property {string} [sign]
 * @property {number} [beside]
 * @property {boolean} acting
 */

/**
 * @typedef {object} Plate
 * @property {Face} face
 * @property {{face: Face, number: number}[]} counts
 * @property {Face[]} cards
 * @property {string} [note]
 * @property {boolean} out
 */

/**
 * @typedef {object} Scene
 * @property {number} round
 * @property {Piece[]} pieces
 * @property {Plate[]} seats
 * @property {Plate[]} piles
 * @property {Mark[]} marks
 * @property {[number, number][]} map Where the keeper may be, and how likely that is.
 */

/**
 * @typedef {object} Deed
 * @property {Face} by
 * @property {string} text
 * @property {{sector: number, between: Face[]}} [spin]
 * @property {number[]} walk
 * @property {Mark[]} marks
 * @property {Face} [cry]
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
 * @property {string} [asks]
 * @property {boolean} ends_turn
 * @property {Mark[]} marks
 * @property {Tap[]} next
 * @property {object} [action]
 */

/**
 * @typedef {object} Line
 * @property {Face} by
 * @property {string} text
 * @property {string} tone
 * @property {number | null} sector
 * @property {boolean} isNews
 */

/**
 * @typedef {object} Story A moment of a game, and what led to it.
 * @property {Scene} scene
 * @property {{scene: Scene, deed: Deed}[]} frames
 * @property {Line[]} log
 * @property {boolean} hasEarlierLog Whether `log` leaves out the game's first events.
 * @property {Mark[]} marks
 * @property {Lesson[]} lessons
 * @property {{title: string, text: string, winners: Face[]} | null} ending
 * @property {number} players
 * @property {number | null} toAct
 */

/**
 * @typedef {object} Live What a game in progress adds to its story.
 * @property {string} sealed
 * @property {Player[]} seats
 * @property {number[]} peeks
 * @property {boolean} printed
 * @property {{by?: Face, text: string, isUndo: boolean}[]} instructions For a printed board.
 * @property {number} holder
 * @property {boolean} knowsAsker Whether the core can tell whom an undo would be counted against.
 * @property {boolean} canUndo
 * @property {{text: string, taps: Tap[], legend: Face[]}} [question]
 * @property {{isSecret: boolean}} [handOver]
 * @property {(number | string)[]} [hint] The keys of the taps.
 * @property {{peeked: boolean}} [undone]
 * @property {object | null} record Once the game is over.
 * @property {object} [download]
 */

/** @typedef {{at: number, steps: number[], turns: number[]}} Watched What a record adds. */

/**
 * @typedef {object} Entry A game on the shelf.
 * @property {string} text Of its board, as it was then.
 * @property {string} game
 * @property {string} name
 * @property {number} time
 * @property {Lineup} [lineup] Absent from a record that was only watched.
 * @property {string} [sealed]
 * @property {any} [record]
 * @property {number} [round]
 * @property {boolean} [together] The people do not want a hand-over unless there are secrets.
 */

export {};
