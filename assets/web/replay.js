// A finished game, shot by shot.

import { Boards } from './boards.js';
import { byId, onClick } from './dom.js';
import { address, closeTo } from './screen.js';
import { tabMemory } from './storage.js';

const STEP_MS = 600;

export class Replay {
  /** @type {{hash: string, view: import('./protocol.js').View, boards: Boards} | null} */
  #shown = null;
  #moment = 0;
  #timer = 0;

  constructor() {
    const slider = byId('moment', HTMLInputElement);
    slider.addEventListener('input', () => this.#jump(slider.valueAsNumber));
    onClick('step', () => this.#jump(this.#moment + 1));
    onClick('step-back', () => this.#jump(this.#moment - 1));
    onClick('play-pause', () => (this.#timer ? this.#pause() : this.#play()));
    onClick('replay-back', () => closeTo(address().game ? '#profile' : '#game'));
    addEventListener('pagehide', () => {
      const state = { hash: this.#shown?.hash, moment: this.#moment, isPlaying: Boolean(this.#timer) };
      tabMemory.set('replay', JSON.stringify(state));
    });
  }

  /** Whether it holds the game that the address names. */
  get isLoaded() {
    return this.#shown?.hash === location.hash;
  }

  /**
   * @param {import('./protocol.js').View} view
   * @param {string} theme
   */
  open(view, theme) {
    this.#shown = { hash: location.hash, view, boards: new Boards(byId('replay-boards'), view, theme) };
    byId('replay-title').textContent = `${view.names[0]} against ${view.names[1]}`;
    byId('moment', HTMLInputElement).max = String(view.shots.length);
    const before = JSON.parse(tabMemory.get('replay') || '{}');
    tabMemory.set('replay', '');
    const isReload = before.hash === location.hash;
    this.#jump(isReload ? before.moment : 0);
    if (isReload ? before.isPlaying : !matchMedia('(prefers-reduced-motion: reduce)').matches) this.#play();
  }

  close() {
    this.#pause();
    this.#shown = null;
  }

  #play() {
    const last = this.#shown?.view.shots.length ?? 0;
    if (this.#moment === last) this.#show(0);
    byId('play-pause').textContent = 'Pause';
    this.#timer = setInterval(() => {
      this.#show(this.#moment + 1);
      if (this.#moment === last) this.#pause();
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
