'use strict';

// The connection, who is signed in, and which page shows. The lobby's logic is the desktop's, compiled into gemcade.js.

const FIRST_RETRY_MILLIS = 250;
const LAST_RETRY_MILLIS = 5000;
const MIN_PASSWORD_LENGTH = 8;

let retryMillis = FIRST_RETRY_MILLIS;
let retrying;
let player;
let lobby;

const send = request => lobby.send(request, tell);

function showView() {
  const view = lobby.view();
  showHall(view);
  showRoom(view.room);
}

function showPlayer(score) {
  byId('player').textContent = player ? `${player.guest ? say('lobby.guest', player.name) : player.name}  ·  ${say('lobby.points', score)}` : '';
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
  byId('outage').firstChild.textContent = retries ? say('lobby.outage.retrying', message) : message;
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
    byId('Guest').querySelector('h2').textContent = say('lobby.signIn.invited');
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
  const agrees = player.guest ? confirm(say('lobby.logOut.question')) : mayLeave();
  return agrees && send({type: 'LogOut'});
});

const fetchBundle = name => fetch(`lang/${name}.properties`).then(response => response.ok ? response.text() : '').catch(() => '');

async function start() {
  const [english, translation] = await Promise.all([fetchBundle('lobby'), language === 'en' ? '' : fetchBundle(`lobby_${language}`), loadLanguage()]);
  if (!english) {
    setTimeout(start, LAST_RETRY_MILLIS);
    return;
  }
  learn(english);
  learn(translation);
  showWords();
  document.querySelectorAll('[data-empty]').forEach(list => list.dataset.note = say(list.dataset.empty));
  document.querySelectorAll('.new-password').forEach(label => label.textContent = say('lobby.password.new', MIN_PASSWORD_LENGTH));
  lobby = GemcadeGame._lobby(byId('race'), {
    english: () => english,
    phrase: key => phrases[key],
    changed: showView,
    heard: notice => listeners[notice.type]?.forEach(listener => listener(notice)),
    refused: tell,
    closed: lose,
    confirm: question => confirm(question),
    showRace,
    clearChat,
    appendChat,
  });
  addEventListener('hashchange', () => mayLeave() && followAddress());
  followAddress();
  lobby.connect(kept('sessionStorage', 'token') || kept('localStorage', 'token'));
}

byId('race').sound = /"sound":true/.test(kept('localStorage', 'games'));
start();
