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
/** @typedef {{appearance: Appearance, number: number, in_pictures: boolean, spent: number}} Count */

/**
 * @typedef {object} Lineup Who plays each seat of a game.
 * @property {number} players
 * @property {Player[]} seats
 * @property {string[]} roles
 * @property {boolean} [printed]
 * @property {string} [names] What the people typed, to get a score of their own.
 */

/**
 * @typedef {object} BoardInfo Everything that stays the same in every game on a board.
 * @property {string} game
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {string[]} cells
 * @property {string[]} descriptions What is printed on each cell and on its sides.
 * @property {number[]} numbers The number of each cell's tile. A gap has 0.
 * @property {string} picture
 * @property {Record<string, string>} icons The board's own drawings, as data URLs.
 * @property {boolean} hasHiddenSeat
 * @property {boolean} hasCards Whether cards lie face down on the board.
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
 * @property {Count[]} counts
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
 * @property {Count[]} shared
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
 * @property {"wheel" | "check" | "close" | "pause" | "swap"} [symbol]
 * @property {string} [toward]
 * @property {string} [prompt]
 * @property {boolean} ends_turn
 * @property {Mark[]} marks
 * @property {Tap[]} next
 * @property {object} [action]
 */

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {Tap[]} taps
 * @property {{sector: Appearance, text: string, art?: string}[]} legend
 * @property {number} steps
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
 * @property {string} handicap What it changes, or nothing if the game has none.
 * @property {{by?: Appearance, text: string, isUndo: boolean}[]} instructions
 *   What is still to be done on a printed board.
 * @property {number} holder
 * @property {boolean} knowsAsker Whether the core can tell whom an undo would be counted against.
 * @property {boolean} canUndo
 * @property {Question} [question]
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
 * @property {{winner: string}} [result] A game at the table has only this.
 * @property {number} [rung] The game was played on this rung of the handicap ladder.
 * @property {number} [nextRung] The players have chosen this rung for their next game.
 * @property {number} [rungTime] The game began, or `nextRung` was chosen, at this time.
 * @property {(Appearance | undefined)[]} [cast] Each seat's role, as it was when the game began.
 * @property {boolean} [isFromRecord] The game began as a record, so the score leaves it out.
 */

/**
 * @typedef {object} Standing Where some players are on the handicap ladder.
 * @property {{id: string, appearance: Appearance}[]} sides
 * @property {string} changes What their handicap changes.
 * @property {{rung: number, reason: string, changes: string} | null} offer
 * @property {string} about The request that this answers.
 */

/**
 * @typedef {object} StoredDeal The cards of a printed board, as stored. Its keys must not change.
 * @property {string} text
 * @property {number} players
 * @property {number} rung
 * @property {string} seed
 * @property {number[]} turned
 * @property {Lineup} lineup The cards were dealt for these people.
 * @property {number} time
 */

/**
 * @typedef {object} Deck What the core says about a deal.
 * @property {number[]} cells
 * @property {Record<number, {appearance: Appearance, note: string, tone?: string}>} faces
 * @property {string} handicap
 * @property {number} [shown] The card on this cell is shown large.
 */

export {};
