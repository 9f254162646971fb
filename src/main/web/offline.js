'use strict';

// The page's service worker. It asks the network first, so a new release shows at once, and the cache only without one.

const CACHE = `gemcade ${registration.scope}`;

/** The page names its language in this script's address, since it loads the translation before there is a worker. */
const LANGUAGE = location.search.slice(1) || 'en';
const FILES = [
  'index.html', 'arcade.css', 'arcade.webmanifest', 'icon.png', 'gemcade.js', 'dom.js', 'words.js', 'stored.js',
  'top-ten.js', 'progress.js', 'kept-games.js', 'score-board.js', 'option-lists.js', 'arcade.js', 'server.js',
  ...LANGUAGE === 'en' ? [] : [`lang/${LANGUAGE}.js`],
].map(name => new URL(name, registration.scope).href);

/** A network that is there but does not answer counts as none after this long. */
const PATIENCE_MILLIS = 4000;

addEventListener('install', event => {
  event.waitUntil(caches.open(CACHE).then(cache => cache.addAll(FILES)).then(() => skipWaiting()));
});

addEventListener('fetch', event => {
  const address = event.request.url.replace(/[?#].*/, '');
  const file = address === registration.scope ? FILES[0] : address;
  if (event.request.method === 'GET' && (FILES.includes(file) || file.startsWith(`${registration.scope}lang/`))) {
    event.respondWith(answer(event.request, file));
  }
});

async function answer(request, file) {
  const cache = await caches.open(CACHE);
  const stored = await cache.match(file);
  // A browser refuses a page that was fetched by way of a redirect.
  const kept = stored && new Response(stored.body, stored);
  const fresh = fetch(request).then(async response => {
    if (response.ok) {
      await cache.put(file, response.clone());
    }
    return response.status >= 500 && kept ? kept : response;
  });
  const late = new Promise(resolve => setTimeout(resolve, PATIENCE_MILLIS, kept));
  return kept ? Promise.race([fresh.catch(() => kept), late]) : fresh;
}
