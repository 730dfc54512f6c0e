// The screen of a game: placing, firing, watching and the end.

import { Boards } from './boards.js';
import { announce, byId, make, onClick } from './dom.js';
import { ask, dismiss, notify, toast } from './notices.js';
import { Placing } from './placing.js';
import { changed } from './press.js';
import { go } from './screen.js';
import { play } from './sound.js';

/** @typedef {import('./protocol.js').View} View */

export class Game {
  /** @type {View | null} */
  view = null;
  /** @type {Boards | null} */
  #boards = null;
  /** What the boards were made for. They are kept while it is the same, and the focus with them. */
  #setting = '';
  /** @type {Placing | null} */
  #placing = null;
  #isShotPending = false;
  #isCutOff = false;
  #send;

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    this.#send = send;
    onClick('shuffle', () => send({ type: 'shuffle' }));
    onClick('ready', () => this.#placing && send({ type: 'layout', ships: this.#placing.places() }));
    onClick('again', () => send({ type: 'again' }));
    onClick('see-replay', () => go('#replay'));
    onClick('resign', () => ask('Give up this game?', 'Resign', () => send({ type: 'resign' })));
  }

  /** Whether the player has a side in a game that is under way. */
  get isPlaying() {
    return this.view !== null && this.view.you !== null && this.view.phase !== 'over';
  }

  get isAgainstPerson() {
    return this.isPlaying && !this.view?.solo && !this.view?.computer;
  }

  /** What the player has to do, if anything. */
  get task() {
    const [heading, mood] = this.view ? status(this.view) : [];
    return (mood === 'act' && heading) || '';
  }

  /**
   * @param {{news: import('./protocol.js').News, view: View, text: string}} event
   * @param {string} theme
   */
  update({ news, view, text }, theme) {
    const before = this.view;
    this.view = view;
    this.#isShotPending = this.#isCutOff = false;
    if (news !== 'arranged') dismiss('claim');
    if (news === 'over' || news === 'began' || news === 'shown') dismiss('away');
    if (!before || before.phase !== view.phase || mustPlace(before) !== mustPlace(view)) {
      changed(byId('game'));
      if (view.phase === 'over') byId('question', HTMLDialogElement).close();
    } else if (before.turn !== view.turn) changed(byId('boards'));

    this.#drawBoards(view, theme);
    this.#drawAround(view);
    announce(news === 'over' ? text : `${text} ${status(view)[0]}`.trim());
    if (news === 'shot') play(view.shots.at(-1)?.result ?? 'miss');
    if (news === 'over' && view.you !== null && view.winner !== null)
      play(view.winner === view.you ? 'won' : 'lost');
  }

  /** Gives the focus to the target board, but never takes it from anything that is in view. */
  offerFocus() {
    const held = document.activeElement;
    if (held instanceof HTMLElement && held.offsetParent && held.id !== 'game') return;
    if (byId('question', HTMLDialogElement).open) return;
    const square = byId('boards').querySelector('.live [tabindex="0"]');
    (square instanceof HTMLElement ? square : byId('game')).focus({ preventScroll: true });
  }

  /** @param {import('./protocol.js').Company} company */
  showCompany({ watchers }) {
    byId('watchers').textContent = watchers.length ? `Watching: ${watchers.join(', ')}` : '';
  }

  /** @param {{name: string, seconds: number}} absence */
  showAbsence({ name, seconds }) {
    const say = (/** @type {string} */ left) =>
      left ? `They have ${left} to come back.` : 'Their time is up.';
    notify(`away:${name}`, `${name} has lost the connection.`, {
      deadline: { at: Date.now() + 1000 * seconds, say },
    });
  }

  /** @param {{yours: boolean, text: string}} claimable */
  showClaim({ yours, text }) {
    const claim = () => this.#send({ type: 'claim' });
    notify('claim', text, { actions: yours ? { 'Claim the win': claim } : {}, urgent: true });
  }

  /** The last request was refused, so no answer to a shot is coming. */
  stopWaiting() {
    this.#isShotPending = false;
  }

  /** Until the next update, what is shown may be out of date. */
  cutOff() {
    this.#isCutOff = true;
    for (const key of ['away', 'claim']) dismiss(key);
    if (this.view) this.#drawAround(this.view);
  }

  close() {
    this.view = null;
    this.cutOff();
  }

  /** @param {string} cell */
  #fire(cell) {
    const { view } = this;
    if (!view || !this.isPlaying || this.#isShotPending) return;
    if (this.#isCutOff) toast('There is no connection to the server.');
    else if (view.phase !== 'firing' || view.turn !== view.you) toast('It is not your turn.');
    else if (view.shots.some((shot) => shot.side === view.you && shot.cell === cell))
      toast(`You have fired at ${cell} already.`);
    else this.#isShotPending = this.#send({ type: 'fire', cell });
  }

  /**
   * @param {View} view
   * @param {string} theme
   */
  #drawBoards(view, theme) {
    const setting = JSON.stringify([view.width, view.height, view.names, view.you, theme]);
    if (!this.#boards || setting !== this.#setting)
      this.#boards = new Boards(byId('boards'), view, theme, (cell) => this.#fire(cell));
    this.#setting = setting;
    this.#boards.show(view);

    const places = mustPlace(view) ? view.ships[view.you ?? 0] : null;
    if (places?.length === view.fleet.length) {
      if (!this.#placing?.isFrom(places)) this.#placing = new Placing(view, places, theme);
      return;
    }
    this.#placing = null;
    byId('placing').replaceChildren();
    if (places) this.#send({ type: 'shuffle' });
  }

  /** @param {View} view */
  #drawAround(view) {
    const [isOver, isPlayer, isPlacing] = [view.phase === 'over', view.you !== null, mustPlace(view)];
    const [heading, mood] = this.#isCutOff && !isOver ? ['No connection', 'wait'] : status(view);
    byId('status').textContent = heading;
    byId('status').dataset.mood = mood;
    byId('rules').textContent = view.rules;
    if (!this.#placing) byId('report').replaceChildren(...report(view));
    const shown = {
      placing: isPlacing,
      boards: !isPlacing,
      shuffle: isPlacing,
      ready: isPlacing,
      again: isOver && isPlayer,
      'see-replay': isOver && isPlayer && view.shots.length > 0,
      leave: isOver || !isPlayer,
      resign: !isOver && isPlayer,
    };
    for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
  }
}

/** @param {View} view */
function mustPlace({ you, phase, ready }) {
  return you !== null && phase === 'placing' && !ready[you];
}

/**
 * @param {View} view
 * @returns {[string, 'act' | 'wait' | 'won']}
 */
function status({ phase, you, ready, names, turn, salvo, winner }) {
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

/** @param {View} view */
function report({ shots, result }) {
  return result ? [result] : shots.slice(-2).map(({ text }) => make('span', {}, text));
}
