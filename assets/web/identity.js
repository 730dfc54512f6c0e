// Who this tab plays as. The browser keeps the code of every name, so no tab can lose another's.

import { memory, tabMemory } from './storage.js';

/** Without those that are easily mistaken for one another. */
const CODE_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const CODE = new RegExp(`[${CODE_LETTERS}]{4}(-[${CODE_LETTERS}]{4}){2}`, 'i');

export const identity = {
  /** A new tab takes the name that was used last. */
  get name() {
    return tabMemory.get('name') || memory.get('name');
  },

  /** @param {string} name */
  codeOf(name) {
    return memory.get(key('code', name));
  },

  /**
   * A code to offer to the server. It is stored before it is sent, so that no cut can lose it.
   * @param {string} name
   */
  offerFor(name) {
    const offer = memory.get(key('offer', name)) || newCode();
    memory.set(key('offer', name), offer);
    return offer;
  },

  /** @param {string} name One for which the server has turned the offer down. */
  forgetOffer(name) {
    memory.set(key('offer', name), '');
  },

  /**
   * @param {string} name
   * @param {string} code The one that the server has accepted.
   */
  remember(name, code) {
    memory.set(key('code', name), code);
    memory.set(key('offer', name), '');
    for (const store of [memory, tabMemory]) store.set('name', name);
  },

  /** Whether the server may have taken a new code without this browser hearing of it. */
  get isCodeInDoubt() {
    return Boolean(memory.get(key('offer', this.name)));
  },

  /** Whether another tab has signed this one's player out. */
  get isSignedOut() {
    return Boolean(tabMemory.get('name')) && !this.codeOf(this.name);
  },

  /** Whether the player has yet to say that they have seen their code. */
  get isCodeNew() {
    return Boolean(memory.get(key('new', this.name)));
  },

  set isCodeNew(isNew) {
    memory.set(key('new', this.name), isNew ? 'yes' : '');
  },

  /** Leaves nothing of this player for the next one on the device, and starts the page again. */
  signOut() {
    const { name } = this;
    if (memory.get('name') === name) memory.set('name', '');
    for (const kind of ['offer', 'new', 'code']) memory.set(key(kind, name), '');
    // Earlier versions stored an offer under a code that was typed as a name.
    for (const stored of memory.keys())
      if (stored.startsWith('offer:') && containsCode(stored)) memory.set(stored, '');
    tabMemory.clear();
    location.replace(location.pathname);
  },
};

/** @param {string} text */
export function containsCode(text) {
  return CODE.test(text);
}

/**
 * @param {string} a
 * @param {string} b
 */
export function isSameName(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}

/**
 * @param {string} kind
 * @param {string} name
 */
function key(kind, name) {
  return `${kind}:${name.trim().toLowerCase()}`;
}

function newCode() {
  const letters = (/** @type {Uint32Array} */ numbers) =>
    Array.from(numbers, (number) => CODE_LETTERS[number % CODE_LETTERS.length]).join('');
  return [0, 1, 2].map(() => letters(crypto.getRandomValues(new Uint32Array(4)))).join('-');
}
