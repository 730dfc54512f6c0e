// The messages of the WebSocket, as types. The server's side is src/live/render/json.rs for events,
// and src/lobby/request.rs for requests. Sides are 0 and 1.

/** @typedef {{cell: string, down: boolean}} Place */
/** @typedef {{name: string, length: number}} Ship */

/**
 * @typedef {object} Shot
 * @property {number} side Who fired.
 * @property {string} cell
 * @property {'miss' | 'hit' | 'sunk'} result
 * @property {boolean} close A miss beside a ship, where the rules tell that.
 * @property {number | null} ship The one that it sank, as an index into the fleet.
 * @property {Place | null} place Where that lay, if the rules show it.
 * @property {string} text
 */

/**
 * @typedef {object} View
 * @property {number} width
 * @property {number} height
 * @property {Ship[]} fleet
 * @property {boolean} apart
 * @property {string[]} names
 * @property {boolean} solo
 * @property {number | null} you Null for somebody who watches.
 * @property {'placing' | 'firing' | 'over'} phase
 * @property {boolean[]} ready
 * @property {number} turn
 * @property {number | null} salvo The shots that are left in this turn.
 * @property {Shot[]} shots
 * @property {Place[][]} ships Each side's own, in the order of the fleet. Empty where hidden.
 * @property {number | null} winner
 * @property {string | null} result
 */

/**
 * @typedef {object} Profile
 * @property {string} name
 * @property {string} theme
 * @property {number} won
 * @property {number} lost
 * @property {number | null} best
 * @property {{number: number, text: string}[]} games
 */

/** @typedef {{players: {name: string, doing: 'free' | 'playing' | 'watching'}[], online: number}} Roster */
/** @typedef {'began' | 'shown' | 'arranged' | 'ready' | 'shot' | 'over'} News */

/**
 * @typedef {{text: string} & (
 *   | {type: 'need_code' | 'dropped' | 'back' | 'in_lobby' | 'missed' | 'notice'}
 *   | {type: 'welcome', profile: Profile, code: string | null}
 *   | {type: 'roster'} & Roster
 *   | {type: 'chat', from: string, said: string}
 *   | {type: 'challenge' | 'challenge_off', from: string, to: string}
 *   | {type: 'game', news: News, view: View}
 *   | {type: 'profile', profile: Profile}
 *   | {type: 'replay', view: View}
 *   | {type: 'refused', wrong_code: boolean}
 *   | {type: 'bye', retry: boolean}
 * )} Told
 */

/** @typedef {(request: {type: string} & Record<string, unknown>) => void} Send */

export {};
