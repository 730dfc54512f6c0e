// The record, the choice of theme and the finished games.

import { sample } from './board.js';
import { button, byId, make } from './dom.js';
import { identity } from './identity.js';

const THEMES = ['ocean', 'sonar', 'paper'];

/**
 * @param {import('./protocol.js').Profile} profile
 * @param {import('./protocol.js').Send} send
 */
export function showProfile({ name, theme, won, lost, games }, send) {
  const texts = { 'profile-name': name, won, lost, 'own-code': identity.codeOf(name) };
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = String(text);

  // Made once, so that choosing one does not take the focus from it.
  if (!byId('themes').hasChildNodes()) {
    for (const choice of THEMES) {
      const element = button('', () => send({ type: 'theme', theme: choice }), { value: choice });
      element.append(sample(choice, 3), make('b', {}, choice));
      byId('themes').append(element);
    }
  }
  for (const choice of byId('themes').querySelectorAll('button'))
    choice.ariaPressed = String(choice.value === theme);

  const rows = games.map(({ number, text }) => {
    const replay = button('Replay', () => send({ type: 'replay', game: number }), {
      'aria-label': `Replay: ${text}`,
    });
    return make('li', {}, make('span', {}, text), replay);
  });
  byId('games').replaceChildren(...(rows.length ? rows : [make('li', {}, 'None yet.')]));
}
