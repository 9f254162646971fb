'use strict';

/**
 * One JSON object with a version, in localStorage. Failures throw a message fit to show, whose phrase `noun` picks.
 * `isWhole` tells whether an object of this or an earlier version can be used.
 */
function storedJson(key, version, noun, isWhole) {
  function withStorage(action) {
    try {
      return action(localStorage);
    } catch {
      throw new Error(say(`page.${noun}.barred`));
    }
  }

  function parse(text) {
    try {
      return JSON.parse(text);
    } catch {
      return null;
    }
  }

  const isUsable = stored => stored?.version >= 1 && stored.version <= version && isWhole(stored);

  return {
    /** Reads afresh each time, since another tab may have written. Gives undefined if nothing is stored. */
    read() {
      const text = withStorage(storage => storage.getItem(key));
      const stored = parse(text);
      if (text === null || isUsable(stored)) {
        return stored ?? undefined;
      }
      if (stored?.version > version) {
        throw new Error(say(`page.${noun}.newer`));
      }
      withStorage(storage => {
        storage.setItem(`${key}.damaged`, text);
        storage.removeItem(key);
      });
      throw new Error(say(`page.${noun}.damaged`));
    },

    /** Reads what can be read, and leaves any trouble for `read` to report. */
    peek() {
      const stored = parse(localStorage.getItem(key));
      return isUsable(stored) ? stored : undefined;
    },

    write(content) {
      withStorage(storage => storage.setItem(key, JSON.stringify({...content, version})));
    },
  };
}

/** Tells whether a value is a plain object whose values all pass a test. */
const isMapOf = (value, test) => value?.constructor === Object && Object.values(value).every(test);
