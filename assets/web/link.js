// The WebSocket, which comes back by itself unless the server has said not to.

import { dismiss, notify, toast } from './notices.js';

/** @typedef {import('./protocol.js').Told} Told */

const RETRY_MS = [250, 1000, 2000, 3000];
/** Three of the server's beats. A dead network does not close a socket for minutes. */
const SILENCE_MS = 6000;
export const NO_CONNECTION = 'There is no connection to the server.';
const LOST = { text: 'The connection was lost.', retry: true };

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {(told: Told) => void} onTold
 * @property {() => number | null} onLost Returns the seconds that there are to come back in, if any.
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** It waits for the next message or, without a socket, for the next attempt. */
  #timer = 0;
  #farewell = LOST;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener('online', () => this.#farewell.retry && this.connect());
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    const address = new URL('ws?heartbeat', import.meta.url);
    address.protocol = address.protocol.replace('http', 'ws');
    if (this.isOpen) this.#lose();
    this.#drop();
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => this.#listener.onOpen();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lose();
    // Making a connection takes several round trips.
    this.#after(2 * SILENCE_MS, () => this.#lose());
  }

  /** @type {import('./protocol.js').Send} */
  send = (request) => {
    if (this.isOpen) this.#socket?.send(JSON.stringify(request));
    else toast(NO_CONNECTION, () => !this.isOpen);
    return this.isOpen;
  };

  /** @param {Told} told */
  #receive(told) {
    this.#after(SILENCE_MS, () => this.#lose());
    this.#farewell = told.type === 'bye' ? told : LOST;
    if (told.type === 'bye') return;
    this.#failures = 0;
    dismiss('offline');
    if (told.type !== 'beat') this.#listener.onTold(told);
  }

  #lose() {
    this.#drop();
    const { text, retry } = this.#farewell;
    const wait = RETRY_MS[Math.min(this.#failures, RETRY_MS.length - 1)];
    if (retry) this.#after(wait, () => this.connect());
    // The countdown runs from the first failure.
    if (this.#failures++ > 0) return;

    const seconds = this.#listener.onLost();
    if (!retry)
      return notify('offline', text, { actions: { Reconnect: () => this.connect() }, urgent: true });
    const say = (/** @type {string} */ left) =>
      left ? `You have about ${left} to come back.` : 'Your time to come back may be up.';
    // A server that has stopped counts the time from its next start.
    const deadline =
      seconds === null || this.#farewell !== LOST ? undefined : { at: Date.now() + 1000 * seconds, say };
    notify('offline', `${text} Reconnecting…`, { deadline, urgent: true });
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}
