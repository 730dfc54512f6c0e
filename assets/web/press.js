// An action counts only on what was there when its press began, and only once.

/** A press this soon after another, and this near to it, is the second half of a double tap. */
const DOUBLE_MS = 450;
const DOUBLE_PIXELS = 40;

/** @typedef {{began: number, x: number, y: number}} Press A key's place is far from any pointer's. */

/** @type {WeakMap<EventTarget, number>} */
const changedAt = new WeakMap();
/** @type {Press | null} */
let current = null;
/** @type {Press | null} The last one that counted, as of its click. */
let last = null;

/**
 * Notes that this part of the page has moved or has a new meaning, so that no earlier press is for it.
 * @param {Element} part
 */
export function changed(part) {
  changedAt.set(part, performance.now());
}

export function guardPresses() {
  addEventListener('pointerdown', (event) => begin(event, event.clientX, event.clientY), true);
  addEventListener('pointercancel', () => (current = null), true);
  addEventListener('keydown', onKey, true);
  addEventListener('click', onClick, true);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = event.key === ' ' && event.target instanceof HTMLInputElement;
  if (isTyping || (event.key !== 'Enter' && event.key !== ' ')) current = last = null;
  else if (event.repeat) cancel(event);
  else begin(event, -1000, -1000);
}

/**
 * @param {Event} event
 * @param {number} x
 * @param {number} y
 */
function begin(event, x, y) {
  current = { began: event.timeStamp, x, y };
  if (last && event.timeStamp - last.began < DOUBLE_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_PIXELS)
    current.began = last.began;
  // A drag acts without a click.
  if (isStale(event)) event.stopPropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (isStale(event)) cancel(event);
  else if (current) {
    last = { ...current, began: event.timeStamp };
    const button = event.target instanceof Element && event.target.closest('button:not([data-repeats])');
    if (button) changed(button);
  }
  current = null;
}

/** @param {Event} event */
function isStale(event) {
  const began = current?.began ?? Infinity;
  return event.composedPath().some((part) => (changedAt.get(part) ?? -Infinity) >= began);
}

/** @param {Event} event */
function cancel(event) {
  event.preventDefault();
  event.stopPropagation();
}
