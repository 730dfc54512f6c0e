// An invitation that the player has opened, which turns into a challenge. On a phone, sending the link takes
// the inviter away, so an invitation holds until its game begins or it is turned down.

import { byId } from './dom.js';
import { identity, isSameName } from './identity.js';
import { address, go, setAddress } from './screen.js';
import { EMPTY_SITUATION } from './situation.js';
import { tabMemory } from './storage.js';

export class Invitation {
  #situation = EMPTY_SITUATION;
  /** Whether a challenge has been sent that the server has yet to answer. */
  #isAwaitingAnswer = false;
  /** Whether the inviter, when last looked for, was offline or in a game. */
  #isInviterBusy = false;
  /** The inviter who has been told, on this connection, that the player is waiting. */
  #called = '';
  /** Whether the player has put off the invitation until their game is over. */
  #isPutOff = false;
  /** Why the last invitation could not be followed, until the player has read it. */
  #problem = '';
  #send;

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    this.#send = send;
  }

  get #inviter() {
    return tabMemory.get('inviter');
  }

  get #isChallenging() {
    return this.#isAwaitingAnswer || this.#situation.challenged !== null;
  }

  /** @param {import('./protocol.js').Situation} situation */
  setSituation(situation) {
    this.#situation = situation;
    if (situation.challenged || situation.playing) this.#isAwaitingAnswer = this.#isInviterBusy = false;
    if (!situation.playing) this.#isPutOff = false;
  }

  /** Notes that the last challenge was refused or has ended, so that the invitation may be tried again. */
  stopWaiting() {
    this.#isAwaitingAnswer = false;
  }

  /** Forgets all that was learnt on a connection that is lost. */
  cutOff() {
    this.#isAwaitingAnswer = this.#isInviterBusy = false;
    this.#called = '';
  }

  /**
   * Takes up an invitation that is in the address, in place of any earlier one.
   * @param {boolean} hasName It then leaves the address, or Back would bring it up again.
   */
  readAddress(hasName) {
    const { inviter } = address();
    if (!inviter) return;
    this.end(this.#inviter);
    tabMemory.set('inviter', inviter);
    this.#problem = '';
    if (hasName) setAddress('', 'replaceState');
  }

  /** Asks the server for the inviter, since the roster of a crowd is not whole. */
  lookForInviter() {
    if (this.#inviter && !this.#isChallenging) this.#send({ type: 'find', text: this.#inviter });
  }

  /**
   * Challenges the inviter if they are free, or tells them that the player is waiting.
   * @param {import('./protocol.js').Found} found
   */
  follow({ sought, known, players }) {
    if (!sought || sought !== this.#inviter || address().place !== 'lobby' || this.#isChallenging) return;
    if (!known || isSameName(sought, identity.name)) {
      const cause = known
        ? 'is your own: send it to a friend'
        : `is no good: nobody here is called ${sought}`;
      this.#problem = `That invitation ${cause}.`;
      return this.end(sought);
    }
    const inviter = players.find(({ name }) => isSameName(name, sought));
    this.#isInviterBusy = !inviter || inviter.doing === 'playing';
    if (!this.#isInviterBusy) this.#isAwaitingAnswer = this.#send({ type: 'challenge', name: sought });
    else if (inviter && this.#called !== sought && this.#send({ type: 'call', name: sought }))
      this.#called = sought;
  }

  /**
   * Ends the invitation, if it is from this player.
   * @param {string} name
   */
  end(name) {
    if (!isSameName(name, this.#inviter)) return;
    tabMemory.set('inviter', '');
    if (this.#called) this.#send({ type: 'call', name: null });
    this.#called = '';
    this.#isInviterBusy = this.#isPutOff = false;
  }

  drawGreeting() {
    byId('greeting').textContent = this.#inviter
      ? `${this.#inviter} invites you to a game`
      : 'Welcome aboard';
  }

  /**
   * @param {string | null} screen
   * @returns {import('./notices.js').Notice[]}
   */
  notices(screen) {
    const inviter = this.#inviter;
    const offer = (/** @type {string} */ text, actions = {}) => [
      { key: 'invitation', text, actions: { ...actions, Cancel: () => this.end(inviter) } },
    ];
    if (this.#problem)
      return [
        {
          key: 'invitation',
          text: this.#problem,
          actions: { OK: () => (this.#problem = '') },
          isUrgent: true,
        },
      ];
    if (!inviter || this.#isChallenging) return [];
    if (screen === 'lobby' && this.#isInviterBusy)
      return offer(`Waiting for ${inviter}, who will be challenged as soon as they are free.`);
    if (screen !== 'game' || this.#isPutOff) return [];
    if (this.#situation.playing)
      return offer(`${inviter} invites you. Finish or resign this game first.`, {
        OK: () => (this.#isPutOff = true),
      });
    return offer(`${inviter} invites you to a game.`, { Play: () => go('') });
  }
}
