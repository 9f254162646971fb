'use strict';

/**
 * One JSON object with a version, in localStorage. Failures throw a message fit to show, in which `noun` names the content.
 * `isWhole` tells whether an object of this or an earlier version can be used.
 */
function storedJson(key, version, noun, isWhole) {
  function withStorage(action) {
    try {
      return action(localStorage);
    } catch {
      throw new Error(`This browser does not let the page keep ${noun}.`);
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
        throw new Error(`These ${noun} were saved by a newer Gemcade, and are left as they are.`);
      }
      withStorage(storage => {
        storage.setItem(`${key}.damaged`, text);
        storage.removeItem(key);
      });
      throw new Error(`The saved ${noun} were damaged. They have been set aside.`);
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
