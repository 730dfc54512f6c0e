// The screen of a game: placing, firing, watching and the end.

import { Boards } from './boards.js';
import { announce, byId, showScreen } from './dom.js';
import { Placing } from './placing.js';
import { play } from './sound.js';

/** @typedef {import('./protocol.js').View} View */

const HOW_TO_PLACE = 'Drag a ship to move it. Tap to turn it.\nKeys: Tab, the arrows and Space.';

export class Game {
  /** @type {View | null} */
  view = null;
  /** @type {Boards | null} */
  #boards = null;
  /** @type {Placing | null} */
  #placing = null;
  #send;

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    this.#send = send;
    byId('shuffle').addEventListener('click', () => send({ type: 'shuffle' }));
    byId('ready').addEventListener('click', () => send({ type: 'layout', ships: this.#placing?.places() }));
    byId('again').addEventListener('click', () => send({ type: 'again' }));
    byId('see-replay').addEventListener('click', () => send({ type: 'replay' }));
    byId('leave').addEventListener('click', () => send({ type: 'leave' }));
    byId('resign').addEventListener('click', () => confirm('Give up this game?') && send({ type: 'resign' }));
  }

  /**
   * @param {import('./protocol.js').News} news
   * @param {View} view
   * @param {string} text
   * @param {string} theme
   */
  update(news, view, text, theme) {
    const isNew = news === 'began' || news === 'shown';
    const { you } = view;
    const mustPlace = you !== null && view.phase === 'placing' && !view.ready[you];
    this.view = view;

    if (isNew || !this.#boards) {
      this.#boards = new Boards(byId('boards'), view, theme, (cell) => this.#send({ type: 'fire', cell }));
      byId('boards').classList.toggle('even', you === null);
    }
    this.#boards.show(view);
    if (mustPlace && view.ships[you].length < view.fleet.length) {
      byId('placing').replaceChildren();
      this.#send({ type: 'shuffle' });
    } else if (mustPlace && (isNew || news === 'arranged')) {
      this.#placing = new Placing(view, view.ships[you], theme);
    }

    const [heading, mood] = status(view);
    const isOver = view.phase === 'over';
    byId('status').textContent = heading;
    byId('status').dataset.mood = mood;
    byId('game').dataset.phase = view.phase;
    byId('report').textContent = mustPlace ? HOW_TO_PLACE : report(view);
    const shown = {
      placing: mustPlace,
      boards: !mustPlace,
      shuffle: mustPlace,
      ready: mustPlace,
      again: isOver && you !== null,
      'see-replay': isOver && you !== null && view.shots.length > 0,
      leave: isOver || you === null,
      resign: !isOver && you !== null,
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
    document.title = mood === 'act' ? `${heading} · Battleship` : 'Battleship';

    showScreen('game');
    // The keyboard's focus was on something that has just gone.
    if (
      !document.activeElement?.matches('button, input, .square') ||
      document.activeElement.closest('[hidden]')
    ) {
      const square = byId('boards').querySelector('.live [tabindex="0"]');
      (square instanceof HTMLElement ? square : byId('game')).focus({ preventScroll: true });
    }
    announce(news === 'over' ? text : `${text} ${heading}`.trim());
    if (news === 'shot') play(view.shots.at(-1)?.result ?? 'miss');
    if (news === 'over' && you !== null && view.winner !== null) play(view.winner === you ? 'won' : 'lost');
  }
}

/**
 * @param {View} view
 * @returns {[string, 'act' | 'wait' | 'won']}
 */
function status({ phase, you, ready, names, turn, salvo, winner }) {
  if (phase === 'over') {
    if (winner === null) return ['Called off', 'wait'];
    return winner === you
      ? ['Victory!', 'won']
      : [you === null ? `Won by ${names[winner]}` : 'Defeat', 'wait'];
  }
  if (phase === 'placing') {
    if (you === null) return ['The fleets are being placed', 'wait'];
    return ready[you] ? [`Waiting for ${names[1 - you]}`, 'wait'] : ['Place your fleet', 'act'];
  }
  if (turn !== you) return [`Waiting for ${names[turn]}`, 'wait'];
  return [salvo === null ? 'Your turn' : `Your turn: ${salvo} left`, 'act'];
}

/** @param {View} view */
function report({ shots, result }) {
  const lines = shots.map(({ text }) => text).concat(result ?? []);
  return lines.slice(-2).join('\n');
}
