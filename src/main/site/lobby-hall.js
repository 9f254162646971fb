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
    create('span', {}, create('b', {}, name), create('small', {}, `${host}  ·  ${racing ? 'racing' : `${players} of ${SEATS}`}`)),
    offerButton({label: isOpen ? 'Join' : 'Watch', action: () => send({type: isOpen ? 'JoinRoom' : 'WatchRoom', room})}));
}));

on('Leaderboard', ({top, ownRank, ownScore}) => {
  byId('leaders').replaceChildren(...top.map(({rank, name, score}) =>
    create('li', {className: rank === ownRank ? 'new' : ''}, create('span', {}, name), create('b', {}, score))));
  byId('rank').textContent = ownRank
    ? `You are number ${ownRank}, with ${ownScore} points.`
    : 'Guests are not listed. To get a rank, log out and choose Register.';
});

on('Profile', ({guest, races}) => {
  byId('password').hidden = guest;
  fill(byId('races'), races, ({time, place, racers, finished, points}) => line(
    create('span', {}, `${place} of ${racers}${finished ? '' : ', unfinished'}`),
    create('small', {}, new Date(time).toLocaleString(undefined, {dateStyle: 'medium', timeStyle: 'short'})),
    create('b', {}, points.toLocaleString(undefined, {signDisplay: 'exceptZero'}))));
});

byId('invite').addEventListener('click', () => lobby.invite());
