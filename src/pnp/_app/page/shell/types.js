// Declares the types that the page, the core and the storage share.

/** @typedef {"home" | "design" | "play" | "print"} Place The name of a screen. */

/**
 * @typedef {object} Screen
 * @property {() => import("./dom.js").Child} render A pure function of the state.
 * @property {() => void} [effects] Calls `effect` for whatever should be running now.
 */

/** @typedef {"generate" | "tuning" | "online"} OptionalPart */

/**
 * @typedef {object} Theme
 * @property {string} id It is `GAME/NAME`, and begins its words' ids and its drawings' addresses.
 * @property {Game["colours"]} colours
 * @property {string[]} drawings The names of the drawings that it replaces.
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {{dark: string, accent: string, pale: string}} colours
 * @property {string} mascot
 * @property {Record<string, Theme>} themes By name, without the usual one.
 * @property {Record<OptionalPart, boolean>} optionalParts Which of them the game has.
 */

/** @typedef {"quick" | "full"} KitKind */
/** @typedef {{pages: number, minutes: number}} KitCost */
/** @typedef {Partial<Record<KitKind, KitCost>>} KitCosts */

/**
 * @typedef {object} BundledBoard
 * @property {string} id
 * @property {string} game
 * @property {string} theme
 * @property {Record<string, string>} names By language.
 * @property {string} text
 * @property {number[]} players
 * @property {{age: number, minutes: number, difficulty: string} | null} audience
 * @property {KitKind[]} kits
 * @property {boolean} featured Whether it stands for its game and theme on the home screen.
 */

/**
 * @typedef {object} Catalogue
 * @property {Record<string, string>} languages The name of each language in that language.
 * @property {Game[]} games
 * @property {BundledBoard[]} bundled Those for the youngest come first.
 * @property {string[]} papers Those for which there are ready-made kits.
 */

/**
 * A board as the host's storage holds it.
 * @typedef {object} SavedBoard
 * @property {string} id
 * @property {string} name Its file's name.
 * @property {string} version Changes with the text; empty if the board is gone.
 * @property {string | null} text
 * @property {string} [pictures] A stamp that changes whenever the board's photos change.
 * @property {boolean} [removed] Whether the user deleted the board in the app.
 * @property {string} [error] Why there is no text.
 */

/**
 * @typedef {Record<string, string>} Photos Pictures as data URLs, by the drawing that each
 * replaces.
 */

/**
 * One tab's work on one board. The storage keeps it, so that it survives a reload.
 * @typedef {object} Draft
 * @property {string} text
 * @property {import("./history.js").Step[]} past
 * @property {import("./history.js").Step[]} future
 * @property {SavedBoard | null} file The saved board, as it was last read.
 * @property {Photos} photos Changes since the last save. An empty one is removed.
 * @property {Record<string, number>} [replaced] Fingerprints of the saved pictures that the unsaved ones replace.
 * @property {string} identity The board's, until it is saved. See identity.js.
 * @property {string} [origin] The id of the bundled board from which this one began.
 * @property {string} [stem] The name of the file that it was opened from, which its own file takes.
 * @property {string} uncut The board at its largest, from which cut-off cells come back.
 * @property {number} time The time of the last change.
 */

/**
 * @typedef {object} Board The open board.
 * @property {string} id As in the address: "b:" and a bundled name, "f:" a file, "d:" a draft.
 * @property {Draft} draft
 * @property {View} view
 * @property {Photos} savedPhotos
 * @property {import("./clash.js").Clash | null} clash
 * @property {string} group That of the last change, if the next may be undone together with it.
 */

/**
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {number[]} cells
 * @property {string} message
 * @property {string} hint
 * @property {string} waiver The rule, if it may be bent.
 */

/**
 * `Tool`, `Pawn`, `Field` and `FormSection` are explained in the core, in `_games/editing.py`.
 * @typedef {object} Tool
 * @property {string} id
 * @property {string} label
 * @property {"paint" | "swap" | "box" | "edge" | "link"} gesture
 * @property {string} help
 * @property {string} art
 * @property {string} colour
 * @property {number | null} left
 * @property {number[]} instant
 * @property {number[][]} edges
 * @property {number[][]} links
 * @property {number[]} players
 * @property {number[]} storeys
 */

/** @typedef {{cell: number, art: string, colour: string, players: number[]}} Pawn */

/**
 * @typedef {object} Field
 * @property {string} id
 * @property {string} label
 * @property {string} value
 * @property {number[]} allowed The least and the most, for a number.
 * @property {[string, string][]} choices
 * @property {number} longest
 * @property {string} usual
 * @property {Record<number, string>} by_players
 * @property {string} art
 * @property {"" | "tick" | "add" | "remove"} control
 * @property {string} help
 * @property {boolean} folded
 * @property {string} opens
 */

/**
 * @typedef {object} FormSection
 * @property {string} tab
 * @property {string} title
 * @property {Field[]} fields
 * @property {string} colour
 * @property {string} portrait
 * @property {number | null} total
 * @property {string} help
 * @property {string} id
 * @property {number[]} storeys
 * @property {Frame | null} frame
 * @property {"inline" | "storeys" | "dialog" | "maker" | "never"} shown
 * @property {boolean} face Whether the core can draw it as it will print.
 */

/** @typedef {{left: number, top: number, width: number, height: number}} Frame */

/**
 * @typedef {object} Layout
 * @property {string} game
 * @property {string} theme Empty for the usual one.
 * @property {string} name
 * @property {string} title The game's title, or the one that the board gives it.
 * @property {number} width
 * @property {number} height
 * @property {{name: string, holds: string, gap: boolean}[]} cells In reading order.
 * @property {string} picture A sketch of the printed board.
 * @property {Pawn[]} pawns
 * @property {Tool[]} tools
 * @property {FormSection[]} groups
 * @property {{rule: string, label: string, on: boolean}[]} waivers
 * @property {number[]} players
 * @property {number} usualPlayers
 * @property {string} digest The same for boards that differ only in name, author and notes.
 */

/**
 * What the core makes of a board's text.
 * @typedef {object} View
 * @property {Problem[]} problems
 * @property {boolean} legal
 * @property {Layout | null} layout Null if the text cannot be read.
 */

/**
 * Where the app opens when its address names no place.
 * @typedef {object} Opening
 * @property {Place} place
 * @property {string} board
 * @property {string} [wanted] The name that the next new board will be saved under.
 */

export {};
