// The lobby's own controls: games with the computer, the link to hand out, and a new player's code.

import { byId, onClick } from './dom.js';
import { identity } from './identity.js';
import { copy } from './notices.js';
import { changed } from './press.js';

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.*\.)?localhost)$/;

/** @param {import('./protocol.js').Send} send */
export function setUpLobby(send) {
  for (const choice of byId('levels').querySelectorAll('button'))
    choice.addEventListener('click', () => send({ type: 'computer', level: choice.value }));
  onClick('copy', () => copy(byId('invitation', HTMLInputElement), 'link'));
  onClick('copy-told-code', () => copy(byId('told-code', HTMLInputElement), 'code'));
  onClick('code-kept', () => {
    identity.isCodeNew = false;
    byId('first-code').hidden = true;
    changed(document.body);
    byId('lobby').focus({ preventScroll: true });
  });
}

/**
 * Fills in all that depends on the player's name and code.
 * @param {URL | Location} site Where a friend finds this page.
 */
export function showIdentity(site) {
  const { name } = identity;
  byId('invitation', HTMLInputElement).value = `${site.origin}${site.pathname}#invite=${name}`;
  byId('loopback').hidden = !LOOPBACK.test(site.hostname);
  for (const id of ['told-code', 'own-code']) byId(id, HTMLInputElement).value = identity.codeOf(name);
  byId('first-code').hidden = !identity.isCodeNew;
}
