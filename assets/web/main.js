// Hands each event to the part of the page that it is for. The screen follows from two things only: what
// the server has said, and the address.

import { Challenges } from './challenges.js';
import { Chat } from './chat.js';
import { byId, fitTexts, onClick } from './dom.js';
import { Door } from './door.js';
import { Game } from './game.js';
import { identity } from './identity.js';
import { Link, NO_CONNECTION } from './link.js';
import { setUpLobby, showIdentity } from './lobby.js';
import { dismiss, drawNotices, notify, tell, toast } from './notices.js';
import { Pace } from './pace.js';
import { guardPresses } from './press.js';
import { setUpProfile, showProfile } from './profile.js';
import { Replay } from './replay.js';
import { Roster } from './roster.js';
import { address, go, rememberFocus, setAddress, showScreen } from './screen.js';
import { play, setUpSound } from './sound.js';

const pace = new Pace((told) => {
  handle(told);
  draw();
});
const link = new Link({ onOpen: () => door.knock(), onTold: (told) => pace.add(told), onLost });
const { send } = link;
const door = new Door(link);
const roster = new Roster(send);
const challenges = new Challenges(send);
const chat = new Chat(send);
const game = new Game(send);
const replay = new Replay();
let theme = 'ocean';
let grace = 0;
/** @type {URL | Location} */
let site = location;
/** Whether the server has said, on this connection, where the player is. */
let isSettled = false;
/** Whether it has said so on any connection. The page can then show what it knows while it has none. */
let wasSettled = false;

/** @returns {Parameters<typeof showScreen>[0] | null} Null while the server's answer is awaited. */
function screen() {
  const { place } = address();
  if (door.isShowing) return 'door';
  if (game.isPlaying) return 'game';
  if (!wasSettled || (place === 'replay' && !replay.isLoaded)) return null;
  return place;
}

function draw() {
  // In another tab.
  if (identity.isSignedOut) return identity.signOut();
  const name = screen();
  if (!name) return;
  showIdentity(site);
  game.draw(theme);
  challenges.draw(name, (game.isPlaying && game.view?.names) || []);
  if (name === 'lobby' || name === 'game') chat.showFor(name);
  byId('to-profile').hidden = name === 'door' || name === 'profile' || game.isPlaying;
  document.body.classList.toggle('playing', game.isPlaying);
  showScreen(name);
  if (name === 'game') game.offerFocus();
  drawNotices(game.task);
  fitTexts();
}

/** Corrects an address that cannot be shown, and asks the server for what the address needs. */
function followAddress() {
  challenges.readAddress(!door.isShowing);
  if (!replay.isLoaded) replay.close();
  if (game.isPlaying && address().place !== 'game') {
    setAddress('#game', 'pushState');
    toast('Your game is still under way. Resign to leave it.');
  }
  if (!isSettled) {
    const { place, game: number } = address();
    if (!wasSettled || !(place === 'replay' ? !replay.isLoaded : place === 'game' && !game.view)) return;
    setAddress(number ? '#profile' : game.view ? '#game' : '', 'replaceState');
    return toast(NO_CONNECTION, () => !isSettled);
  }
  if (address().place === 'game' && !game.view) {
    setAddress('', 'replaceState');
    tell('ended', 'That game is no longer open: it has ended, or the server has been restarted.');
  }
  const { place, game: number } = address();
  if (place === 'lobby') send({ type: game.view ? 'leave' : 'who' });
  else if (place === 'profile') send({ type: 'profile' });
  else if (place === 'replay' && !replay.isLoaded) send({ type: 'replay', game: number });
}

