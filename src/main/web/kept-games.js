'use strict';

/** How each game was left: its options and its round under way, as docs/web.md describes. */
const keptGames = (() => {
  const isText = value => typeof value === 'string';
  const stored = storedJson('gemcade.games', 1, 'rounds', ({games}) =>
    isMapOf(games, game => isMapOf(game?.options, isText) && isText(game.round ?? '') && isText(game.link ?? '')));

  /** It lasts while the page does, where the browser stores nothing. */
  let latest = {games: {}};
  let fault = '';
  let isAhead = false;

  function read() {
    try {
      latest = (!isAhead && stored.read()) || latest;
    } catch (failure) {
      fault = failure.message;
    }
    return latest;
  }

  return {
    read,

    /** Changes what is kept, and tells whether that will outlast the page. */
    change(edit) {
      edit(read());
      try {
        stored.read();
        stored.write(latest);
        isAhead = false;
      } catch (failure) {
        fault = failure.message;
        isAhead = true;
      }
      return !isAhead;
    },

    /** Returns what the player should be told, or ''. */
    fault: () => fault,
  };
})();
