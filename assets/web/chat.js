// The chat. The lobby and a game each have their own lines and their own draft, which outlast a reload.

import { MAX_LOG_LINES, appendTo, byId, make, onClick } from './dom.js';
import { identity } from './identity.js';
import { toast } from './notices.js';
import { changed } from './press.js';
import { go } from './screen.js';
import { tabMemory } from './storage.js';

/** @typedef {import('./protocol.js').Audience} Audience */
/** @typedef {import('./protocol.js').Company} Company */
/** @typedef {{from: string, said: string}} Line One from nobody is the server's remark. */

export class Chat {
  #log = byId('log');
  #message = byId('message', HTMLInputElement);
  /** @type {Audience | null} */
  #audience = null;
  #isInView = false;
  /** The lines that people have written since each log was last in view. */
  #unread = { lobby: 0, game: 0 };
  /** @type {{text: string, to: Audience}[]} The messages that the server has yet to answer, oldest first. */
  #pending = [];

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    byId('say').addEventListener('submit', (event) => {
      event.preventDefault();
      const text = this.#message.value.trim();
      const to = this.#audience;
      if (!text || !to || !send({ type: 'say', text, to })) return;
      this.#pending.push({ text, to });
      this.#setDraft(to, '');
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

  /**
   * @param {Audience} audience
   * @param {Company | null} company Who is at the game, or null if that is not known.
   */
  showFor(audience, company) {
    byId('audience').textContent =
      audience === 'game' ? describeReaders(company) : 'Everyone in the lobby reads this.';
    if (audience === this.#audience) return;
    this.#audience = audience;
    this.#message.value = tabMemory.get(`draft:${audience}`);
    this.#message.placeholder = audience === 'game' ? 'To this game' : 'To the lobby';
    this.#log.replaceChildren(...linesOf(audience).map(draw));
    requestAnimationFrame(() => this.#showNewest());
    this.#drawUnread();
  }

  /**
   * @param {Audience} audience
   * @param {Line} line
   */
  add(audience, { from, said }) {
    const lines = [...linesOf(audience), { from, said }].slice(-MAX_LOG_LINES);
    tabMemory.set(`lines:${audience}`, JSON.stringify(lines));
    if (audience === this.#audience) appendTo(this.#log, draw({ from, said }));
    if (from === identity.name) {
      this.#pending.shift();
      return this.#showNewest();
    }
    if (audience === 'game' && !this.#isInView) toast(from ? `${from}: ${said}` : said);
    if (from) this.#unread[audience]++;
    this.#drawUnread();
  }

  /**
   * Gives the player back the oldest messages that the server has not answered. A message returns to
   * the field if that is empty, and otherwise goes in the log, so that it is never joined to another.
   * @param {number} count
   */
  returnPending(count) {
    for (const { text, to } of this.#pending.splice(0, count)) {
      if (tabMemory.get(`draft:${to}`))
        this.add(to, { from: '', said: `This may not have been sent: ${text}` });
      else this.#setDraft(to, text);
    }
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
   * @param {Audience} audience
   * @param {string} text
   */
  #setDraft(audience, text) {
    tabMemory.set(`draft:${audience}`, text);
    if (audience === this.#audience) this.#message.value = text;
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

/** @param {Company | null} company */
function describeReaders(company) {
  if (!company) return 'Everyone at this game reads this.';
  const isOther = (/** @type {string} */ name) => name !== identity.name;
  const readers = [
    ...company.players.filter(isOther),
    ...company.watchers.filter(isOther).map((name) => `${name} (watching)`),
  ];
  return readers.length ? `Read by ${readers.join(', ')}.` : 'Nobody else is at this game.';
}

/** @param {Line} line */
function draw({ from, said }) {
  return from
    ? make('p', {}, make('b', {}, from), ' ', make('bdi', {}, said))
    : make('p', { class: 'remark' }, said);
}
