// Joins the lobby, and hands each event to the part of the page that it is for.

import { sample } from './board.js';
import { byId, memory, showScreen, toast } from './dom.js';
import { Game } from './game.js';
import { Link } from './link.js';
import { Lobby } from './lobby.js';
import { showProfile } from './profile.js';
import { Replay } from './replay.js';
import { setUpSound } from './sound.js';

/** @typedef {import('./protocol.js').Told} Told */

/** The computer answers at once. This long between shots lets each be seen and heard. */
const BEAT_MS = 550;
/** With this many events waiting, it is time to catch up. */
const MOST_WAITING = 25;

const link = new Link(rejoin, pace);
const { send } = link;
const lobby = new Lobby(send);
const game = new Game(send);
const replay = new Replay(() => showScreen(game.view ? 'game' : 'profile'));
const [nameField, codeField] = ['name', 'code'].map((id) => byId(id, HTMLInputElement));
/** @type {Told[]} */
const waiting = [];
let lastShot = 0;
let theme = 'ocean';
let inviter = new URLSearchParams(location.hash.slice(1)).get('invite');

function rejoin() {
  if (memory.get('code')) send({ type: 'join', name: memory.get('name'), code: memory.get('code') });
}

/** @param {Told} told */
async function pace(told) {
  if (waiting.push(told) > 1) return;
  while (waiting.length) {
    const next = waiting[0];
    const isTheirs =
      next.type === 'game' && next.news === 'shot' && next.view.shots.at(-1)?.side !== next.view.you;
    const wait = lastShot + BEAT_MS - performance.now();
    if (isTheirs && wait > 0 && waiting.length < MOST_WAITING && !document.hidden) {
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    if (next.type === 'game' && next.news === 'shot') lastShot = performance.now();
    waiting.shift();
    handle(next);
  }
}

/** @param {Told} told */
function handle(told) {
  switch (told.type) {
    case 'need_code':
      byId('code-field').hidden = false;
      return codeField.focus();
    case 'welcome':
      return welcome(told.profile, told.code);
    case 'profile':
      theme = told.profile.theme;
      return showProfile(told.profile, send);
    case 'roster':
      return lobby.showRoster(told);
    case 'chat':
      // On a phone, the chat is below the boards.
      if (game.view && told.from !== memory.get('name')) toast(`${told.from}: ${told.said}`);
      return lobby.chat(told.from, told.said);
    case 'challenge':
      return lobby.addChallenge(told);
    case 'challenge_off':
      lobby.removeChallenge(told.from);
      return lobby.notice(told.text);
    case 'game':
      if (told.news === 'began') lobby.clearChallenges();
      if (told.news === 'over' || told.news === 'began') showAbsence('');
      byId('to-profile').hidden = told.view.phase !== 'over';
      return game.update(told.news, told.view, told.text, theme);
    case 'dropped':
      return showAbsence(told.text);
    case 'back':
      showAbsence('');
      toast(told.text);
      return lobby.notice(told.text);
    case 'notice':
      return lobby.notice(told.text);
    case 'in_lobby':
      send({ type: 'who' });
      return toLobby();
    case 'replay':
      return replay.open(told.view, theme);
    case 'refused':
      if (told.wrong_code) {
        memory.set('code', '');
        showScreen('door');
      }
      return toast(told.text);
  }
}

/**
 * @param {import('./protocol.js').Profile} profile
 * @param {string | null} code
 */
function welcome(profile, code) {
  memory.set('name', profile.name);
  memory.set('code', code ?? (codeField.value || memory.get('code')));
  codeField.value = '';
  theme = profile.theme;
  showProfile(profile, send);
  lobby.enter(profile.name);
  // If a game is under way, it follows at once.
  toLobby();
  if (inviter && inviter !== profile.name) send({ type: 'challenge', name: inviter });
  inviter = null;
  history.replaceState(null, '', location.pathname);
}

function toLobby() {
  game.view = null;
  showAbsence('');
  byId('to-profile').hidden = false;
  document.title = 'Battleship';
  showScreen('lobby');
}

/** @param {string} text Empty when nobody is away. */
function showAbsence(text) {
  byId('absence').textContent = text;
  byId('absence').hidden = !text;
}

byId('join').addEventListener('submit', (event) => {
  event.preventDefault();
  send({ type: 'join', name: nameField.value, code: codeField.value || null });
});
nameField.addEventListener('input', () => {
  byId('code-field').hidden = true;
  codeField.value = '';
});
byId('to-profile').addEventListener('click', () => {
  send({ type: 'profile' });
  toLobby();
  showScreen('profile');
});
byId('profile-back').addEventListener('click', toLobby);
byId('poster').append(sample(theme, 6));
if (inviter) byId('greeting').textContent = `${inviter.slice(0, 16)} invites you to a game`;
setUpSound();
link.connect();
