// Hands each event to the part of the page that it is for. The screen follows from two things only: what
// the server has said, and the address.

import { Challenges } from './challenges.js';
import { Chat } from './chat.js';
import { byId, onClick } from './dom.js';
import { Door } from './door.js';
import { Game } from './game.js';
import { identity } from './identity.js';
import { Link } from './link.js';
import { setUpLobby, showIdentity } from './lobby.js';
import { dismiss, notify, setTitle, tell, toast } from './notices.js';
import { Pace } from './pace.js';
import { guardPresses } from './press.js';
import { setUpProfile, showProfile } from './profile.js';
import { Replay } from './replay.js';
import { Roster } from './roster.js';
import { address, go, rememberFocus, setAddress, showScreen } from './screen.js';
import { setUpSound } from './sound.js';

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
/** Whether the server has said, on this connection, where the player is. */
let isSettled = false;

/** @returns {Parameters<typeof showScreen>[0] | null} Null while the server's answer is awaited. */
function screen() {
  const { place } = address();
  if (door.isShowing) return 'door';
  if (game.isPlaying) return 'game';
  if (!isSettled || (place === 'replay' && !replay.isLoaded)) return null;
  return place;
}

function draw() {
  const name = screen();
  if (!name) return;
  if (name === 'lobby' || name === 'game') chat.showFor(name);
  byId('to-profile').hidden = name === 'door' || name === 'profile' || game.isPlaying;
  showScreen(name);
  if (name === 'game') game.offerFocus();
  setTitle(game.task);
}

/** Corrects an address that cannot be shown, and asks the server for what the address needs. */
function followAddress() {
  challenges.readAddress();
  if (!replay.isLoaded) replay.close();
  if (game.isPlaying && address().place !== 'game') {
    setAddress('#game', 'pushState');
    toast('Your game is still under way. Resign to leave it.');
  }
  if (!isSettled) return;
  if (address().place === 'game' && !game.view) {
    setAddress(challenges.lobbyHash, 'replaceState');
    tell('ended', 'That game is no longer open: it has ended, or the server has crashed.');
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
      return turnAway('', true);
    case 'welcome':
      return welcome(told);
    case 'code':
      identity.remember(identity.name, told.code);
      showIdentity();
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
      chat.setCompany(told);
      return game.showCompany(told);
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
      return isSettled ? refuse(told.text) : turnAway(told.text, told.wrong_code);
  }
}

/** @param {import('./protocol.js').Welcome} told */
function welcome(told) {
  door.enter(told.profile.name, told.code);
  theme = told.profile.theme;
  grace = told.grace;
  showIdentity();
  showProfile(told.profile);
  // The server tells a new connection again whatever still holds.
  challenges.clear();
  dismiss('saving');
  if (!told.at_game) enterLobby();
}

function enterLobby() {
  isSettled = true;
  game.close();
  chat.forgetGame();
  followAddress();
}

/** @param {Extract<import('./protocol.js').Told, {type: 'game'}>} told */
function updateGame(told) {
  const isReturn = !isSettled;
  // After a reload the address says where the player was, which may be a profile or a replay.
  const isArrival = told.news === 'began' || (!game.view && !(isReturn && location.hash));
  isSettled = true;
  if (told.news === 'began') challenges.clear(told.view.names);
  if (isArrival) {
    if (!isReturn) dismiss('ended');
    setAddress('#game', 'pushState');
  }
  game.update(told, theme);
  if (isArrival || isReturn) followAddress();
}

/**
 * @param {string} cause
 * @param {boolean} needsCode
 */
function turnAway(cause, needsCode) {
  door.turnAway(cause, needsCode);
  draw();
  byId(needsCode ? 'code' : 'name').focus();
}

/** @param {string} cause */
function refuse(cause) {
  toast(cause);
  for (const part of [game, chat, challenges]) part.stopWaiting();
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
  chat.stopWaiting();
  return game.isAgainstPerson ? grace : null;
}

guardPresses();
rememberFocus();
setUpSound();
setUpLobby(send);
setUpProfile(send);
onClick('to-profile', () => go('#profile'));
onClick('profile-back', () => go(game.view ? '#game' : challenges.lobbyHash));
onClick('leave', () => go(challenges.lobbyHash));
addEventListener('hashchange', () => {
  followAddress();
  draw();
});
followAddress();
draw();
link.connect();
