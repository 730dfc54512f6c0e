// Joins the lobby, and hands each event to the part of the page that it is for.

import { byId, showScreen, toast } from './dom.js';
import { Game } from './game.js';
import { Door } from './door.js';
import { identity } from './identity.js';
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

const link = new Link(() => door.knock(), pace);
const { send } = link;
const door = new Door(link);
const lobby = new Lobby(send);
const game = new Game(send);
const replay = new Replay(() => showScreen(game.view ? 'game' : 'profile'));
/** @type {Told[]} */
const waiting = [];
let lastShot = 0;
let theme = 'ocean';
/** Whether a game was under way when the connection was lost. */
let expectsGame = false;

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
      return door.askForCode();
    case 'welcome':
      return welcome(told.profile, told.code);
    case 'profile':
      theme = told.profile.theme;
      return showProfile(told.profile, send);
    case 'roster':
      if (expectsGame) notify('Your game is no longer under way.');
      expectsGame = false;
      door.followInvitation(told);
      return lobby.showRoster(told);
    case 'missed':
      expectsGame = false;
      return notify(told.text);
    case 'chat':
      // On a phone, the chat is below the boards.
      if (game.view && told.from !== identity.name) toast(`${told.from}: ${told.said}`);
      return lobby.chat(told.from, told.said);
    case 'challenge':
      return lobby.addChallenge(told);
    case 'challenge_off':
      lobby.removeChallenge(told.from);
      return lobby.notice(told.text);
    case 'game':
      expectsGame = false;
      if (told.news === 'began') lobby.clearChallenges();
      if (told.news === 'over' || told.news === 'began') showAbsence('');
      byId('to-profile').hidden = told.view.phase !== 'over';
      return game.update(told.news, told.view, told.text, theme);
    case 'dropped':
      return showAbsence(told.text);
    case 'back':
      showAbsence('');
      return notify(told.text);
    case 'notice':
      return lobby.notice(told.text);
    case 'in_lobby':
      send({ type: 'who' });
      return toLobby();
    case 'replay':
      return replay.open(told.view, theme);
    case 'refused':
      if (told.wrong_code) door.askForCode();
      return toast(told.text);
  }
}

/**
 * @param {import('./protocol.js').Profile} profile
 * @param {string | null} code
 */
function welcome(profile, code) {
  door.enter(profile.name, code);
  expectsGame = game.view !== null && game.view.phase !== 'over' && game.view.you !== null;
  theme = profile.theme;
  showProfile(profile, send);
  lobby.enter(profile.name);
  // If a game is under way, it follows at once.
  toLobby();
}

/** @param {string} text */
function notify(text) {
  toast(text);
  lobby.notice(text);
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

byId('to-profile').addEventListener('click', () => {
  send({ type: 'profile' });
  toLobby();
  showScreen('profile');
});
byId('profile-back').addEventListener('click', toLobby);
setUpSound();
link.connect();
