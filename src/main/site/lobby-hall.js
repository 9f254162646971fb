'use strict';

// The page between rooms: the ways into a race, the leaderboard and the player's own races.

const SEATS = 4;

const line = (...parts) => create('div', {className: 'row line'}, ...parts);

function showHall({queue, applicants, confirming}) {
  byId('queue').textContent = queue.status;
  fill(byId('queue-offers'), queue.offers, offerButton);
  byId('desk').hidden = applicants.length === 0;
  fill(byId('applicants'), applicants, ({words, offers}) => line(create('span', {}, words), offerLinks(offers)));
  fill(byId('confirming'), confirming.filter(offer => offer.isMain), offerButton);
}

on('InLobby', () => ['ShowLeaderboard', 'ShowProfile'].forEach(type => send({type})));

on('RoomList', ({rooms}) => fill(byId('rooms'), rooms, ({room, name, host, players, racing}) => {
  const isOpen = !racing && players < SEATS;
  return line(
    create('span', {}, create('b', {}, name), create('small', {}, `${host}  ·  ${racing ? say('lobby.rooms.racing') : say('lobby.outOf', players, SEATS)}`)),
    offerButton({label: isOpen ? say('lobby.rooms.join') : say('lobby.rooms.watch'), action: () => send({type: isOpen ? 'JoinRoom' : 'WatchRoom', room})}));
}));

on('Leaderboard', ({top, ownRank, ownScore}) => {
  byId('leaders').replaceChildren(...top.map(({rank, name, score}) =>
    create('li', {className: rank === ownRank ? 'new' : ''}, create('span', {}, name), create('b', {}, score))));
  byId('rank').textContent = ownRank
    ? say('lobby.leaders.own', ownRank, ownScore)
    : say('lobby.leaders.guest');
});

on('Profile', ({guest, races}) => {
  byId('password').hidden = guest;
  fill(byId('races'), races, ({time, place, racers, finished, points}) => line(
    create('span', {}, say(finished ? 'lobby.races.finished' : 'lobby.races.unfinished', place, racers)),
    create('small', {}, new Date(time).toLocaleString(locale(), {dateStyle: 'medium', timeStyle: 'short'})),
    create('b', {}, points.toLocaleString(locale(), {signDisplay: 'exceptZero'}))));
});

byId('invite').addEventListener('click', () => lobby.invite());
