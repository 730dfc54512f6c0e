// The WebSocket, which comes back by itself unless the server has said not to.

import { toast } from './notices.js';

/** @typedef {import('./protocol.js').Told} Told */

const RETRY_MS = [250, 1000, 2000, 3000];
/** Three of the server's beats. A dead network does not close a socket for minutes. */
const SILENCE_MS = 6000;
export const NO_CONNECTION = 'There is no connection to the server.';
const LOST = { text: 'The connection was lost.', retry: true, reason: 'lost' };
const UNREACHABLE = { text: 'The server cannot be reached.', retry: true, reason: 'lost' };
const RECONNECTING = { text: '', retry: true, reason: 'reconnecting' };

/**
 * Why there is no connection.
 * @typedef {object} Outage
 * @property {string} text
 * @property {boolean} retry Whether the link is trying to connect again.
 * @property {string} reason The server's reason, or else `lost` or `reconnecting`.
 * @property {number | null} since When the player dropped. It is null if no clock has started, because
 *   the server has stopped or the player is connected elsewhere.
 */

/**
 * @typedef {object} Listener
 * @property {() => void} onOpen
 * @property {(told: Told) => void} onTold
 * @property {() => void} onLost Called when a connection is lost, or an attempt to make one fails.
 * @property {() => void} onRestored Called at the first message after an outage.
 */

export class Link {
  /** @type {Outage | null} */
  outage = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** It waits for the next message or, without a socket, for the next attempt. */
  #timer = 0;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener('online', () => this.outage?.retry !== false && this.connect());
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Connects at the player's request, and keeps trying even if the server had said not to. */
  reconnect() {
    if (this.outage && !this.outage.retry) this.outage = { ...this.outage, ...RECONNECTING };
    this.connect();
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
    if (told.type === 'bye') return this.#lose(told);
    this.#after(SILENCE_MS, () => this.#lose());
    this.#failures = 0;
    if (this.outage) {
      this.outage = null;
      this.#listener.onRestored();
    }
    if (told.type !== 'beat') this.#listener.onTold(told);
  }

  /** @param {Omit<Outage, 'since'>} [farewell] The server's last message, if it sent one. */
  #lose(farewell) {
    this.#drop();
    const before = this.outage;
    const { text, retry, reason } =
      farewell ?? (before?.reason === 'reconnecting' ? UNREACHABLE : (before ?? LOST));
    // The clock runs from the first failure.
    let since = before ? before.since : Date.now();
    if (reason === 'closing' || reason === 'replaced') since = null;
    this.outage = { text, retry, reason, since };
    if (retry) this.#after(RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)], () => this.connect());
    this.#listener.onLost();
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
