// The notice that says why there is no connection, and what that means for the player's game.

import { duration } from './notices.js';

/** @typedef {import('./link.js').Outage} Outage */

/**
 * The clocks that run against a player who has dropped from a game with a person.
 * @typedef {object} Stakes
 * @property {number} grace The seconds that the player has to come back.
 * @property {number} claimableAt The earliest time at which the rival could claim the win.
 */

/**
 * @param {Outage} outage
 * @param {Stakes | null} stakes Null unless the player was in a game with a person.
 * @param {() => void} reconnect
 * @returns {import('./notices.js').Notice}
 */
export function outageNotice({ text, retry, reason, since }, stakes, reconnect) {
  const sentences = [text];
  if (reason === 'replaced' && stakes)
    sentences[0] = `This game was opened elsewhere. If you leave it there, reconnect within ${duration(stakes.grace)} or you forfeit.`;
  if (retry) sentences.push('Reconnecting…');
  return {
    key: 'offline',
    text: sentences.join(' ').trim(),
    actions: retry ? {} : { Reconnect: reconnect },
    isUrgent: true,
    countdown: () => (stakes && since !== null ? timeLeft(since, stakes) : ''),
  };
}

/**
 * Says how long the player has to come back. The page cannot know whether the game has ended meanwhile.
 * @param {number} since When the connection was lost.
 * @param {Stakes} stakes
 */
function timeLeft(since, { grace, claimableAt }) {
  if (Date.now() >= claimableAt) return 'Your rival may have claimed the win.';
  const seconds = (Math.min(since + 1000 * grace, claimableAt) - Date.now()) / 1000;
  return seconds > 0
    ? `You have up to ${duration(seconds)} to come back.`
    : 'Your time to come back may be up.';
}
