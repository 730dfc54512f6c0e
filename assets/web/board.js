// One board, drawn with the README's tiles.

import { make } from './dom.js';
import { cellName, cellsOf } from './geometry.js';

/** @typedef {import('./geometry.js').Berth} Berth */
/** @typedef {{name: string, berth: Berth, sunk: boolean}} Vessel */
/** @typedef {Pick<import('./protocol.js').Shot, 'cell' | 'result' | 'close'>} Mark */

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /** @type {Map<string, HTMLElement>} */
  #squares = new Map();
  /** @type {Map<string, HTMLElement>} */
  #ships = new Map();
  #marks = Infinity;

  /**
   * @param {{width: number, height: number}} size
   * @param {string} theme
   * @param {string} label
   * @param {(cell: string) => void} [onPick]
   */
  constructor({ width, height }, theme, label, onPick) {
    this.theme = theme;
    const [columns, rows] = [width, height].map((length) => [...Array(length).keys()]);
    const lines = rows.map((y) =>
      make('div', { role: 'row' }, ...columns.map((x) => this.#square(x, y, onPick))),
    );
    this.sea = make('div', { class: 'sea' }, make('div', { role: 'grid', 'aria-label': label }, ...lines));
    const letters = columns.map((x) => make('span', {}, cellName(x, 0)[0]));
    const numbers = rows.map((y) => make('span', {}, String(y + 1)));
    this.element = make(
      'div',
      { class: 'board' },
      make('div', { class: 'letters', 'aria-hidden': 'true' }, ...letters),
      make('div', { class: 'numbers', 'aria-hidden': 'true' }, ...numbers),
      this.sea,
    );
    const properties = {
      columns: width,
      rows: height,
      water: `url(${this.#tile('water')})`,
      sight: `url(${this.#tile('latest')})`,
    };
    for (const [name, value] of Object.entries(properties))
      this.element.style.setProperty(`--${name}`, String(value));
    this.element.addEventListener('animationend', () => this.element.classList.remove('struck'));
  }

  /**
   * A mark or a sunk ship that was not there a shot ago is animated.
   * @param {Mark[]} marks Oldest first.
   * @param {Vessel[]} vessels
   * @param {string[]} [awaited] The squares whose shots are on their way.
   */
  show(marks, vessels, awaited = []) {
    const latest = marks.at(-1);
    const isFresh = marks.length === this.#marks + 1;
    this.#marks = marks.length;
    if (isFresh && latest?.result !== 'miss') this.element.classList.add('struck');

    for (const [cell, square] of this.#squares) {
      const mark = marks.find((mark) => mark.cell === cell);
      const vessel = vessels.find(({ berth }) => cellsOf(berth).includes(cell));
      const drawing = mark && !vessel?.sunk ? [mark.result === 'sunk' ? 'wreck' : mark.result] : [];
      const layers = mark && mark === latest ? [...drawing, 'latest'] : drawing;
      square.setAttribute('aria-label', `${cell}, ${describe(mark, vessel)}`);
      square.ariaBusy = String(awaited.includes(cell));
      if (square.dataset.layers === layers.join()) continue;
      square.dataset.layers = layers.join();
      square.className = `square${mark?.close ? ' close' : ''}${isFresh && mark === latest ? ' fresh' : ''}`;
      square.replaceChildren(...layers.map((layer) => make('img', { src: this.#tile(layer), alt: '' })));
    }

    const wanted = new Map(vessels.map((vessel) => [JSON.stringify(vessel), vessel]));
    for (const [key, element] of this.#ships) {
      if (wanted.has(key)) continue;
      this.#ships.delete(key);
      element.remove();
    }
    for (const [key, { berth, sunk }] of wanted) {
      if (this.#ships.has(key)) continue;
      const element = make('div', { class: isFresh ? 'fresh' : '', 'aria-hidden': 'true' });
      this.#ships.set(key, this.launch(element, berth, sunk));
    }
  }

  /**
   * Draws a ship in this element, and puts it on the water.
   * @param {HTMLElement} element
   * @param {Berth} berth
   * @param {boolean} sunk
   */
  launch(element, berth, sunk) {
    const parts = berth.length === 1 ? ['boat'] : ['stern', ...Array(berth.length - 2).fill('middle'), 'bow'];
    element.append(
      ...parts.map((part) => make('img', { src: this.#tile(sunk ? part : `${part}-whole`), alt: '' })),
    );
    element.classList.add('ship');
    element.classList.toggle('sunk', sunk);
    moor(element, berth);
    this.sea.append(element);
    return element;
  }

  /** @param {string} name */
  #tile(name) {
    return new URL(`tiles/${this.theme}/${name}.svg`, import.meta.url).href;
  }

  /**
   * Tab reaches one square of the board, and the arrows move from there.
   * @param {number} x
   * @param {number} y
   * @param {(cell: string) => void} [onPick]
   */
  #square(x, y, onPick) {
    const cell = cellName(x, y);
    const square = make('div', {
      role: 'gridcell',
      class: 'square',
      'data-cell': cell,
      tabindex: x + y ? '-1' : '0',
    });
    square.addEventListener('click', () => onPick?.(cell));
    square.addEventListener('focus', () =>
      this.#squares.forEach((other) => (other.tabIndex = other === square ? 0 : -1)),
    );
    square.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (arrow) this.#squares.get(cellName(x + arrow[0], y + arrow[1]))?.focus();
      else if (event.key === 'Enter' || event.key === ' ') square.click();
      else return;
      event.preventDefault();
    });
    this.#squares.set(cell, square);
    return square;
  }
}

/**
 * @param {HTMLElement} ship
 * @param {Berth} berth Its place may be between squares.
 */
export function moor(ship, { x, y, length, down }) {
  for (const [name, value] of Object.entries({ x, y, length }))
    ship.style.setProperty(`--${name}`, String(value));
  ship.classList.toggle('down', down);
}

/**
 * A small scene, to show a theme.
 * @param {string} theme
 * @param {number} width At least 3.
 */
export function sample(theme, width) {
  const board = new Board({ width, height: 2 }, theme, '');
  const berth = { x: width > 3 ? 1 : 0, y: 0, length: Math.min(width, 4), down: false };
  /** @type {Mark[]} */
  const marks = [
    { cell: 'A2', result: 'miss', close: false },
    { cell: cellName(width - 1, 1), result: 'hit', close: false },
  ];
  board.show(marks, [{ name: '', berth, sunk: false }]);
  board.element.inert = true;
  return board.element;
}

/**
 * @param {Mark | undefined} mark
 * @param {Vessel | undefined} vessel
 */
function describe(mark, vessel) {
  if (vessel?.sunk) return `sunk ${vessel.name}`;
  if (vessel) return mark ? `${vessel.name}, hit` : vessel.name;
  return mark?.close ? 'miss, close call' : (mark?.result ?? 'water');
}
