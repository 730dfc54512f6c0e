// What lies over a screen and never moves it: notices, the toast and a question. Also the tab's title.
// No event adds or removes a notice. Each draw is given the whole list, which follows from the state.

import { button, byId, make } from './dom.js';
import { changed } from './press.js';

const TOAST_MS = 4000;

/**
 * @typedef {object} Notice
 * @property {string} key Names the notice's subject. No two that are shown together have the same.
 * @property {string} text
 * @property {Record<string, () => void>} [actions] By the text of their buttons.
 * @property {boolean} [isDismissible] Whether an OK button hides it for as long as it stays the same.
 * @property {boolean} [isUrgent] Whether the tab's title shows it too.
 * @property {() => string} [countdown] Returns the words that follow the text and change with time.
 */

/** @type {Map<string, {element: HTMLElement, notice: Notice}>} The notices on screen, by their content. */
const shown = new Map();
/** @type {Set<string>} The content of each notice that the player has dismissed. */
const dismissed = new Set();
let toastTimer = 0;
let toastHolds = () => true;

/**
 * Keeps the countdowns running.
 * @param {() => void} draw Draws the page again after a notice's button has changed its state.
 */
export function setUpNotices(draw) {
  byId('notices').addEventListener('click', draw);
  setInterval(drawCountdowns, 250);
}

/**
 * Shows exactly these notices, and removes the toast if it is no longer true. A notice that is already on
 * screen keeps its element, and with it the focus.
 * @param {Notice[]} notices
 * @param {string} task What the title says while no notice is urgent.
 */
export function drawNotices(notices, task) {
  const wanted = new Map(notices.map((notice) => [contentOf(notice), notice]));
  for (const content of dismissed) {
    if (!wanted.delete(content)) dismissed.delete(content);
  }
  for (const [content, { element }] of shown) {
    if (wanted.has(content)) continue;
    shown.delete(content);
    element.remove();
    changed(byId('notices'));
  }
  for (const [content, notice] of wanted)
    shown.set(content, { element: shown.get(content)?.element ?? addNotice(notice), notice });
  drawCountdowns();
  if (!toastHolds()) byId('toast').replaceChildren();
  const title = [...shown.values()].findLast(({ notice }) => notice.isUrgent)?.notice.text ?? task;
  document.title = title ? `${title} · Battleship` : 'Battleship';
}

/** @param {Notice} notice */
function contentOf({ key, text, actions = {} }) {
  return JSON.stringify([key, text, Object.keys(actions)]);
}

/**
 * Puts a notice on screen, and returns its element.
 * @param {Notice} notice
 */
function addNotice(notice) {
  const buttons = Object.entries(notice.actions ?? {}).map(([label, action]) => button(label, action));
  if (notice.isDismissible) buttons.push(button('OK', () => dismissed.add(contentOf(notice))));
  // A timer is not read out at every change.
  const clock = make('span', { role: 'timer', 'aria-live': 'off' });
  const words = make('span', {}, notice.text, ' ', clock);
  const element = make('p', { class: 'notice', 'data-key': notice.key }, words, ...buttons);
  byId('notices').prepend(element);
  changed(element);
  return element;
}

function drawCountdowns() {
  for (const { element, notice } of shown.values()) {
    const clock = element.querySelector('[role=timer]');
    if (clock && notice.countdown) clock.textContent = notice.countdown();
  }
}

/**
 * @param {string} text
 * @param {() => boolean} [holds] Whether it is still true. It goes as soon as it is not.
 */
export function toast(text, holds = () => true) {
  toastHolds = holds;
  byId('toast').textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId('toast').replaceChildren(), TOAST_MS);
}

/**
 * Asks before something that cannot be undone.
 * @param {string} text
 * @param {string} verb
 * @param {() => void} action
 */
export function ask(text, verb, action) {
  const dialog = byId('question', HTMLDialogElement);
  const agree = () => {
    dialog.close();
    action();
  };
  byId('question-text').textContent = text;
  byId('answers').replaceChildren(
    button('Cancel', () => dialog.close()),
    button(verb, agree, { class: 'primary' }),
  );
  dialog.addEventListener('close', () => changed(document.body), { once: true });
  dialog.showModal();
  changed(dialog);
}

/**
 * @param {HTMLInputElement} field
 * @param {string} what
 */
export async function copy(field, what) {
  // A phone shows a selection only in the field that has the focus.
  field.focus();
  field.setSelectionRange(0, field.value.length);
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A page that is served over plain http has only this older way.
    isCopied = document.execCommand('copy');
  }
  toast(isCopied ? `The ${what} is copied.` : `The ${what} is selected: copy it by hand.`);
}

/**
 * Returns a length of time in words, in a unit that suits it.
 * @param {number} seconds
 */
export function duration(seconds) {
  if (seconds > 7200) return `${Math.round(seconds / 3600)} hours`;
  if (seconds > 180) return `${Math.round(seconds / 60)} minutes`;
  return `${Math.ceil(seconds)}\u00a0s`;
}
