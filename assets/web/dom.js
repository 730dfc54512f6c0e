// Small helpers for the page. Text only ever goes in as text.

export const MAX_LOG_LINES = 200;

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

/**
 * Adds a line to a log, which keeps only its latest. It follows the new line unless it is scrolled up.
 * @param {HTMLElement} log
 * @param {HTMLElement} line
 */
export function appendTo(log, line) {
  const isAtEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 8;
  log.append(line);
  // Taking old lines from somebody who reads them would move the rest.
  const most = isAtEnd ? MAX_LOG_LINES : 10 * MAX_LOG_LINES;
  while (log.childElementCount > most) log.firstElementChild?.remove();
  if (isAtEnd) log.scrollTop = log.scrollHeight;
}

/**
 * For screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  if (text) appendTo(byId('announcer'), make('p', {}, text));
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id).addEventListener('click', action);
}

/** Makes the letters smaller in each one-line text that would be cut off, as a long name can be. */
export function fitTexts() {
  for (const line of document.querySelectorAll('.status, .caption h3')) {
    if (!(line instanceof HTMLElement)) continue;
    line.style.fontSize = '';
    let size = parseFloat(getComputedStyle(line).fontSize);
    while (line.scrollWidth > line.clientWidth && --size >= 7) line.style.fontSize = `${size}px`;
  }
}
