// The computer answers at once. Events wait here, so that each of its shots is seen and heard.

/** @typedef {import('./protocol.js').Told} Told */

const BETWEEN_SHOTS_MS = 550;
/** With this many events waiting, it is time to catch up. */
const MOST_WAITING = 25;

export class Pace {
  /** @type {Told[]} */
  #waiting = [];
  #lastShot = -Infinity;
  #timer = 0;
  #handle;

  /** @param {(told: Told) => void} handle */
  constructor(handle) {
    this.#handle = handle;
  }

  /** @param {Told} told */
  add(told) {
    if (told.type === 'chat') return this.#handle(told);
    this.#waiting.push(told);
    this.#release(document.hidden || this.#waiting.length >= MOST_WAITING);
  }

  flush() {
    this.#release(true);
  }

  /** @param {boolean} atOnce */
  #release(atOnce) {
    clearTimeout(this.#timer);
    while (this.#waiting.length) {
      const next = this.#waiting[0];
      if (next.type === 'game' && next.news === 'shot') {
        const wait = this.#lastShot + BETWEEN_SHOTS_MS - Date.now();
        if (!atOnce && wait > 0 && next.view.shots.at(-1)?.side !== next.view.you) {
          this.#timer = setTimeout(() => this.#release(false), wait);
          return;
        }
        this.#lastShot = Date.now();
      }
      this.#waiting.shift();
      this.#handle(next);
    }
  }
}
