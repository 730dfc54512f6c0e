// The chat. The lobby and a game each have their own lines and their own draft, which outlast a reload.

import { MAX_LOG_LINES, appendTo, byId, make, onClick } from './dom.js';
import { identity } from './identity.js';
import { toast } from './notices.js';
import { changed } from './press.js';
import { go } from './screen.js';
import { tabMemory } from './storage.js';

/** @typedef {import('./protocol.js').Audience} Audience */
/** @typedef {{from: string, said: string}} Line One from nobody is the server's remark. */

export class Chat {
  #log = byId('log');
  #message = byId('message', HTMLInputElement);
  /** @type {Audience | null} */
  #audience = null;
  #gameReaders = '';
  #isInView = false;
  /** The lines that people have written since each log was last in view. */
  #unread = { lobby: 0, game: 0 };
  /** What has been sent, and has not come back yet. */
  #sent = '';

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    byId('say').addEventListener('submit', (event) => {
      event.preventDefault();
      const [text, to] = [this.#message.value, this.#audience];
      if (to && text !== this.#sent && send({ type: 'say', text, to })) this.#sent = text;
    });
    this.#message.addEventListener('input', () =>
      tabMemory.set(`draft:${this.#audience}`, this.#message.value),
    );
    onClick('open-chat', () => {
      this.#setOpen(true);
      this.#message.focus();
    });
    onClick('close-chat', () => {
      this.#setOpen(false);
      byId('open-chat').focus();
    });
    addEventListener('keydown', ({ key }) => {
      if (key === 'Escape' && byId('close-chat').offsetParent) byId('close-chat').click();
    });
    onClick('unread', () => {
      go('');
      byId('chat').scrollIntoView();
    });
    // A log that is not shown forgets how far it was scrolled.
    new IntersectionObserver(
      (changes) => {
        this.#isInView = Boolean(changes.at(-1)?.isIntersecting);
        if (this.#isInView) this.#showNewest();
        this.#drawUnread();
      },
      { threshold: 0.9 },
    ).observe(this.#log);
    this.#setOpen(Boolean(tabMemory.get('chat is open')));
  }

  /** @param {Audience} audience */
  showFor(audience) {
    byId('audience').textContent =
      audience === 'game' ? this.#gameReaders : 'Everyone in the lobby reads this.';
    if (audience === this.#audience) return;
    this.#audience = audience;
    this.#message.value = tabMemory.get(`draft:${audience}`);
    this.#message.placeholder = audience === 'game' ? 'To this game' : 'To the lobby';
    this.#log.replaceChildren(...linesOf(audience).map(draw));
    requestAnimationFrame(() => this.#showNewest());
    this.#drawUnread();
  }

  /** @param {import('./protocol.js').Company} company */
  setCompany({ players, watchers }) {
    const isOther = (/** @type {string} */ name) => name !== identity.name;
    const readers = [
      ...players.filter(isOther),
      ...watchers.filter(isOther).map((name) => `${name} (watching)`),
    ];
    this.#gameReaders = readers.length ? `Read by ${readers.join(', ')}.` : 'Nobody else is at this game.';
  }

  /**
   * @param {Audience} audience
   * @param {Line} line
   */
  add(audience, { from, said }) {
    const lines = [...linesOf(audience), { from, said }].slice(-MAX_LOG_LINES);
    tabMemory.set(`lines:${audience}`, JSON.stringify(lines));
    if (audience === this.#audience) appendTo(this.#log, draw({ from, said }));
    if (from === identity.name) return this.#clearSent(audience);
    if (audience === 'game' && !this.#isInView) toast(from ? `${from}: ${said}` : said);
    if (from) this.#unread[audience]++;
    this.#drawUnread();
  }

  /** What was sent will not come back, and may be sent again. */
  stopWaiting() {
    this.#sent = '';
  }

  /**
   * Empties the game's log, unless it is that of these players' game under way.
   * @param {string[]} names
   * @param {boolean} isNew
   */
  keepFor(names, isNew) {
    if (isNew || tabMemory.get('log of') !== names.join()) this.forgetGame();
    tabMemory.set('log of', names.join());
  }

  forgetGame() {
    for (const key of ['lines:game', 'draft:game']) tabMemory.set(key, '');
    if (this.#audience === 'game') this.#audience = null;
    this.#unread.game = 0;
    this.#setOpen(false);
  }

  #showNewest() {
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  #drawUnread() {
    if (this.#isInView && this.#audience) this.#unread[this.#audience] = 0;
    byId('open-chat').classList.toggle('unread', this.#unread.game > 0);
    byId('unread').hidden = !this.#unread.lobby;
    byId('unread').textContent = `Lobby chat: ${this.#unread.lobby} new`;
  }

  /**
   * Anything that has been typed since then stays.
   * @param {Audience} audience
   */
  #clearSent(audience) {
    const draft = tabMemory.get(`draft:${audience}`);
    const rest = draft.startsWith(this.#sent) ? draft.slice(this.#sent.length) : draft;
    tabMemory.set(`draft:${audience}`, rest);
    if (audience === this.#audience) this.#message.value = rest;
    this.#sent = '';
    this.#showNewest();
  }

  /** @param {boolean} isOpen Whether it lies over a game, on a screen that has no room beside one. */
  #setOpen(isOpen) {
    if (byId('chat').classList.contains('open') !== isOpen) changed(document.body);
    byId('chat').classList.toggle('open', isOpen);
    byId('open-chat').ariaExpanded = String(isOpen);
    tabMemory.set('chat is open', isOpen ? 'yes' : '');
  }
}

/**
 * @param {Audience} audience
 * @returns {Line[]}
 */
function linesOf(audience) {
  return JSON.parse(tabMemory.get(`lines:${audience}`) || '[]');
}

/** @param {Line} line */
function draw({ from, said }) {
  return from
    ? make('p', {}, make('b', {}, from), ' ', make('bdi', {}, said))
    : make('p', { class: 'remark' }, said);
}
