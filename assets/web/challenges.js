// Challenges, and the invitation that turns into one. On a phone, sending the link takes the inviter
// away, so an invitation holds until its game begins or it is turned down.

import { byId } from './dom.js';
import { identity, isSameName } from './identity.js';
import { dismiss, notify, tell, toast } from './notices.js';
import { address, setAddress } from './screen.js';
import { play } from './sound.js';
import { tabMemory } from './storage.js';

/** @typedef {{from: string, to: string, text: string}} Challenge */

export class Challenges {
  #hasOwnOpen = false;
  /** Whether the inviter has been challenged, and the server has yet to answer. */
  #isAsking = false;
  #send;

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    this.#send = send;
  }

  get #inviter() {
    return tabMemory.get('inviter');
  }

  /** The lobby's address, which carries an invitation for as long as that holds. */
  get lobbyHash() {
    return this.#inviter && `#invite=${encodeURIComponent(this.#inviter)}`;
  }

  /** @param {Challenge} challenge */
  add({ from, to, text }) {
    const isOwn = from === identity.name;
    const decline = () => {
      const name = isOwn ? to : from;
      if (this.#send({ type: 'decline', name })) this.#endInvitation(name);
    };
    if (isOwn) {
      this.#hasOwnOpen = true;
      this.#isAsking = false;
      for (const key of ['declined', 'invitation']) dismiss(key);
      return notify(`challenge:${from}`, text, { actions: { Withdraw: decline } });
    }
    const actions = { Accept: () => this.#send({ type: 'accept', name: from }), Decline: decline };
    notify(`challenge:${from}`, text, { actions, urgent: true });
    play('challenge');
  }

  /** @param {Challenge & {declined: boolean}} challenge */
  remove({ from, to, text, declined }) {
    const isOwn = from === identity.name;
    dismiss(`challenge:${from}`);
    if (isOwn) this.#hasOwnOpen = false;
    if (!isOwn || !declined) return toast(text);
    tell('declined', text);
    this.#endInvitation(to);
  }

  /** @param {string[]} players Those of a game that has begun. */
  clear(players = []) {
    this.#hasOwnOpen = this.#isAsking = false;
    dismiss('challenge');
    if (players.length) dismiss('declined');
    for (const name of players) this.#endInvitation(name);
  }

  /** The last request was refused, so the next roster may try the invitation again. */
  stopWaiting() {
    this.#isAsking = false;
  }

  /** Takes up an invitation that is in the address. */
  readAddress() {
    const { inviter } = address();
    if (!inviter) return;
    tabMemory.set('inviter', inviter);
    byId('greeting').textContent = `${inviter} invites you to a game`;
  }

  /** The roster of a crowd is not whole, so the server is asked. */
  lookForInviter() {
    if (this.#inviter && !this.#hasOwnOpen) this.#send({ type: 'find', text: this.#inviter });
  }

  /** @param {import('./protocol.js').Found} found */
  followInvitation({ sought, known, players }) {
    if (!sought || sought !== this.#inviter || address().place !== 'lobby') return;
    if (this.#hasOwnOpen || this.#isAsking) return;
    if (!known || isSameName(sought, identity.name)) {
      const cause = known
        ? 'is your own: send it to a friend'
        : `is no good: nobody here is called ${sought}`;
      tell('bad invitation', `That invitation ${cause}.`);
      return this.#endInvitation(sought);
    }
    const inviter = players.find(({ name }) => isSameName(name, sought));
    if (inviter && inviter.doing !== 'playing') {
      this.#isAsking = this.#send({ type: 'challenge', name: sought });
      return;
    }
    notify('invitation', `Waiting for ${sought}, who will be challenged as soon as they are free.`, {
      actions: { Cancel: () => this.#endInvitation(sought) },
    });
  }

  /** @param {string} name Nothing happens unless the invitation is theirs. */
  #endInvitation(name) {
    if (!isSameName(name, this.#inviter)) return;
    tabMemory.set('inviter', '');
    dismiss('invitation');
    if (address().inviter) setAddress('', 'replaceState');
  }
}
