'use strict';

// The page's language, and its phrases.

const LANGUAGES = {en: 'English', de: 'Deutsch', es: 'Español', ja: '日本語'};
const phrases = {};

function learn(bundle) {
  for (const [, key, phrase] of bundle.matchAll(/^([\w.]+)=(.*)/gm)) {
    phrases[key] = phrase;
  }
}

const say = (key, ...values) => phrases[key].replace(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g,
  (_, at, one, many) => (values[at] === 1 ? one : many) ?? values[at]);

/** Reads or writes a storage, of which a browser may allow none. */
function kept(storage, key, value) {
  try {
    if (value !== undefined) {
      window[storage].setItem(`gemcade.${key}`, value);
    }
    return window[storage].getItem(`gemcade.${key}`) ?? '';
  } catch {
    return '';
  }
}

let language = [kept('localStorage', 'language'), ...navigator.languages].map(tag => tag.split('-')[0]).find(tag => LANGUAGES[tag]) ?? 'en';

/** Dates and numbers follow the browser's region where it has the page's language. */
const locale = () => navigator.languages.find(tag => tag.startsWith(language)) ?? language;

/** Loads the wanted language. Its script has the page's phrases beside the games'; without it, all stays English. */
async function loadLanguage() {
  await GemcadeGame._language(language);
  const bundle = window[Symbol.for(`gemcade.${language}`)];
  learn(bundle ?? '');
  document.documentElement.lang = language = bundle ? language : 'en';
}

function showWords() {
  document.querySelectorAll('[data-say]').forEach(part => part.textContent = say(part.dataset.say));
  document.querySelectorAll('[data-name]').forEach(part => part.placeholder = part.ariaLabel = say(part.dataset.name));
  byId('language').append(...Object.entries(LANGUAGES).map(([tag, name]) => new Option(name, tag, false, tag === language)));
  byId('language').onchange = ({target}) => {
    if (kept('localStorage', 'language', target.value)) {
      location.reload();
    } else {
      target.value = language;
    }
  };
}

learn(`@english@`);
