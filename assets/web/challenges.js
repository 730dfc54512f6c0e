// The notices about challenges, which follow from the player's situation.

import { identity } from './identity.js';
import { toast } from './notices.js';
import { EMPTY_SITUATION } from './situation.js';
import { tabMemory } from './storage.js';

/** @typedef {import('./notices.js').Notice} Notice */

/**
 * The key under which the tab keeps what to say once the player's challenge is no longer open. It is stored
 * as the challenge opens, because a reload or a lost connection ends a challenge with no event.
 */
const OUTCOME = 'challenge outcome';

export class Challenges {
  #situation = EMPTY_SITUATION;
  /** Whether the player has asked to withdraw their challenge, and so needs no notice of its end. */
  #isWithdrawing = false;
  #send;
  #onDecline;

  /**
   * @param {import('./protocol.js').Send} send
   * @param {(name: string) => void} onDecline Called when either side turns down a game with this rival.
   */
  constructor(send, onDecline) {
    this.#send = send;
    this.#onDecline = onDecline;
  }

  /** @param {import('./protocol.js').Situation} situation */
  setSituation(situation) {
    this.#situation = situation;
    if (situation.challenged)
      return tabMemory.set(OUTCOME, `Your challenge to ${situation.challenged} is off.`);
    if (situation.playing || this.#isWithdrawing) tabMemory.set(OUTCOME, '');
    this.#isWithdrawing = false;
  }

  /**
   * Reports that a challenge has ended.
   * @param {{from: string, to: string, declined: boolean, text: string}} challenge
   */
  reportEnd({ from, to, declined, text }) {
    if (from !== identity.name) {
      const situation = this.#situation;
      toast(text, () => this.#situation === situation && !situation.challengers.includes(from));
    } else if (declined) {
      tabMemory.set(OUTCOME, text);
      this.#onDecline(to);
    }
  }

  notices() {
    const { challengers, challenged, callers } = this.#situation;
    /** @type {Notice[]} */
    const notices = [];
    for (const name of callers) {
      const text = `${name} has come by your invitation, and would like a game after this one.`;
      notices.push({ key: `called:${name}`, text, isDismissible: true, isUrgent: true });
    }
    if (challenged) {
      const withdraw = () => (this.#isWithdrawing = this.#decline(challenged));
      notices.push({
        key: 'own challenge',
        text: `You have challenged ${challenged}.`,
        actions: { Withdraw: withdraw },
      });
    } else if (tabMemory.get(OUTCOME)) {
      const actions = { OK: () => tabMemory.set(OUTCOME, '') };
      notices.push({ key: 'outcome', text: tabMemory.get(OUTCOME), actions, isUrgent: true });
    }
    for (const name of challengers) {
      const actions = {
        Accept: () => this.#send({ type: 'accept', name }),
        Decline: () => this.#decline(name),
      };
      notices.push({ key: `challenge:${name}`, text: `${name} challenges you.`, actions, isUrgent: true });
    }
    return notices;
  }

  /**
   * Declines or withdraws the challenge with this rival. Returns false if there is no connection.
   * @param {string} name
   */
  #decline(name) {
    const isSent = this.#send({ type: 'decline', name });
    if (isSent) this.#onDecline(name);
    return isSent;
  }
}
