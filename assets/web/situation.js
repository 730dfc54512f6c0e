// The latest situation that the server has sent, and the notices that it gives about the player's game.

import { identity } from './identity.js';
import { duration } from './notices.js';

/** @typedef {import('./protocol.js').Situation} Situation */
/** @typedef {import('./notices.js').Notice} Notice */

/** @type {Situation} What a connection starts with, and all that the page knows without one. */
export const EMPTY_SITUATION = {
  playing: false,
  challengers: [],
  challenged: null,
  callers: [],
  absent: [],
  overdue: null,
  moved_on: null,
};

/**
 * Returns the notices about who has dropped from the game, is late to fire, or has gone to another game.
 * @param {Situation} situation
 * @param {number} turnLimit In seconds.
 * @param {import('./protocol.js').Send} send
 */
export function gameNotices({ absent, overdue, moved_on: movedOn }, turnLimit, send) {
  /** @type {Notice[]} */
  const notices = absent.map(({ name, seconds }) => ({
    key: `away:${name}`,
    text: `${name} has lost the connection.`,
    countdown: () => {
      if (seconds === null) return 'The game is paused until they come back.';
      return seconds > 0 ? `They have ${duration(seconds)} to come back.` : 'Their time is up.';
    },
  }));
  if (overdue === identity.name) {
    const text = `You have not fired for ${duration(turnLimit)}. Your rival may now claim the win.`;
    notices.push({ key: 'claim', text, isUrgent: true });
  } else if (overdue) {
    const text = `${overdue} has not fired for ${duration(turnLimit)}. You may claim the win.`;
    const actions = { 'Claim the win': () => send({ type: 'claim' }) };
    notices.push({ key: 'claim', text, actions, isUrgent: true });
  }
  if (movedOn) {
    const actions = { Watch: () => send({ type: 'watch', name: movedOn }) };
    notices.push({
      key: 'moved on',
      text: `${movedOn} has begun another game.`,
      actions,
      isDismissible: true,
    });
  }
  return notices;
}
