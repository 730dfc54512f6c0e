// Small helpers for the page. Text only ever goes in as text.

const TOAST_MS = 4000;
let toastTimer = 0;

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} text
 * @param {() => void} action
 * @param {Record<string, string>} [attributes]
 */
export function button(text, action, attributes = {}) {
  const element = make('button', attributes, text);
  element.addEventListener('click', action);
  return element;
}

/** @param {'door' | 'lobby' | 'game' | 'profile' | 'replay'} name */
export function showScreen(name) {
  if (document.body.dataset.screen === name) return;
  document.body.dataset.screen = name;
  for (const section of document.querySelectorAll('section')) section.hidden = section.id !== name;
  byId('chat').hidden = name !== 'lobby' && name !== 'game';
  // What had the focus is now hidden.
  byId(name).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/**
 * Adds a line to a log, which keeps only its latest.
 * @param {HTMLElement} log
 * @param {HTMLElement} line
 */
export function appendTo(log, line) {
  log.append(line);
  if (log.childElementCount > 200) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

/**
 * For screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  if (text) appendTo(byId('announcer'), make('p', {}, text));
}

/** @param {string} text */
export function toast(text) {
  byId('toast').textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId('toast').replaceChildren(), TOAST_MS);
}
