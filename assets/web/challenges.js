// Challenges, and the invitation that turns into one. On a phone, sending the link takes the inviter
// away, so an invitation holds until its game begins or it is turned down.

import { byId } from './dom.js';
import { identity, isSameName } from './identity.js';
import { dismiss, isShown, notify, tell, toast } from './notices.js';
import { address, go, setAddress } from './screen.js';
import { play } from './sound.js';
import { tabMemory } from './storage.js';

/** @typedef {{from: string, to: string, text: string}} Challenge */

export class Challenges {
  /** Whether the player has a challenge open, or has sent one that the server has yet to answer. */
  #isChallenging = false;
  /** Whether the inviter, when last looked for, was offline or in a game. */
  #isInviterBusy = false;
  /** The inviter who has been told that the player is waiting. */
  #called = '';
  /** Whether the player has put off the invitation until their game is over. */
  #isPutOff = false;
  #send;

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    this.#send = send;
  }

  get #inviter() {
    return tabMemory.get('inviter');
  }

  /** @param {Challenge} challenge */
  add({ from, to, text }) {
    const isOwn = from === identity.name;
    const decline = () => {
      const name = isOwn ? to : from;
      if (this.#send({ type: 'decline', name })) this.#endInvitation(name);
    };
    if (isOwn) {
      this.#isChallenging = true;
      dismiss('declined');
      return notify(`challenge:${from}`, text, { actions: { Withdraw: decline } });
    }
    const actions = { Accept: () => this.#send({ type: 'accept', name: from }), Decline: decline };
    dismiss(`called:${from}`);
    notify(`challenge:${from}`, text, { actions, urgent: true });
    play('challenge');
  }

  /** @param {Challenge & {declined: boolean}} challenge */
  remove({ from, to, text, declined }) {
    dismiss(`challenge:${from}`);
    if (from !== identity.name) return toast(text);
    this.#isChallenging = false;
    if (declined) {
      tell('declined', text);
      this.#endInvitation(to);
    } else toast(text);
    this.lookForInviter();
  }

  /** A game has begun, or there is a new connection. */
  clear() {
    this.#isChallenging = this.#isPutOff = false;
    dismiss('challenge');
  }

  /** The last request was refused, so the next roster may try the invitation again. */
  stopWaiting() {
    this.#isChallenging = isShown(`challenge:${identity.name}`);
  }

  /**
   * Takes up an invitation that is in the address.
   * @param {boolean} hasName It then leaves the address, or Back would bring it up again.
   */
  readAddress(hasName) {
    const { inviter } = address();
    if (!inviter) return;
    tabMemory.set('inviter', inviter);
    if (hasName) setAddress('', 'replaceState');
  }

  /** The roster of a crowd is not whole, so the server is asked. */
  lookForInviter() {
    if (this.#inviter && !this.#isChallenging) this.#send({ type: 'find', text: this.#inviter });
  }

  /** @param {import('./protocol.js').Found} found */
  followInvitation({ sought, known, players }) {
    if (!sought || sought !== this.#inviter || address().place !== 'lobby' || this.#isChallenging) return;
    if (!known || isSameName(sought, identity.name)) {
      const cause = known
        ? 'is your own: send it to a friend'
        : `is no good: nobody here is called ${sought}`;
      tell('bad invitation', `That invitation ${cause}.`);
      return this.#endInvitation(sought);
    }
    const inviter = players.find(({ name }) => isSameName(name, sought));
    this.#isInviterBusy = !inviter || inviter.doing === 'playing';
    if (!this.#isInviterBusy) this.#isChallenging = this.#send({ type: 'challenge', name: sought });
    else if (inviter && this.#called !== sought && this.#send({ type: 'call', name: sought }))
      this.#called = sought;
  }

  /**
   * @param {string} screen
   * @param {string[]} players Those of the player's game under way, if there is one.
   */
  draw(screen, players) {
    for (const name of players) if (name !== identity.name) this.#endInvitation(name);
    const [inviter, isPlaying] = [this.#inviter, players.length > 0];
    const offer = (/** @type {string} */ text, actions = {}) =>
      notify('invitation', text, { actions: { ...actions, Cancel: () => this.#endInvitation(inviter) } });
    const putOff = () => {
      this.#isPutOff = true;
      dismiss('invitation');
    };
    if (isPlaying) dismiss('declined');
    byId('greeting').textContent = inviter ? `${inviter} invites you to a game` : 'Welcome aboard';
    if (!inviter || this.#isChallenging) dismiss('invitation');
    else if (screen === 'lobby' && this.#isInviterBusy)
      offer(`Waiting for ${inviter}, who will be challenged as soon as they are free.`);
    else if (screen !== 'game' || (isPlaying && this.#isPutOff)) dismiss('invitation');
    else if (isPlaying) offer(`${inviter} invites you. Finish or resign this game first.`, { OK: putOff });
    else offer(`${inviter} invites you to a game.`, { Play: () => go('') });
  }

  /** @param {string} name Nothing happens unless the invitation is theirs. */
  #endInvitation(name) {
    if (!isSameName(name, this.#inviter)) return;
    tabMemory.set('inviter', '');
    this.#called = '';
    dismiss('invitation');
  }
}
