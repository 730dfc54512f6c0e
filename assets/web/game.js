// The screen of a game: placing, firing, watching and the end.

import { Boards } from './boards.js';
import { announce, byId, onClick } from './dom.js';
import { NO_CONNECTION } from './link.js';
import { ask, toast } from './notices.js';
import { Placing } from './placing.js';
import { changed } from './press.js';
import { go } from './screen.js';
import { play } from './sound.js';
import { describeProgress, describeRivals, mustPlace, report, status } from './status.js';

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
  /** @type {string[]} The shots that have been sent, and not yet answered. */
  #awaited = [];
  /** @type {import('./protocol.js').Company | null} */
  company = null;
  #isCutOff = false;
  /** When the page first saw the game at its current shot. */
  lastShotAt = 0;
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

  /** @param {{news: import('./protocol.js').News, view: View, text: string}} event */
  update({ news, view, text }) {
    const before = this.view;
    this.view = view;
    this.#isCutOff = false;
    if (news === 'shot' && view.shots.at(-1)?.side === view.you) this.#awaited.shift();
    if (news === 'began' || news === 'shown') this.#forgetThePast();
    if (before?.phase !== view.phase || before.shots.length !== view.shots.length)
      this.lastShotAt = Date.now();
    if (!before || before.phase !== view.phase || mustPlace(before) !== mustPlace(view)) {
      changed(byId('game'));
      this.#boards?.swap(false);
      if (view.phase === 'over') byId('question', HTMLDialogElement).close();
    } else if (before.turn !== view.turn) {
      changed(byId('boards'));
      if (view.turn === view.you) this.#boards?.swap(false);
    }
    if (mustPlace(view) && view.ships[view.you ?? 0].length < view.fleet.length)
      this.#send({ type: 'shuffle' });

    announce(news === 'over' ? text : `${text} ${status(view)[0]}`.trim());
    if (news === 'shot') play(view.shots.at(-1)?.result ?? 'miss');
    if (news === 'over' && view.you !== null && view.winner !== null)
      play(view.winner === view.you ? 'won' : 'lost');
  }

  /**
   * @param {string} theme
   * @param {boolean} isPaused Whether the computer's rival has dropped.
   */
  draw(theme, isPaused) {
    if (!this.view) return;
    this.#drawBoards(this.view, theme);
    this.#drawAround(this.view, isPaused);
  }

  /** Gives the focus to the target board, but never takes it from anything that is in view. */
  offerFocus() {
    const held = document.activeElement;
    if (held instanceof HTMLElement && held.offsetParent && held.id !== 'game') return;
    if (byId('question', HTMLDialogElement).open) return;
    const square = byId('boards').querySelector('.live [tabindex="0"]');
    (square instanceof HTMLElement ? square : byId('game')).focus({ preventScroll: true });
  }

  /**
   * The last request was refused, so no answer to its shot is coming.
   * @returns {boolean} Whether that is only because an earlier shot of the salvo has won.
   */
  stopWaiting() {
    return Boolean(this.#awaited.shift()) && !this.isPlaying;
  }

  /** Until the next update, what is shown may be out of date. */
  cutOff() {
    this.#isCutOff = true;
    this.#forgetThePast();
  }

  close() {
    this.view = null;
    this.cutOff();
  }

  /** The server tells again whatever of this still holds. */
  #forgetThePast() {
    this.#awaited = [];
    this.company = null;
  }

  /** @param {string} cell */
  #fire(cell) {
    const { view } = this;
    if (!view || !this.isPlaying || this.#awaited.includes(cell)) return;
    const isMyTurn = () => this.view?.phase === 'firing' && this.view.turn === view.you;
    if (this.#isCutOff) toast(NO_CONNECTION, () => this.#isCutOff);
    else if (!isMyTurn()) toast('It is not your turn.', () => this.isPlaying && !isMyTurn());
    else if (view.shots.some((shot) => shot.side === view.you && shot.cell === cell))
      toast(`You have fired at ${cell} already.`);
    else if (this.#awaited.length >= (view.salvo ?? 1))
      toast('Wait for the shots that are on their way.', () => this.#awaited.length > 0);
    else if (this.#send({ type: 'fire', cell })) {
      this.#awaited.push(cell);
      this.#boards?.show(view, undefined, this.#awaited);
    }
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
    this.#boards.show(view, undefined, this.isPlaying ? this.#awaited : []);

    const places = mustPlace(view) ? view.ships[view.you ?? 0] : null;
    if (places?.length === view.fleet.length) {
      if (!this.#placing?.isFrom(places)) this.#placing = new Placing(view, places, theme);
      return;
    }
    this.#placing = null;
    byId('placing').replaceChildren();
  }

  /**
   * @param {View} view
   * @param {boolean} isPaused
   */
  #drawAround(view, isPaused) {
    const [isOver, isPlayer, isPlacing] = [view.phase === 'over', view.you !== null, mustPlace(view)];
    let [heading, mood] = status(view);
    if (isPaused) [heading, mood] = ['Paused', 'wait'];
    if (this.#isCutOff && !isOver) [heading, mood] = ['No connection', 'wait'];
    byId('status').textContent = heading;
    byId('status').dataset.mood = mood;
    byId('rules').textContent = view.rules;
    const watchers = this.company?.watchers.join(', ');
    byId('watchers').textContent = watchers ? `Watching: ${watchers}` : '';
    byId('progress').textContent = describeProgress(view);
    byId('rivals').textContent = describeRivals(view, this.company);
    if (!this.#placing) byId('report').replaceChildren(...report(view));
    const shown = {
      placing: isPlacing,
      boards: !isPlacing,
      'swap-hint': !isPlacing && !view.solo,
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
