'use strict';

// A room: its invitation, seats and chat, and the race that takes their place.

const RESULT_MILLIS = 4000;
const MAX_CHAT_LINES = 200;

/** The light border that a scanner needs, in modules. */
const QR_MARGIN = 4;

let lingering;

function showRoom({title, advice, link, qr, seats, offers}) {
  byId('title').textContent = title;
  byId('advice').textContent = advice;
  fill(byId('offers'), offers, offerButton);
  fill(byId('seats'), Array.from({length: SEATS}, (_, seat) => seats[seat]), seatCard);
  byId('invitation').hidden = !link;
  if (link && link !== byId('room-link').value) {
    byId('room-link').value = link;
    drawQrCode(qr);
  }
}

const seatCard = seat => !seat ? create('div', {className: 'card free'}, say('lobby.seat.free')) : create('div', {className: 'card'},
  create('div', {className: 'portrait'}, ...seat.portrait.map(src => create('img', {src, alt: ''}))),
  create('div', {},
    create('b', {}, seat.name),
    create('small', {}, seat.about),
    create('span', {className: seat.isReady ? 'state ready' : 'state'}, seat.state), offerLinks(seat.offers),
    create('small', {}, seat.lastRace)));

function drawQrCode(rows) {
  const canvas = byId('qr');
  canvas.width = canvas.height = rows.length + 2 * QR_MARGIN;
  const pen = canvas.getContext('2d');
  rows.forEach((row, y) => [...row].forEach((module, x) => module === '1' && pen.fillRect(x + QR_MARGIN, y + QR_MARGIN, 1, 1)));
}

function showRace(isShown) {
  clearTimeout(lingering);
  byId('race').hidden = !isShown;
  document.body.classList.toggle('racing', isShown);
  if (isShown) {
    scrollTo(0, 0);
    byId('race').focus({preventScroll: true});
  }
}

function clearChat({offers}) {
  byId('lines').replaceChildren();
  fill(byId('unmuting'), offers, offerButton);
}

/** It follows the newest line, unless the player has scrolled back. */
function appendChat({name, text, isOwn, offers}) {
  const log = byId('lines');
  const follows = log.scrollHeight - log.scrollTop - log.clientHeight < 2;
  log.append(create('div', {},
    create('div', {className: 'row'}, create('b', {className: isOwn ? 'own' : ''}, name), offerLinks(offers)),
    create('p', {}, text)));
  log.children[log.children.length - MAX_CHAT_LINES - 1]?.remove();
  if (follows) {
    log.scrollTop = log.scrollHeight;
  }
}

function mayLeave() {
  const question = lobby.view().room.leavingQuestion;
  return !question || confirm(question);
}

byId('race').addEventListener('game-over', () => lingering = setTimeout(() => lobby.dismissResult(), RESULT_MILLIS));
byId('leave').addEventListener('click', () => mayLeave() && send({type: 'LeaveRoom'}));
byId('Say').addEventListener('submit', () => byId('race').hidden || byId('race').focus());

// The clipboard's newer interface needs HTTPS, which a server at home lacks.
byId('copy').addEventListener('click', () => {
  byId('room-link').select();
  byId('link-advice').textContent = document.execCommand('copy') ? say('lobby.link.copied') : say('lobby.link.marked');
});
