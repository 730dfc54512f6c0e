// What lies over a screen and never moves it: notices, the toast and a question. Also the tab's title.

import { button, byId, make } from './dom.js';
import { changed } from './press.js';

const TOAST_MS = 4000;

/**
 * @typedef {object} Extras
 * @property {Record<string, () => void>} [actions] By the text of their buttons.
 * @property {boolean} [urgent] Whether the tab's title shows it too.
 * @property {{at: number, say: (left: string) => string}} [deadline] Counted down after the text.
 */

/** @type {Map<string, {element: HTMLElement, text: string, urgent: boolean, timer: number}>} */
const notices = new Map();
let toastTimer = 0;
let toastHolds = () => true;
let heading = '';

/**
 * Shows a notice until it is dismissed, in place of any other that has this key.
 * @param {string} key
 * @param {string} text
 * @param {Extras} [extras]
 */
export function notify(key, text, { actions = {}, urgent = false, deadline } = {}) {
  // Making it again would take the focus from its buttons.
  if (notices.get(key)?.text === text && !deadline) return;
  dismiss(key);
  // A timer is not read out at every change.
  const clock = make('span', { role: 'timer', 'aria-live': 'off' });
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  const element = make(
    'p',
    { class: 'notice', 'data-key': key },
    make('span', {}, text, ' ', clock),
    ...buttons,
  );
  const tick = () => (clock.textContent = deadline?.say(timeUntil(deadline.at)) ?? '');
  tick();
  notices.set(key, { element, text, urgent, timer: deadline ? setInterval(tick, 250) : 0 });
  byId('notices').prepend(element);
  changed(element);
  showTitle();
}

/**
 * A notice that stays until the player has read it.
 * @param {string} key
 * @param {string} text
 */
export function tell(key, text) {
  notify(key, text, { actions: { OK: () => dismiss(key) }, urgent: true });
}

/** @param {string} key */
export function isShown(key) {
  return notices.has(key);
}

/** @param {string} kind A key, or what several have before their colon. */
export function dismiss(kind) {
  for (const [key, { element, timer }] of notices) {
    if (key !== kind && !key.startsWith(`${kind}:`)) continue;
    clearInterval(timer);
    notices.delete(key);
    element.remove();
    changed(byId('notices'));
    showTitle();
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
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    toast(`The ${what} is copied.`);
  } catch {
    // Only a secure page has a clipboard.
    toast(`It is selected: copy it by hand.`);
  }
}

/** @param {string} task What the title says while no notice is urgent. */
export function drawNotices(task) {
  if (!toastHolds()) byId('toast').replaceChildren();
  heading = task;
  showTitle();
}

function showTitle() {
  const text = [...notices.values()].findLast(({ urgent }) => urgent)?.text ?? heading;
  document.title = text ? `${text} · Battleship` : 'Battleship';
}

/**
 * @param {number} time
 * @returns {string} Empty once it has passed.
 */
function timeUntil(time) {
  const seconds = Math.ceil((time - Date.now()) / 1000);
  if (seconds > 7200) return `${Math.round(seconds / 3600)} hours`;
  if (seconds > 180) return `${Math.round(seconds / 60)} minutes`;
  return seconds > 0 ? `${seconds}\u00a0s` : '';
}