/** @param {import('./protocol.js').Told} told */
function handle(told) {
  switch (told.type) {
    case 'need_code':
      return turnAway('That name is taken. If it is yours, give its code.', true);
    case 'welcome':
      return welcome(told);
    case 'code':
      identity.remember(identity.name, told.code);
      return toast('Your code is changed. Keep the new one.');
    case 'profile':
      theme = told.profile.theme;
      return showProfile(told.profile);
    case 'roster':
      challenges.lookForInviter();
      return roster.show(told);
    case 'found':
      challenges.followInvitation(told);
      return roster.showFound(told);
    case 'challenge':
      return challenges.add(told);
    case 'challenge_off':
      return challenges.remove(told);
    case 'chat':
      return chat.add(told.audience, told);
    case 'game':
      return updateGame(told);
    case 'company':
      game.company = told;
      return chat.setCompany(told);
    case 'called':
      play('challenge');
      return tell(`called:${told.name}`, told.text);
    case 'moved_on':
      return game.offerToFollow(told);
    case 'dropped':
      return game.showAbsence(told);
    case 'back':
      dismiss(`away:${told.name}`);
      return remark(told.text);
    case 'claimable':
      return game.showClaim(told);
    case 'missed':
      return tell('ended', told.text);
    case 'notice':
      return remark(told.text);
    case 'saving':
      if (told.failing) return notify('saving', told.text);
      dismiss('saving');
      return toast(told.text);
    case 'in_lobby':
      return enterLobby();
    case 'replay':
      return address().place === 'replay' ? replay.open(told.view, theme) : undefined;
    case 'refused':
      if (told.of_chat) chat.returnPending(1);
      return isSettled ? refuse(told.text) : turnAway(told.text, told.wrong_code);
  }
}

/** @param {import('./protocol.js').Welcome} told */
function welcome(told) {
  door.enter(told.profile.name, told.code);
  theme = told.profile.theme;
  grace = told.grace;
  site = told.public_url ? new URL(told.public_url) : location;
  showProfile(told.profile);
  // The server tells a new connection again whatever still holds.
  challenges.clear();
  dismiss('saving');
  if (told.at_game) return;
  // The server keeps a spectator's place only for a while, and not through a restart.
  const { view } = game;
  enterLobby();
  if (view?.you === null && view.phase !== 'over') send({ type: 'watch', name: view.names[0] });
}

function enterLobby() {
  isSettled = wasSettled = true;
  game.close();
  dismiss('called');
  chat.forgetGame();
  followAddress();
}

/** @param {Extract<import('./protocol.js').Told, {type: 'game'}>} told */
function updateGame(told) {
  const isReturn = !isSettled;
  // After a reload the address says where the player was, which may be a profile or a replay.
  const isArrival = told.news === 'began' || (!game.view && !(isReturn && location.hash));
  isSettled = wasSettled = true;
  if (told.news === 'began') challenges.clear();
  chat.keepFor(told.view.names, told.news === 'began' || (told.news === 'shown' && !isReturn));
  // So that the record is true if it is opened with no connection.
  if (told.news === 'over') send({ type: 'profile' });
  if (isArrival) {
    if (!isReturn) dismiss('ended');
    setAddress('#game', 'pushState');
  }
  game.update(told);
  if (isArrival || isReturn) followAddress();
}

/**
 * @param {string} cause
 * @param {boolean} needsCode
 */
function turnAway(cause, needsCode) {
  door.showRefusal(cause, needsCode);
  draw();
  door.focus(needsCode);
}

/** @param {string} cause */
function refuse(cause) {
  const { view } = game;
  if (!game.stopWaiting()) toast(cause, () => game.view === view);
  challenges.stopWaiting();
  if (address().place === 'replay' && !replay.isLoaded) {
    setAddress('#profile', 'replaceState');
    followAddress();
  }
}

/** @param {string} said */
function remark(said) {
  chat.add(game.view ? 'game' : 'lobby', { from: '', said });
}

/** @returns {number | null} */
function onLost() {
  pace.flush();
  isSettled = false;
  game.cutOff();
  chat.returnPending(Infinity);
  draw();
  return game.isAgainstPerson ? grace : null;
}

guardPresses();
rememberFocus();
setUpSound();
setUpLobby(send);
setUpProfile(send);
onClick('to-profile', () => go('#profile'));
onClick('profile-back', () => go(game.view ? '#game' : ''));
onClick('leave', () => go(''));
addEventListener('hashchange', () => {
  followAddress();
  draw();
});
for (const change of ['storage', 'pageshow', 'resize']) addEventListener(change, draw);
followAddress();
draw();
link.connect();
