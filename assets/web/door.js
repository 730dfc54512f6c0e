// Choosing a name, coming back under it, and following an invitation.

import { sample } from './board.js';
import { byId, showScreen } from './dom.js';
import { identity } from './identity.js';

export class Door {
  #name = byId('name', HTMLInputElement);
  #code = byId('code', HTMLInputElement);
  /** Who to ask to come in as. */
  #wanted = { name: identity.name, code: identity.codeOf(identity.name) };
  #inviter = new URLSearchParams(location.hash.slice(1)).get('invite')?.slice(0, 16) ?? '';
  #link;

  /** @param {import('./link.js').Link} link */
  constructor(link) {
    this.#link = link;
    byId('poster').append(sample('ocean', 6));
    if (this.#inviter) byId('greeting').textContent = `${this.#inviter} invites you to a game`;

    byId('join').addEventListener('submit', (event) => {
      event.preventDefault();
      const name = this.#name.value;
      this.#wanted = { name, code: this.#code.value || identity.codeOf(name) };
      if (link.isOpen) this.knock();
      else link.connect();
    });
    this.#name.addEventListener('input', () => {
      byId('code-field').hidden = true;
      this.#code.value = '';
    });
    byId('rename').addEventListener('click', () => {
      identity.leave();
      location.reload();
    });
    // An invitation that is opened in this very tab.
    addEventListener('hashchange', () => location.reload());
  }

  knock() {
    const { name, code } = this.#wanted;
    if (name) this.#link.send({ type: 'join', name, code: code || null });
  }

  askForCode() {
    showScreen('door');
    this.#name.value = this.#wanted.name;
    byId('code-field').hidden = false;
    this.#code.focus();
  }

  /**
   * @param {string} name
   * @param {string | null} code Given if the name is new.
   */
  enter(name, code) {
    this.#wanted = { name, code: code ?? this.#wanted.code };
    identity.remember(name, this.#wanted.code);
    if (this.#inviter.toLowerCase() === name.toLowerCase()) this.#forgetInvitation();
  }

  /**
   * Challenges the inviter as soon as they are there: on a phone, sending the link takes them away.
   * @param {import('./protocol.js').Roster} roster
   */
  followInvitation({ players, online }) {
    if (!this.#inviter) return;
    const inviter = players.find(({ name }) => name.toLowerCase() === this.#inviter.toLowerCase());
    // The roster of a crowd is not whole.
    if (inviter ? inviter.doing !== 'playing' : online > players.length) {
      this.#link.send({ type: 'challenge', name: this.#inviter });
      return this.#forgetInvitation();
    }
    byId('invited').textContent =
      `Waiting for ${this.#inviter}, who will be challenged as soon as they are free.`;
    byId('invited').hidden = false;
  }

  #forgetInvitation() {
    this.#inviter = '';
    byId('invited').hidden = true;
    history.replaceState(null, '', location.pathname);
  }
}
