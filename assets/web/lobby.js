// Who is online, challenges, chat and the invitation.

import { appendTo, button, byId, make, toast } from './dom.js';
import { play } from './sound.js';

export class Lobby {
  #name = '';
  #roster = '';
  /** @type {Map<string, HTMLElement>} By the challenger's name. */
  #challenges = new Map();
  #send;

  /** @param {import('./protocol.js').Send} send */
  constructor(send) {
    this.#send = send;
    for (const choice of byId('lobby').querySelectorAll('button[data-level]')) {
      choice.addEventListener('click', () =>
        send({ type: 'computer', level: choice.getAttribute('data-level') }),
      );
    }
    byId('say').addEventListener('submit', (event) => {
      event.preventDefault();
      const message = byId('message', HTMLInputElement);
      send({ type: 'say', text: message.value });
      message.value = '';
    });
    byId('copy').addEventListener('click', copyInvitation);
  }

  /** @param {string} name */
  enter(name) {
    this.#name = name;
    this.#roster = '';
    this.#challenges.clear();
    byId('challenges').replaceChildren();
    byId('invitation', HTMLInputElement).value = `${location.origin}${location.pathname}#invite=${name}`;
  }

  /** @param {import('./protocol.js').Roster} roster */
  showRoster({ players, online }) {
    byId('online').textContent = String(online);
    // Drawing it again would take the focus from whoever is on it.
    if (this.#roster === JSON.stringify(players)) return;
    this.#roster = JSON.stringify(players);
    const rows = players.map(({ name, doing }) => {
      const isOwn = name === this.#name;
      const who = make(
        'span',
        {},
        name,
        ' ',
        make('small', {}, isOwn ? 'you' : doing === 'free' ? '' : doing),
      );
      const [type, verb] = doing === 'playing' ? ['watch', 'Watch'] : ['challenge', 'Challenge'];
      const action = button(verb, () => this.#send({ type, name }), { 'aria-label': `${verb} ${name}` });
      return make('li', {}, who, isOwn ? '' : action);
    });
    byId('players').replaceChildren(...rows);
  }

  /** @param {{from: string, to: string, text: string}} challenge */
  addChallenge({ from, to, text }) {
    this.removeChallenge(from);
    const isOwn = from === this.#name;
    const accept = button('Accept', () => this.#send({ type: 'accept', name: from }), { class: 'primary' });
    const decline = button(isOwn ? 'Withdraw' : 'Decline', () =>
      this.#send({ type: 'decline', name: isOwn ? to : from }),
    );
    const banner = make('p', { class: 'banner' }, make('span', {}, text), isOwn ? '' : accept, decline);
    this.#challenges.set(from, banner);
    byId('challenges').append(banner);
    if (!isOwn) play('challenge');
  }

  /** @param {string} from */
  removeChallenge(from) {
    this.#challenges.get(from)?.remove();
    this.#challenges.delete(from);
  }

  clearChallenges() {
    for (const from of this.#challenges.keys()) this.removeChallenge(from);
  }

  /**
   * @param {string} from
   * @param {string} said
   */
  chat(from, said) {
    appendTo(byId('log'), make('p', {}, make('b', {}, from), ' ', make('bdi', {}, said)));
  }

  /** @param {string} text */
  notice(text) {
    appendTo(byId('log'), make('p', { class: 'notice' }, text));
  }
}

async function copyInvitation() {
  const invitation = byId('invitation', HTMLInputElement);
  invitation.select();
  try {
    await navigator.clipboard.writeText(invitation.value);
    toast('The link is copied.');
  } catch {
    // Only a secure page has a clipboard.
    toast('The link is selected: copy it from there.');
  }
}
