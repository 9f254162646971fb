'use strict';

/** Shows the top ten of the game on show, and below it the rounds with help and the list of an earlier version. */
const scoreBoard = (() => {
  const helped = table => `${table}-help`;

  function clock(seconds) {
    const tenths = Math.ceil(Math.round(seconds * 1000) / 100);
    return `${Math.floor(tenths / 600)}:${(tenths % 600 / 10).toFixed(1).padStart(4, '0')}`;
  }

  function row(entry, isNew) {
    const day = new Date(entry.date).toLocaleDateString(locale(), {day: 'numeric', month: 'short'});
    const words = entry.mode ?? clock(entry.seconds);
    return create('li', {className: isNew ? 'new' : ''},
      create('span', {title: words}, words),
      create('time', {dateTime: entry.date}, day),
      create('b', {}, entry.score.toLocaleString(locale())));
  }

  function fill(id, entries, newPlace) {
    byId(id).replaceChildren(...entries.map((entry, place) => row(entry, place === newPlace)));
    byId(id).closest('.list').hidden = entries.length === 0;
  }

  /** `table` is null for a game that does not rank. A `result` with points is entered first. */
  return function show(game, table, result) {
    byId('table').textContent = table ? game.table ?? '' : '';
    try {
      const entered = result?.points && (result.hadHelp ? helped(table) : table);
      const place = entered ? topTen.add(entered, result.points, result.seconds) : -1;
      for (const [id, key] of [['scores', table], ['helped', helped(table)]]) {
        fill(id, topTen.of(key), key === entered ? place : -1);
      }
      fill('earlier', topTen.earlier(game.id), -1);
      byId('note').textContent = !table ? say('page.unranked') : document.querySelector('#scores li, #helped li') ? '' : say('page.scores.none');
    } catch (failure) {
      ['scores', 'helped', 'earlier'].forEach(id => fill(id, [], -1));
      byId('note').textContent = failure.message;
    }
  };
})();
