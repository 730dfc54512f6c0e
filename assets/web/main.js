// Hands each event to the part of the page that it is for. The screen follows from two things only: what
// the server has said, and the address.

import { Challenges } from './challenges.js';
import { Chat } from './chat.js';
import { byId, fitTexts, onClick } from './dom.js';
import { Door } from './door.js';
import { Game } from './game.js';
import { identity } from './identity.js';
import { Invitation } from './invitation.js';
import { Link, NO_CONNECTION } from './link.js';
import { setUpLobby, showIdentity } from './lobby.js';
import { Missed } from './missed.js';
import { drawNotices, setUpNotices, toast } from './notices.js';
import { outageNotice } from './outage.js';
import { Pace } from './pace.js';
import { guardPresses } from './press.js';
import { setUpProfile, showProfile } from './profile.js';
import { Replay } from './replay.js';
import { Roster } from './roster.js';
import { address, closeTo, go, rememberFocus, setAddress, showScreen } from './screen.js';
import { EMPTY_SITUATION, gameNotices } from './situation.js';
import { play, setUpSound } from './sound.js';

const pace = new Pace((told) => {
  handle(told);
  draw();
});
const link = new Link({
  onOpen: () => door.knock(),
  onTold: (told) => pace.add(told),
  onLost,
  onRestored: draw,
});
const { send } = link;
const door = new Door(link);
const roster = new Roster(send);
const invitation = new Invitation(send);
const challenges = new Challenges(send, (name) => invitation.end(name));
const missed = new Missed();
const chat = new Chat(send);
const game = new Game(send);
const replay = new Replay();
/** @type {import('./protocol.js').Profile | null} */
let profile = null;
let situation = EMPTY_SITUATION;
/** What the server has said about its failure to save, while that lasts. */
let savingProblem = '';
/** The server's time limits, in seconds. */
let clocks = { grace: 0, turnLimit: 0 };
/** The earliest time at which the rival could claim the win, as of the last lost connection. */
let claimableAt = Infinity;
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
  if (game.isPlaying && !mayLookAway()) return 'game';
  if (!wasSettled || (place === 'replay' && !replay.isLoaded)) return null;
  return place;
}

/** Returns true if the address is of the profile or one of its replays, and no person would be kept waiting. */
function mayLookAway() {
  const { place, game: number } = address();
  return !game.isAgainstPerson && (place === 'profile' || (place === 'replay' && number !== null));
}

function draw() {
  // In another tab.
  if (identity.isSignedOut) return identity.signOut();
  const name = screen();
  if (name) {
    showIdentity(site);
    game.draw(
      theme(),
      situation.absent.some(({ seconds }) => seconds === null),
    );
    invitation.drawGreeting();
    if (name === 'lobby' || name === 'game') chat.showFor(name, game.company);
    byId('to-profile').hidden = name === 'door' || name === 'profile' || game.isAgainstPerson;
    document.body.classList.toggle('playing', game.isPlaying);
    showScreen(name);
    if (name === 'game') game.offerFocus();
    fitTexts();
  }
  drawNotices(notices(name), game.task);
}

/**
 * Returns every notice that is true now. Without a connection, nothing is known of other people.
 * @param {string | null} name The screen that is showing.
 * @returns {import('./notices.js').Notice[]}
 */
function notices(name) {
  const { outage } = link;
  if (outage) {
    // The server closes a connection that waits at the door, and entering makes a new one.
    if (door.isShowing && outage.reason === 'idle') return [];
    const stakes = game.isAgainstPerson ? { grace: clocks.grace, claimableAt } : null;
    return [outageNotice(outage, stakes, () => link.reconnect())];
  }
  if (!isSettled) return [];
  return [
    ...(savingProblem ? [{ key: 'saving', text: savingProblem }] : []),
    ...missed.notices(),
    ...invitation.notices(name),
    ...challenges.notices(),
    ...gameNotices(situation, clocks.turnLimit, send),
  ];
}

function theme() {
  return profile?.theme ?? 'ocean';
}

/** @param {import('./protocol.js').Situation} latest */
function setSituation(latest) {
  situation = latest;
  challenges.setSituation(latest);
  invitation.setSituation(latest);
}

/** Corrects an address that cannot be shown, and asks the server for what the address needs. */
function followAddress() {
  invitation.readAddress(!door.isShowing);
  endInvitationFromRival();
  if (!replay.isLoaded) replay.close();
  if (game.isPlaying && address().place !== 'game' && !mayLookAway()) {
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
    missed.text = 'That game is no longer open: it has ended, or the server has been restarted.';
  }
  const { place, game: number } = address();
  if (place === 'lobby') send({ type: game.view ? 'leave' : 'who' });
  else if (place === 'profile') send({ type: 'profile' });
  else if (place === 'replay' && !replay.isLoaded) send({ type: 'replay', game: number });
}

