'use strict';

/** The player's progress, in localStorage as docs/web.md describes. */
const keptProgress = (() => {
  const KEY = 'gemcade.progress';
  const HEADER = 'gemcade-progress';
  const VERSION = 1;

  /** What was last written, for a browser that stores nothing: it lasts while the page does. */
  let latest = '';

  const isNewer = text => Number(new RegExp(`^${HEADER} (\\d+)`).exec(text ?? '')?.[1]) > VERSION;

  /** Version 1 of the top ten has no stars, but a score of every gem was a win, and so earned one at least. */
  function fromTopTen() {
    const wins = topTen.earlier('gems').flatMap(entry => {
      const number = Number(/^Level (\d+)$/.exec(entry.mode)?.[1]);
      const level = number >= 1 && number <= GemcadeGame.levels && GemcadeGame.describe(`gems level=${number}`);
      return level && level.gems > 0 && entry.score >= level.gems ? [`won ${level.key} 1`] : [];
    });
    return [`${HEADER} ${VERSION}`, ...wins].join('\n');
  }

  function restore(element) {
    const text = localStorage.getItem(KEY);
    if (isNewer(text)) {
      element.progress = latest;
      return say('page.progress.newer');
    }
    const known = text ?? (latest || fromTopTen());
    try {
      element.progress = known;
      return '';
    } catch {
      localStorage.setItem(`${KEY}.damaged`, text);
      localStorage.removeItem(KEY);
      return say('page.progress.damaged');
    }
  }

  return {
    /** Gives an element the progress, and returns what the player should be told, or ''. */
    restore(element) {
      try {
        return restore(element);
      } catch {
        element.progress = latest;
        return '';
      }
    },

    write(text) {
      latest = text;
      try {
        if (!isNewer(localStorage.getItem(KEY))) {
          localStorage.setItem(KEY, text);
        }
      } catch {
        // The top ten says that this browser keeps nothing.
      }
    },
  };
})();
