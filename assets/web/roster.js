// Who is online. A row is kept for as long as its player is, and newcomers go last, so that little moves.

import { button, byId, make } from './dom.js';
import { identity } from './identity.js';
import { changed } from './press.js';

/** @typedef {import('./protocol.js').Roster} Listing */

export class Roster {
  #search = byId('search', HTMLInputElement);
  /** @type {Map<string, {row: HTMLElement, state: HTMLElement, action: HTMLButtonElement}>} */
  #rows = new Map();
  /** @type {Listing | null} */
  #everyone = null;
  /** What the rows are the answer to. */
  #listedFor = '';
  #send;

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    this.#send = send;
    this.#search.addEventListener('input', () => this.#everyone && this.show(this.#everyone));
  }

  /** @param {Listing} everyone */
  show(everyone) {
    this.#everyone = everyone;
    const text = this.#search.value.trim();
    byId('online').textContent = String(everyone.online);
    if (everyone.online > everyone.players.length) this.#search.hidden = false;
    if (text) this.#send({ type: 'find', text });
    else this.#list('', everyone);
  }

  /** Empties the list, for a time in which the server does not keep it up to date. */
  clear() {
    this.#everyone = null;
    this.#list('', { players: [], online: 0 });
    byId('online').textContent = byId('unlisted').textContent = '';
  }

  /** @param {import('./protocol.js').Found} found */
  showFound(found) {
    if (this.#everyone && found.sought === this.#search.value.trim()) this.#list(found.sought, found);
  }

  /**
   * @param {string} sought
   * @param {Listing} listing
   */
  #list(sought, { players, online }) {
    const names = new Set(sought === this.#listedFor ? players.map(({ name }) => name) : []);
    this.#listedFor = sought;
    let hasMoved = false;
    for (const [name, { row }] of this.#rows) {
      if (hasMoved) changed(row);
      if (names.has(name)) continue;
      if (row.contains(document.activeElement)) byId('players').focus({ preventScroll: true });
      row.remove();
      this.#rows.delete(name);
      hasMoved = true;
    }
    for (const { name, doing } of players) {
      const { row, state, action } = this.#rows.get(name) ?? this.#add(name);
      const verb = doing === 'playing' ? 'Watch' : 'Challenge';
      action.hidden = name === identity.name;
      state.textContent = action.hidden ? 'you' : doing === 'free' ? '' : doing;
      if (action.textContent === verb) continue;
      action.textContent = verb;
      action.ariaLabel = `${verb} ${name}`;
      changed(row);
    }
    const more = online - players.length;
    byId('unlisted').textContent =
      more > 0
        ? `And ${more} more: find them by name.`
        : online
          ? ''
          : 'Nobody online has that in their name.';
  }

  /** @param {string} name */
  #add(name) {
    const state = make('small', {});
    const action = button('', () =>
      this.#send({ type: action.textContent === 'Watch' ? 'watch' : 'challenge', name }),
    );
    const entry = { row: make('li', {}, make('span', {}, name, ' ', state), action), state, action };
    byId('players').append(entry.row);
    this.#rows.set(name, entry);
    return entry;
  }
}
