'use strict';

// The connection, who is signed in, and which page shows. The lobby's logic is the desktop's, compiled into gemcade.js.

const FIRST_RETRY_MILLIS = 250;
const LAST_RETRY_MILLIS = 5000;

let retryMillis = FIRST_RETRY_MILLIS;
let retrying;
let player;

const lobby = GemcadeGame._lobby(byId('race'), {
  changed: showView,
  heard: notice => listeners[notice.type]?.forEach(listener => listener(notice)),
  refused: tell,
  closed: lose,
  confirm: question => confirm(question),
  showRace,
  clearChat,
  appendChat,
});

const send = request => lobby.send(request, tell);

function showView() {
  const view = lobby.view();
  showHall(view);
  showRoom(view.room);
}

function showPlayer(score) {
  byId('player').textContent = player ? `${player.name}${player.guest ? ' (guest)' : ''}  ·  ${score} points` : '';
  byId('log-out').hidden = !player;
}

/** A guest belongs to one tab, so that two tabs can be two players. An account stays until it logs out. */
function keepToken({guest, token}) {
  kept('sessionStorage', 'token', token);
  if (!guest) {
    kept('localStorage', 'token', token);
  }
}

function signOut() {
  keepToken({guest: player?.guest, token: ''});
  player = undefined;
  showPlayer();
  showPage('Guest');
}

/** Only a player who is signed in elsewhere now is not brought back unasked. */
function lose(cause, message) {
  const retries = cause !== 'REPLACED';
  byId('outage').hidden = false;
  byId('outage').firstChild.textContent = `${message} ${retries ? 'Trying again…' : ''}`;
  if (retries) {
    retrying = setTimeout(reconnect, retryMillis);
    retryMillis = Math.min(2 * retryMillis, LAST_RETRY_MILLIS);
  }
}

function reconnect() {
  clearTimeout(retrying);
  lobby.reconnect();
}

function followAddress() {
  const [, errand, code] = /^#(invite|join=)(.*)/.exec(location.hash) ?? [];
  if (errand === 'invite') {
    lobby.invite();
  } else if (errand) {
    lobby.join(code);
    byId('Guest').querySelector('h2').textContent = 'You are invited to a race';
  }
}

const setAddress = fragment => history.replaceState(null, '', location.pathname + fragment);

on('Hello', () => {
  byId('outage').hidden = true;
  if (!lobby.view().hasToken && !document.querySelector('form.page:not([hidden])')) {
    signOut();
  }
});
on('SignedIn', signedIn => {
  player = signedIn;
  retryMillis = FIRST_RETRY_MILLIS;
  keepToken(player);
  kept('localStorage', 'name', player.guest ? player.name : undefined);
  showPlayer(player.score);
});
on('SignedOut', signOut);
on('Refused', ({request, problem}) => request === 'Resume' && problem === 'WRONG_TOKEN' && signOut());
on('Profile', ({score}) => showPlayer(score));
on('InLobby', () => {
  setAddress('');
  showPage('hall');
});
on('InRoom', ({members}) => {
  showPlayer(members.find(member => member.player === player.player)?.score ?? player.score);
  showPage('room');
});
// With the room's code in the address, a reload brings a watcher back too.
on('RoomDetails', ({code}) => setAddress(code && `#join=${code}`));

byId('outage').lastChild.addEventListener('click', reconnect);
byId('log-out').addEventListener('click', () => {
  const agrees = player.guest ? confirm('Log out? A guest cannot log in again, so your points and races are lost.') : mayLeave();
  return agrees && send({type: 'LogOut'});
});
addEventListener('hashchange', () => mayLeave() && followAddress());

byId('race').sound = /"sound":true/.test(kept('localStorage', 'games'));
followAddress();
lobby.connect(kept('sessionStorage', 'token') || kept('localStorage', 'token'));
