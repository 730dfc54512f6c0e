// Tells a player who comes back what has become of the game that was on their screen.

import { tabMemory } from './storage.js';

/** @typedef {import('./protocol.js').View} View */
/** @typedef {import('./protocol.js').Profile} Profile */

/** The key under which the tab keeps the number of the last finished game, while the player is in another. */
const LAST_FINISHED = 'last finished game';

export class Missed {
  /** What to tell the player, until they have read it or gone on. */
  text = '';
  /** @type {View | null} The game that the page has asked to watch again, until the server answers. */
  #watched = null;

  /**
   * Notes a view that the server has sent, and says so if it is not of the game that was being watched.
   * @param {View} view
   * @param {Profile | null} profile
   */
  noteView(view, profile) {
    const isPlaying = view.you !== null && view.phase !== 'over';
    tabMemory.set(LAST_FINISHED, isPlaying ? String(profile?.games[0]?.number ?? 0) : '');
    if (this.#watched && view.you === null && !isContinuation(view, this.#watched))
      this.text = 'The game that you were watching has ended. This is another one.';
    this.#watched = null;
  }

  /**
   * Finds the result of the player's game in their profile. The server gives a missed result itself, but
   * not after it has been restarted.
   * @param {Profile} profile
   */
  findResult({ games }) {
    const lastFinished = tabMemory.get(LAST_FINISHED);
    tabMemory.set(LAST_FINISHED, '');
    const game = lastFinished && games.findLast(({ number }) => number > Number(lastFinished));
    if (game) this.text = `Your game ended while you were away. ${game.text}.`;
  }

  /** @param {View | null} view The game that the page has asked to watch again, or null if that has failed. */
  expect(view) {
    this.#watched = view;
  }

  /** @returns {import('./notices.js').Notice[]} */
  notices() {
    if (!this.text || this.#watched) return [];
    return [{ key: 'ended', text: this.text, actions: { OK: () => (this.text = '') }, isUrgent: true }];
  }
}

/**
 * Returns true if a view can be of the same game as an earlier one. A game has no id that outlasts a restart.
 * @param {View} view
 * @param {View} earlier
 */
function isContinuation(view, earlier) {
  return (
    view.names.join() === earlier.names.join() &&
    earlier.ready.every((isReady, side) => !isReady || view.ready[side]) &&
    earlier.shots.every(
      ({ cell, result }, index) => cell === view.shots[index]?.cell && result === view.shots[index].result,
    )
  );
}
