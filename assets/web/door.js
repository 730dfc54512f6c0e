// Choosing a name, and coming back under it.

import { sample } from './board.js';
import { byId, onClick } from './dom.js';
import { containsCode, identity } from './identity.js';

export class Door {
  #name = byId('name', HTMLInputElement);
  #code = byId('code', HTMLInputElement);
  /** Who to ask to come in as. */
  #wanted = identity.name;
  /** The code that was last sent. */
  #sent = '';
  /** The name for which a new code was last offered. */
  #offeredFor = '';
  /** Whether the player has chosen "I have a code", and so does not want a new name. */
  #isReturning = false;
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
      if (!this.#wanted) return this.#ask('Type a name: letters, digits, - or _.', false);
      if (this.#isReturning && !this.#code.value.trim() && !identity.codeOf(this.#wanted)) {
        this.#ask('Type your code. To take a new name, choose "I have no code".', true);
        return this.focus(true);
      }
      this.#draw('');
      if (link.isOpen) this.knock();
      else link.reconnect();
    });
    this.#name.addEventListener('input', () => {
      this.#wanted = '';
      this.#draw('');
    });
    onClick('have-code', () => {
      this.#isReturning = !this.#isReturning;
      this.#code.value = '';
      byId('code-field').hidden = !this.#isReturning;
      this.#ask('', false);
      this.focus(this.#isReturning);
    });
    this.#draw('');
  }

  knock() {
    const [name, typed] = [this.#wanted, this.#code.value.trim()];
    if (!name) return;
    this.#sent = typed || identity.codeOf(name);
    // Without an offer, a mistyped name makes no new account. An offer is stored under its name, so a
    // code that is typed as a name gets none.
    this.#offeredFor = typed || containsCode(name) ? '' : name;
    const offer = this.#offeredFor ? identity.offerFor(name) : null;
    this.#link.send({ type: 'join', name, code: this.#sent || null, offer });
  }

  /**
   * Shows why the server has refused the name or the code.
   * @param {string} cause
   * @param {boolean} needsCode
   */
  showRefusal(cause, needsCode) {
    identity.forgetOffer(this.#offeredFor);
    const wasCodeRemembered = needsCode && this.#sent && !this.#code.value.trim();
    const outdated =
      'The code that this browser remembers no longer works. If you changed it on another device, type the new one.';
    this.#ask(wasCodeRemembered ? outdated : cause, needsCode);
  }

  /**
   * @param {string} cause
   * @param {boolean} needsCode
   */
  #ask(cause, needsCode) {
    this.isShowing = true;
    this.#name.value ||= this.#wanted;
    this.#wanted = '';
    if (needsCode) byId('code-field').hidden = false;
    this.#draw(cause);
  }

  /**
   * Gives the focus to the field that is to be filled in next.
   * @param {boolean} needsCode
   */
  focus(needsCode) {
    (needsCode && this.#name.value ? this.#code : this.#name).focus();
  }

  /**
   * @param {string} name
   * @param {string | null} code Given if the offer has become the code.
   */
  enter(name, code) {
    this.isShowing = false;
    this.#wanted = name;
    this.#isReturning = false;
    this.#code.value = '';
    identity.remember(name, code ?? this.#sent);
    if (code) identity.isCodeNew = true;
  }

  /** @param {string} refusal */
  #draw(refusal) {
    byId('door-refusal').textContent = refusal;
    byId('have-code').hidden = !byId('code-field').hidden && !this.#isReturning;
    byId('have-code').textContent = this.#isReturning ? 'I have no code' : 'I have a code';
    // A form whose button is disabled is not sent again by Enter.
    byId('enter', HTMLButtonElement).disabled = Boolean(this.#wanted);
    byId('enter').textContent = this.#wanted ? 'Entering…' : 'Enter the lobby';
  }
}
