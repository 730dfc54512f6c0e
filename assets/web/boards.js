// Both sides' waters, each with its ships afloat, for a game or a replay.

import { Board } from './board.js';
import { make } from './dom.js';
import { berthOf } from './geometry.js';

/** @typedef {import('./protocol.js').View} View */

export class Boards {
  #waters;

  /**
   * @param {HTMLElement} parent
   * @param {View} view
   * @param {string} theme
   * @param {(cell: string) => void} [onFire]
   */
  constructor(parent, view, theme, onFire) {
    const own = view.you ?? 0;
    this.#waters = (view.solo ? [1] : [1 - own, own]).map((owner) => {
      const caption =
        owner === view.you ? 'Your fleet' : `${view.you === null ? '' : 'Target: '}${view.names[owner]}`;
      const board = new Board(view, theme, caption, owner === own ? undefined : onFire);
      const fleet = make('ul', { class: 'fleet', 'aria-label': 'Ships' });
      board.element.prepend(make('div', { class: 'caption' }, make('h3', {}, caption), fleet));
      return { owner, board, fleet, element: make('div', { class: 'waters' }, board.element) };
    });
    parent.replaceChildren(...this.#waters.map(({ element }) => element));
  }

  /**
   * @param {View} view
   * @param {number} [moment] How many of the shots to show.
   */
  show(view, moment = view.shots.length) {
    for (const { owner, board, fleet } of this.#waters) {
      const shots = view.shots.slice(0, moment).filter(({ side }) => side !== owner);
      const ships = view.fleet.map(({ name, length }, index) => {
        const sinking = shots.find(({ ship }) => ship === index);
        return { name, length, sunk: Boolean(sinking), place: view.ships[owner][index] ?? sinking?.place };
      });
      board.show(
        shots,
        ships.flatMap(({ name, length, sunk, place }) =>
          place ? [{ name, sunk, berth: berthOf(place, length) }] : [],
        ),
      );
      board.element.classList.toggle(
        'live',
        view.phase === 'firing' && view.turn === view.you && owner !== view.you,
      );
      const chips = ships.map(({ name, length, sunk }) => {
        const label = `${name} (${length}), ${sunk ? 'sunk' : 'afloat'}`;
        const chip = make('li', { class: sunk ? 'sunk' : '', title: label, 'aria-label': label });
        chip.style.setProperty('--length', String(length));
        return chip;
      });
      fleet.replaceChildren(...chips);
    }
  }
}
