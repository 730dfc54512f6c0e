// Choosing a name, and coming back under it.

import { sample } from './board.js';
import { byId } from './dom.js';
import { identity } from './identity.js';

export class Door {
  #name = byId('name', HTMLInputElement);
  #code = byId('code', HTMLInputElement);
  /** Who to ask to come in as. */
  #wanted = identity.name;
  /** The code that was last sent. */
  #sent = '';
  #link;
  /** Whether the player has to give a name or a code. */
  isShowing = !identity.name;

  /** @param {import('./link.js').Link} link */
  constructor(link) {
    this.#link = link;
    byId('poster').append(sample('ocean', 6));
    byId('join').addEventListener('submit', (event) => {
      event.preventDefault();
      this.#wanted = this.#name.value.trim();
      byId('door-refusal').textContent = '';
      if (link.isOpen) this.knock();
      else link.connect();
    });
    this.#name.addEventListener('input', () => {
      byId('code-field').hidden = true;
      this.#code.value = '';
    });
  }

  knock() {
    const name = this.#wanted;
    if (!name) return;
    this.#sent = this.#code.value.trim() || identity.codeOf(name);
    this.#link.send({ type: 'join', name, code: this.#sent || null, offer: identity.offerFor(name) });
  }

  /**
   * @param {string} cause
   * @param {boolean} needsCode
   */
  turnAway(cause, needsCode) {
    this.isShowing = true;
    this.#name.value ||= this.#wanted;
    this.#wanted = '';
    byId('door-refusal').textContent = cause;
    byId('code-field').hidden = !needsCode;
  }

  /**
   * @param {string} name
   * @param {string | null} code Given if the offer has become the code.
   */
  enter(name, code) {
    this.isShowing = false;
    this.#wanted = name;
    this.#code.value = '';
    identity.remember(name, code ?? this.#sent);
    if (code) identity.isCodeNew = true;
  }
}