/** Ends an invitation from somebody whom the player is already playing. */
function endInvitationFromRival() {
  if (!game.isPlaying) return;
  for (const name of game.view?.names ?? []) if (name !== identity.name) invitation.end(name);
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
      profile = told.profile;
      return showProfile(profile);
    case 'situation':
      return setSituation(told);
    case 'roster':
      invitation.lookForInviter();
      return roster.show(told);
    case 'found':
      invitation.follow(told);
      return roster.showFound(told);
    case 'challenge':
      return told.from === identity.name ? undefined : play('challenge');
    case 'challenge_off':
      challenges.reportEnd(told);
      invitation.stopWaiting();
      return invitation.lookForInviter();
    case 'chat':
      return chat.add(told.audience, told);
    case 'game':
      return updateGame(told);
    case 'company':
      game.company = told;
      return;
    case 'called':
      return play('challenge');
    case 'back':
      return toast(
        told.text,
        () => game.company !== null && !situation.absent.some(({ name }) => name === told.name),
      );
    case 'missed':
      missed.text = told.text;
      return;
    case 'notice':
      return chat.add(game.view ? 'game' : 'lobby', { from: '', said: told.text });
    case 'saving':
      savingProblem = told.failing ? told.text : '';
      return told.failing ? undefined : toast(told.text, () => !savingProblem);
    case 'in_lobby':
      return enterLobby();
    case 'replay':
      return address().place === 'replay' ? replay.open(told.view, theme()) : undefined;
    case 'refused':
      if (told.of_chat) chat.returnPending(1);
      return isSettled ? refuse(told.text) : turnAway(told.text, told.wrong_code);
  }
}

/** @param {import('./protocol.js').Welcome} told */
function welcome(told) {
  door.enter(told.profile.name, told.code);
  profile = told.profile;
  clocks = { grace: told.grace, turnLimit: told.turn_limit };
  site = told.public_url ? new URL(told.public_url) : location;
  showProfile(told.profile);
  if (told.at_game) return;
  // The server keeps a spectator's place only for a while, and not through a restart.
  const { view } = game;
  enterLobby();
  missed.findResult(profile);
  if (view?.you !== null || view.phase === 'over') return;
  missed.expect(view);
  send({ type: 'watch', name: view.names[0] });
}

function enterLobby() {
  isSettled = wasSettled = true;
  if (game.view) missed.text = '';
  game.close();
  chat.forgetGame();
  followAddress();
}

/** @param {Extract<import('./protocol.js').Told, {type: 'game'}>} told */
function updateGame(told) {
  const isReturn = !isSettled;
  // After a reload the address says where the player was, which may be a profile or a replay.
  const isArrival = told.news === 'began' || (!game.view && !(isReturn && location.hash));
  isSettled = wasSettled = true;
  if (told.news === 'began' || !game.view) missed.text = '';
  missed.noteView(told.view, profile);
  // The server sends the roster only to the lobby.
  roster.clear();
  chat.keepFor(told.view.names, told.news === 'began' || (told.news === 'shown' && !isReturn));
  // So that the record is true if it is opened with no connection.
  if (told.news === 'over') send({ type: 'profile' });
  if (isArrival) setAddress('#game', 'pushState');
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
  invitation.stopWaiting();
  missed.expect(null);
  if (address().place === 'replay' && !replay.isLoaded) {
    setAddress('#profile', 'replaceState');
    followAddress();
  }
}

/** Returns the earliest time at which the rival could claim the win, if the player dropped now. */
function earliestClaim() {
  if (game.view?.phase !== 'firing') return Infinity;
  if (situation.overdue === identity.name) return Date.now();
  const turnBegins = game.view.turn === game.view.you ? game.lastShotAt : Date.now();
  return turnBegins + 1000 * clocks.turnLimit;
}

/** Forgets all that only a connection keeps true. The server tells the next one whatever still holds. */
function onLost() {
  pace.flush();
  if (isSettled) claimableAt = earliestClaim();
  isSettled = false;
  savingProblem = '';
  setSituation({ ...EMPTY_SITUATION });
  roster.clear();
  invitation.cutOff();
  missed.expect(null);
  game.cutOff();
  chat.returnPending(Infinity);
  draw();
}

guardPresses();
rememberFocus();
setUpSound();
setUpNotices(draw);
setUpLobby(send);
setUpProfile(send, () => game.isPlaying);
onClick('to-profile', () => go('#profile'));
onClick('profile-back', () => closeTo(game.view ? '#game' : ''));
onClick('leave', () => go(''));
addEventListener('hashchange', () => {
  followAddress();
  draw();
});
for (const change of ['storage', 'pageshow', 'resize']) addEventListener(change, draw);
followAddress();
draw();
link.connect();
