// The messages of the WebSocket, as types. The server's side is src/live/render/json.rs for events,
// and src/live/lobby/request.rs for requests. Sides are 0 and 1.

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
 * @property {number} goal How many sinkings win.
 * @property {boolean} apart
 * @property {string} rules The goal and the rules, as a sentence.
 * @property {string[]} names
 * @property {boolean} solo
 * @property {boolean} computer Whether the computer plays side 1.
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
 * @property {{number: number, date: string | null, ended: string | null, text: string}[]} games
 */

/** @typedef {{players: {name: string, doing: 'free' | 'playing' | 'watching'}[], online: number}} Roster */
/** @typedef {Roster & {sought: string, known: boolean}} Found `known` is whether that very name exists. */
/** @typedef {{players: string[], watchers: string[]}} Company Who is connected at a game. */
/** @typedef {'began' | 'shown' | 'arranged' | 'ready' | 'shot' | 'over'} News */
/** @typedef {'lobby' | 'game'} Audience */

/**
 * @typedef {object} Welcome
 * @property {Profile} profile
 * @property {string | null} code The page's offer, if that is now the name's code.
 * @property {number} grace The seconds that a player has to come back, in a game between people.
 * @property {number} turn_limit The seconds without a move after which the rival may claim the win.
 * @property {string | null} public_url The address that players use, if the operator has named it.
 * @property {boolean} at_game Whether a `game` follows, and not a `roster`.
 */

/**
 * What other people's actions mean for the player just now. Each one replaces the last, and comes before
 * the events that changed it. A connection starts with an empty one.
 * @typedef {object} Situation
 * @property {boolean} playing Whether the player has a side in a game under way.
 * @property {string[]} challengers Those who have challenged the player.
 * @property {string | null} challenged Whom the player has challenged.
 * @property {string[]} callers Invited friends who are waiting for the player's game to end.
 * @property {{name: string, seconds: number | null}[]} absent The game's players who have dropped, with
 *   their time to come back. It is null if the game is only paused.
 * @property {string | null} overdue Who has run over the turn limit.
 * @property {string | null} moved_on Who has gone from this finished game to another.
 */

/** @typedef {'quit' | 'replaced' | 'idle' | 'flooding' | 'full' | 'closing'} CloseReason */

/**
 * Only a socket that is opened as `ws?heartbeat` gets `situation`, and a `beat` every two seconds.
 * @typedef {{text: string} & (
 *   | {type: 'beat' | 'need_code' | 'in_lobby' | 'missed' | 'notice'}
 *   | {type: 'welcome'} & Welcome
 *   | {type: 'situation'} & Situation
 *   | {type: 'code', code: string}
 *   | {type: 'roster'} & Roster
 *   | {type: 'found'} & Found
 *   | {type: 'company'} & Company
 *   | {type: 'chat', from: string, said: string, audience: Audience}
 *   | {type: 'challenge', from: string, to: string}
 *   | {type: 'challenge_off', from: string, to: string, declined: boolean}
 *   | {type: 'game', news: News, view: View}
 *   | {type: 'dropped', name: string, seconds: number | null}
 *   | {type: 'back' | 'called' | 'moved_on', name: string}
 *   | {type: 'claimable', yours: boolean}
 *   | {type: 'profile', profile: Profile}
 *   | {type: 'replay', view: View}
 *   | {type: 'saving', failing: boolean}
 *   | {type: 'refused', wrong_code: boolean, of_chat: boolean}
 *   | {type: 'bye', retry: boolean, reason: CloseReason}
 * )} Told
 */

/**
 * @typedef {(
 *   | {type: 'who' | 'again' | 'leave' | 'shuffle' | 'resign' | 'claim' | 'profile' | 'quit'}
 *   | {type: 'join', name: string, code: string | null, offer: string | null}
 *   | {type: 'new_code', offer: string}
 *   | {type: 'find', text: string}
 *   | {type: 'say', text: string, to: Audience}
 *   | {type: 'challenge' | 'accept' | 'decline' | 'watch', name: string}
 *   | {type: 'call', name: string | null}
 *   | {type: 'computer', level: string}
 *   | {type: 'layout', ships: Place[]}
 *   | {type: 'fire', cell: string}
 *   | {type: 'theme', theme: string}
 *   | {type: 'replay', game: number | null}
 * )} Request
 */

/** @typedef {(request: Request) => boolean} Send False if there is no connection. */

export {};
