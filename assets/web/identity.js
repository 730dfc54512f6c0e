// Who this tab plays as. The browser keeps the code of every name, so no tab can lose another's.

import { memory, tabMemory } from './storage.js';

export const identity = {
  /** A new tab takes the name that was used last. */
  get name() {
    return tabMemory.get('name') || memory.get('name');
  },

  /** @param {string} name */
  codeOf(name) {
    return memory.get(`code:${name.trim().toLowerCase()}`);
  },

  /**
   * @param {string} name
   * @param {string} code
   */
  remember(name, code) {
    memory.set(`code:${name.toLowerCase()}`, code);
    for (const store of [memory, tabMemory]) store.set('name', name);
  },

  leave() {
    for (const store of [memory, tabMemory]) store.set('name', '');
  },
};
