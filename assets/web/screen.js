// The address, and the one screen that is showing.

import { byId } from './dom.js';
import { changed } from './press.js';
import { tabMemory } from './storage.js';

/** @typedef {'lobby' | 'game' | 'profile' | 'replay'} Place */

/** What had the focus before a reload. */
let focusToRestore = tabMemory.get('focus');

/** @returns {{place: Place, game: number | null, inviter: string}} */
export function address() {
  const parts = new URLSearchParams(location.hash.slice(1));
  return {
    place: /** @type {const} */ (['game', 'profile', 'replay']).find((place) => parts.has(place)) ?? 'lobby',
    game: Number(parts.get('replay')) || null,
    // A link that is copied out of a sentence can bring its punctuation along.
    inviter: (parts.get('invite') ?? '')
      .trim()
      .slice(0, 32)
      .replace(/[^\p{L}\p{N}_-]+$/u, ''),
  };
}

/**
 * Changes the address without telling the page.
 * @param {string} hash
 * @param {'pushState' | 'replaceState'} how
 */
export function setAddress(hash, how) {
  const state = how === 'pushState' ? { previous: location.hash } : history.state;
  if (hash !== location.hash) history[how](state, '', location.pathname + hash);
}

/**
 * Goes to an address, as a link would.
 * @param {string} hash
 */
export function go(hash) {
  setAddress(hash, 'pushState');
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/**
 * Closes the screen and goes to an address, so that the browser's Back does not open the screen again.
 * @param {string} hash
 */
export function closeTo(hash) {
  if (history.state?.previous === hash) return history.back();
  setAddress(hash, 'replaceState');
  dispatchEvent(new HashChangeEvent('hashchange'));
}

/** @param {Place | 'door'} name */
export function showScreen(name) {
  if (document.body.dataset.screen === name) return;
  document.body.dataset.screen = name;
  for (const section of document.querySelectorAll('section')) section.hidden = section.id !== name;
  byId('question', HTMLDialogElement).close();
  changed(document.body);
  scrollTo(0, 0);

  byId(name).focus({ preventScroll: true });
  const before = focusToRestore && document.querySelector(focusToRestore);
  if (before instanceof HTMLElement) before.focus();
  focusToRestore = '';
}

/** Keeps the focus across a reload. */
export function rememberFocus() {
  addEventListener('pagehide', () => {
    const { id, dataset } =
      document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
    tabMemory.set('focus', dataset.cell ? `#boards [data-cell=${dataset.cell}]` : id && `#${id}`);
  });
}
