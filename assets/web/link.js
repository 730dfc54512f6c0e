// The WebSocket, which comes back by itself unless the server has said not to.

import { byId, toast } from './dom.js';

/** @typedef {import('./protocol.js').Told} Told */

const RETRY_MS = [250, 1000, 2000, 5000];

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #onOpen;
  #onTold;

  /**
   * @param {() => void} onOpen
   * @param {(told: Told) => void} onTold
   */
  constructor(onOpen, onTold) {
    this.#onOpen = onOpen;
    this.#onTold = onTold;
    byId('reconnect').addEventListener('click', () => this.connect());
    // After a change of network the old socket can be dead without ever saying so.
    addEventListener('online', () => byId('reconnect').hidden && this.connect());
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    const address = new URL('ws', import.meta.url);
    address.protocol = address.protocol.replace('http', 'ws');
    const [old, socket] = [this.#socket, new WebSocket(address)];
    this.#socket = socket;
    old?.close();
    let farewell = { text: 'The connection was lost.', retry: true };

    socket.addEventListener('open', () => {
      byId('offline').hidden = byId('reconnect').hidden = true;
      this.#onOpen();
    });
    socket.addEventListener('message', ({ data }) => {
      /** @type {Told} */
      const told = JSON.parse(data);
      if (told.type === 'bye') farewell = told;
      else this.#failures = 0;
      if (socket === this.#socket) this.#onTold(told);
    });
    socket.addEventListener('close', () => {
      if (socket !== this.#socket) return;
      byId('offline-text').textContent = farewell.text + (farewell.retry ? ' Reconnecting…' : '');
      byId('offline').hidden = false;
      byId('reconnect').hidden = farewell.retry;
      const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
      if (farewell.retry) setTimeout(() => socket === this.#socket && this.connect(), wait);
    });
  }

  /** @type {import('./protocol.js').Send} */
  send = (request) => {
    if (this.isOpen) this.#socket?.send(JSON.stringify(request));
    else toast('There is no connection to the server.');
  };
}
