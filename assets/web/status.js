// What is written round the boards of a game.

import { make } from './dom.js';

/** @typedef {import('./protocol.js').View} View */

/** @param {View} view */
export function mustPlace({ you, phase, ready }) {
  return you !== null && phase === 'placing' && !ready[you];
}

/**
 * @param {View} view
 * @returns {[string, 'act' | 'wait' | 'won']}
 */
export function status({ phase, you, ready, names, turn, salvo, winner }) {
  if (phase === 'over') {
    if (winner === null) return ['Called off', 'wait'];
    return winner === you
      ? ['Victory!', 'won']
      : [you === null ? `Won by ${names[winner]}` : 'Defeat', 'wait'];
  }
  if (phase === 'placing') {
    if (you === null) return ['The fleets are being placed', 'wait'];
    return ready[you] ? [`Waiting for ${names[1 - you]}`, 'wait'] : ['Place your fleet', 'act'];
  }
  if (turn !== you) return [`Waiting for ${names[turn]}`, 'wait'];
  return [salvo === null ? 'Your turn' : `Your turn: ${salvo} left`, 'act'];
}

/**
 * The result, or the latest shots. A turn of several is summed up, so that all of it fits.
 * @param {View} view
 */
export function report({ shots, result, names, you, solo, fleet }) {
  const side = shots.at(-1)?.side ?? 0;
  const turn = shots.slice(shots.findLastIndex((shot) => shot.side !== side) + 1);
  if (result) return [result];
  if (solo || turn.length <= 2) return shots.slice(-2).map(({ text }) => make('span', {}, text));
  const words = (/** @type {import('./protocol.js').Shot} */ { cell, result, ship, close }) => {
    if (ship !== null) return `${cell}\u00a0sank\u00a0${fleet[ship].name}`;
    return `${cell}\u00a0${close ? 'close\u00a0call' : result}`;
  };
  return [`${side === you ? 'You' : names[side]}: ${turn.map(words).join(', ')}`];
}

/**
 * Says how many of the sinkings that win each side has. It is empty if the goal is the whole fleet.
 * @param {View} view
 */
export function describeProgress({ goal, fleet, phase, shots, names, you, solo }) {
  if (goal === fleet.length || phase === 'placing') return '';
  const scores = (solo ? [0] : [0, 1]).map((side) => {
    const sunk = shots.filter((shot) => shot.side === side && shot.result === 'sunk').length;
    return `${side === you ? 'you' : names[side]} ${sunk}\u00a0of\u00a0${goal}`;
  });
  return `Sunk: ${scores.join(', ')}.`;
}

/**
 * Who is ready, and who has left.
 * @param {View} view
 * @param {import('./protocol.js').Company | null} company
 */
export function describeRivals({ phase, names, ready, you, computer, solo }, company) {
  const rivals = names.filter((_, side) => side !== you && !(side === 1 && (computer || solo)));
  const isReady = (/** @type {string} */ name) => phase === 'placing' && ready[names.indexOf(name)];
  const hasLeft = (/** @type {string} */ name) =>
    phase === 'over' && company && !company.players.includes(name);
  return [
    ...rivals.filter(isReady).map((name) => `${name} is ready.`),
    ...rivals.filter(hasLeft).map((name) => `${name} has left this game.`),
  ].join(' ');
}
