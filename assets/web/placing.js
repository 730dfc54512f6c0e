// Arranging one's fleet, by pointer or by keyboard. Ships may pass over each other on the way.

import { ARROWS, Board, moor } from './board.js';
import { announce, byId, make } from './dom.js';
import { berthOf, cellName, clash, onBoard } from './geometry.js';
import { tabMemory } from './storage.js';

/** @typedef {import('./geometry.js').Berth} Berth */

/** A pointer that moves less than this many pixels has tapped, and not dragged. */
const TAP = 14;
const HOW_TO_PLACE = 'Drag a ship to move it. Tap to turn it.\nKeys: Tab, the arrows and Space.';
const HOW_TO_PLACE_DOTS = 'Drag a ship to move it.\nKeys: Tab and the arrows.';

export class Placing {
  #view;
  #board;
  /** @type {Berth[]} */
  #berths;
  #ships;
  /** @type {Map<number, Berth>} Where each ship lay before it was turned, unless it has been moved since. */
  #beforeTurn = new Map();
  /** The fleet as the server has it, which an arrangement that is kept belongs to. */
  #origin;

  /**
   * @param {import('./protocol.js').View} view
   * @param {import('./protocol.js').Place[]} places
   * @param {string} theme
   */
  constructor(view, places, theme) {
    this.#view = view;
    this.#board = new Board(view, theme, 'Your waters');
    // Here it is the ships that take the focus.
    this.#board.sea.firstElementChild?.setAttribute('inert', '');
    this.#origin = JSON.stringify(places);
    if (tabMemory.get('arranged from') === this.#origin) places = JSON.parse(tabMemory.get('arranged'));
    this.#berths = places.map((place, index) => berthOf(place, view.fleet[index].length));
    this.#ships = this.#berths.map((berth, index) => {
      const ship = this.#board.launch(
        make('button', { 'aria-describedby': 'report', 'data-repeats': '' }),
        berth,
        false,
      );
      ship.addEventListener('pointerdown', (event) => this.#drag(index, event));
      ship.addEventListener('keydown', (event) => this.#press(index, event));
      // Enter, Space and a screen reader all click without a pointer.
      ship.addEventListener('click', (event) => event.detail === 0 && this.#turn(index));
      return ship;
    });
    byId('placing').replaceChildren(this.#board.element);
    this.#draw();
  }

  /** @param {import('./protocol.js').Place[]} places */
  isFrom(places) {
    return this.#origin === JSON.stringify(places);
  }

  places() {
    return this.#berths.map(({ x, y, down }) => ({ cell: cellName(x, y), down }));
  }

  /**
   * @param {number} index
   * @param {PointerEvent} start
   */
  #drag(index, start) {
    if (start.button !== 0 || start.ctrlKey || !start.isPrimary) return;
    const [ship, from, over] = [this.#ships[index], this.#berths[index], new AbortController()];
    const side = this.#board.sea.clientWidth / this.#view.width;
    let isDrag = false;
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      isDrag ||= Math.hypot(right, down) >= Math.min(TAP, side / 2);
      const to = onBoard({ ...from, x: from.x + right / side, y: from.y + down / side }, this.#view) ?? from;
      if (isDrag) moor(ship, to);
      return to;
    };
    /** @param {PointerEvent} event */
    const release = (event) => {
      over.abort();
      ship.classList.remove('held');
      const to = follow(event);
      if (event.type === 'pointercancel') this.#move(index, from);
      else if (isDrag) this.#move(index, { ...to, x: Math.round(to.x), y: Math.round(to.y) });
      else this.#turn(index);
    };
    ship.setPointerCapture(start.pointerId);
    ship.classList.add('held');
    ship.addEventListener('pointermove', follow, { signal: over.signal });
    ship.addEventListener('pointerup', release, { signal: over.signal });
    ship.addEventListener('pointercancel', release, { signal: over.signal });
  }

  /**
   * @param {number} index
   * @param {KeyboardEvent} event
   */
  #press(index, event) {
    const [arrow, berth] = [ARROWS[event.key], this.#berths[index]];
    if (!arrow) return;
    event.preventDefault();
    this.#move(index, { ...berth, x: berth.x + arrow[0], y: berth.y + arrow[1] });
  }

  /** @param {number} index */
  #turn(index) {
    if (this.#berths[index].length === 1) return;
    const berth = this.#berths[index];
    // Turning can push a ship away from the edge, so turning it back returns it to where it lay.
    const turned = this.#beforeTurn.get(index) ?? { ...berth, down: !berth.down };
    if (onBoard(turned, this.#view)) {
      this.#move(index, turned);
      this.#beforeTurn.set(index, berth);
      return;
    }
    const text = `The ${this.#view.fleet[index].name} is too long to lie ${turned.down ? 'down' : 'across'} this board.`;
    byId('report').textContent = text;
    announce(text);
  }

  /**
   * @param {number} index
   * @param {Berth} berth
   */
  #move(index, berth) {
    this.#beforeTurn.delete(index);
    this.#berths[index] = onBoard(berth, this.#view) ?? this.#berths[index];
    this.#draw();
    // The server hears of it only when it is ready, and a reload must not undo it.
    tabMemory.set('arranged from', this.#origin);
    tabMemory.set('arranged', JSON.stringify(this.places()));
    announce(this.#ships[index].ariaLabel ?? '');
  }

  #draw() {
    const clashes = this.#berths.map((berth) =>
      this.#berths.some((other) => other !== berth && clash(berth, other, this.#view.apart)),
    );
    this.#ships.forEach((ship, index) => {
      const { x, y, length, down } = this.#berths[index];
      moor(ship, this.#berths[index]);
      ship.classList.toggle('clash', clashes[index]);
      const trouble = clashes[index] ? ', too close to another ship' : '';
      const direction = length === 1 ? '' : down ? ' down' : ' across';
      ship.ariaLabel = `${this.#view.fleet[index].name}, ${cellName(x, y)}${direction}${trouble}`;
    });
    const rule = this.#view.apart ? 'Ships may not touch, even at a corner.' : 'Ships may not overlap.';
    const help = this.#berths.some(({ length }) => length > 1) ? HOW_TO_PLACE : HOW_TO_PLACE_DOTS;
    byId('report').textContent = clashes.includes(true) ? `${rule}\nMove the red ones apart.` : help;
    byId('ready', HTMLButtonElement).disabled = clashes.includes(true);
  }
}
