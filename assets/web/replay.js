// A finished game, shot by shot.

import { Boards } from './boards.js';
import { byId, showScreen } from './dom.js';

const STEP_MS = 600;

export class Replay {
  /** @type {{view: import('./protocol.js').View, boards: Boards} | null} */
  #shown = null;
  #moment = 0;
  #timer = 0;

  /** @param {() => void} onClose */
  constructor(onClose) {
    const slider = byId('moment', HTMLInputElement);
    slider.addEventListener('input', () => this.#jump(slider.valueAsNumber));
    byId('step').addEventListener('click', () => this.#jump(this.#moment + 1));
    byId('step-back').addEventListener('click', () => this.#jump(this.#moment - 1));
    byId('play-pause').addEventListener('click', () => (this.#timer ? this.#pause() : this.#play()));
    byId('replay-back').addEventListener('click', onClose);
  }

  /**
   * @param {import('./protocol.js').View} view
   * @param {string} theme
   */
  open(view, theme) {
    this.#shown = { view, boards: new Boards(byId('replay-boards'), view, theme) };
    byId('replay-title').textContent = `${view.names[0]} against ${view.names[1]}`;
    byId('moment', HTMLInputElement).max = String(view.shots.length);
    this.#jump(0);
    showScreen('replay');
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) this.#play();
  }

  #play() {
    const last = this.#shown?.view.shots.length ?? 0;
    if (this.#moment === last) this.#show(0);
    byId('play-pause').textContent = 'Pause';
    this.#timer = setInterval(() => {
      this.#show(this.#moment + 1);
      if (this.#moment === last || byId('replay').hidden) this.#pause();
    }, STEP_MS);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    byId('play-pause').textContent = 'Play';
  }

  /** @param {number} moment */
  #jump(moment) {
    this.#pause();
    this.#show(moment);
  }

  /** @param {number} moment */
  #show(moment) {
    if (!this.#shown) return;
    const { view, boards } = this.#shown;
    this.#moment = Math.max(0, Math.min(moment, view.shots.length));
    boards.show(view, this.#moment);
    byId('moment', HTMLInputElement).valueAsNumber = this.#moment;
    const parts = [
      `Shot ${this.#moment} of ${view.shots.length}.`,
      view.shots[this.#moment - 1]?.text,
      this.#moment === view.shots.length && view.result,
    ];
    byId('replay-report').textContent = parts.filter(Boolean).join(' ');
  }
}
