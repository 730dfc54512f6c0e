// The record, the code, the choice of theme and the finished games.

import { sample } from './board.js';
import { button, byId, make, onClick } from './dom.js';
import { identity } from './identity.js';
import { ask, copy, toast } from './notices.js';
import { go } from './screen.js';

const THEMES = ['ocean', 'sonar', 'paper'];

/** Drawing the same games again would take the focus from them. */
let listed = '';

/**
 * @param {import('./protocol.js').Send} send
 * @param {() => boolean} isPlaying
 */
export function setUpProfile(send, isPlaying) {
  for (const choice of THEMES) {
    const element = button('', () => send({ type: 'theme', theme: choice }), { value: choice });
    element.append(sample(choice, 3), make('b', {}, choice));
    byId('themes').append(element);
  }
  onClick('copy-own-code', () => copy(byId('own-code', HTMLInputElement), 'code'));
  onClick('change-code', () =>
    ask('The old code will stop working, on every device.', 'Change it', () => {
      const { name, isCodeInDoubt } = identity;
      const isSent = send({ type: 'new_code', offer: identity.offerFor(name) });
      if (!isSent && !isCodeInDoubt) identity.remember(name, identity.codeOf(name));
    }),
  );
  onClick('sign-out', () => {
    const { name } = identity;
    if (identity.isCodeInDoubt)
      return toast(
        'Your code is not confirmed yet. Sign out once the connection is back.',
        () => identity.isCodeInDoubt,
      );
    const warning = `This browser will forget your code. To be ${name} again you will need it:\n${identity.codeOf(name)}`;
    ask(warning, 'Sign out', () => {
      // Quitting would resign a game that can wait for the player to sign in again.
      if (!isPlaying()) send({ type: 'quit' });
      identity.signOut();
    });
  });
}

/** @param {import('./protocol.js').Profile} profile */
export function showProfile({ name, theme, won, lost, games }) {
  for (const [id, text] of Object.entries({ 'profile-name': name, won, lost }))
    byId(id).textContent = String(text);
  for (const choice of byId('themes').querySelectorAll('button'))
    choice.ariaPressed = String(choice.value === theme);

  if (listed === JSON.stringify(games)) return;
  listed = JSON.stringify(games);
  const rows = games.map(({ number, date, ended, text }) => {
    const day = ended ? localDay(new Date(ended)) : date;
    const replay = button('Replay', () => go(`#replay=${number}`), { 'aria-label': `Replay game ${number}` });
    const which = make('small', {}, day ? `Game ${number}, ${day}` : `Game ${number}`);
    return make('li', {}, make('span', {}, which, text), replay);
  });
  byId('games').replaceChildren(...(rows.length ? rows : [make('li', {}, 'None yet.')]));
}

/** @param {Date} time */
function localDay(time) {
  return new Date(time.getTime() - 60_000 * time.getTimezoneOffset()).toISOString().slice(0, 10);
}
