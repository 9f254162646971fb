'use strict';

/** The best ten rounds of each table, as docs/web.md describes. Failures throw a message fit to show. */
const topTen = (() => {
  const PLACES = 10;

  const isList = test => list =>
    Array.isArray(list) && list.every(entry => Number.isInteger(entry?.score) && Date.parse(entry.date) && test(entry));

  const stored = storedJson('gemcade.scores', 2, 'scores', ({version, games, tables}) =>
    isMapOf(games, isList(entry => typeof entry.mode === 'string'))
    && (version === 1 || isMapOf(tables, isList(entry => Number.isFinite(entry.seconds)))));

  const read = () => ({games: {}, tables: {}, ...stored.read()});

  return {
    of: table => read().tables[table] ?? [],

    /** Gives a game's list from version 1, which had no tables. */
    earlier: game => stored.peek()?.games[game] ?? [],

    /** Returns the round's place, counted from 0, or -1 if it has none. The older of two equal rounds stays ahead. */
    add(table, score, seconds) {
      const all = read();
      const entry = {score, seconds, date: new Date().toISOString()};
      all.tables[table] = [...(all.tables[table] ?? []), entry]
        .sort((a, b) => b.score - a.score || a.seconds - b.seconds)
        .slice(0, PLACES);
      stored.write(all);
      return all.tables[table].indexOf(entry);
    },
  };
})();
