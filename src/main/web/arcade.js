'use strict';

// The arcade page: a chooser, each game's options, a few buttons and a top ten around one <gemcade-game>.

/** A level from a link is kept beside the games, so that it does not cost the campaign's round. */
const LINK = 'link';

const SHARE_CODE = /^\W*G\d+[a-z]\s*\p{Pd}/iu;

/** What is on show: a game's id, the options picked for it, the level that a link gave, and what the script says of it. */
let game;
let element;

/** Whether the stored round is this page's to replace. Until then it may be another tab's. */
let ownsRound = false;

const inMidRound = () => element.phase === 'playing' || element.phase === 'paused';
const focusGame = () => element.focus({preventScroll: true});
const revealGame = () => element.scrollIntoView({block: 'nearest'});
const slotOf = ({id, link}) => link ? LINK : id;

function describe({id, picks, link}) {
  const setup = [id, ...Object.entries(picks).map(pair => pair.join('='))].join(' ');
  const described = {id, picks, link, ...GemcadeGame.describe(setup, language)};
  return link
    ? {...described, table: say('page.linked'), options: described.options.filter(({name}) => !/^(level|mode)$/.test(name))}
    : described;
}

/** Stores how the game stands, and tells whether that will outlast the page. */
function keep() {
  ownsRound ||= inMidRound();
  return keptGames.change(kept => {
    const round = ownsRound ? element.savedRound : kept.games[slotOf(game)]?.round;
    kept.games[slotOf(game)] = {options: game.picks, link: game.link, round};
    kept.last = game.id;
    ownsRound = inMidRound();
  });
}

/** Shows a game, or a link's level, as it was left. */
function open(id, link = '') {
  const stored = keptGames.read().games[slotOf({id, link})];
  const left = stored && (stored.link ?? '') === link ? stored : {options: {}};
  const picks = {...left.options};
  if (!left.round) {
    // The progress knows better where the campaign goes on.
    delete picks.level;
  }
  try {
    show(describe({id, picks, link}), left.round);
  } catch {
    show(describe({id, picks: {}, link}));
    byId('refusal').textContent = say('page.round.lost');
  }
}

function show(described, round) {
  game = described;
  element = create('gemcade-game', {sound: keptGames.read().sound === true});
  for (const [name, value] of Object.entries({game: game.id, ...game.picks})) {
    element.setAttribute(name, value);
  }
  if (SHARE_CODE.test(game.link)) {
    element.code = game.link;
  } else {
    element.textContent = game.link;
  }
  restoreProgress();
  if (game.picks.level === undefined && element.leftOff > 1) {
    element.level = element.leftOff;
  }
  byId('cabinet').replaceChildren(element);
  if (round) {
    element.savedRound = round;
  }
  ownsRound = true;
  element.addEventListener('progress', event => keptProgress.write(event.detail.progress));
  element.addEventListener('level', followGame);
  element.addEventListener('phase', followGame);
  element.addEventListener('table', () => scoreBoard(game, element.table));
  element.addEventListener('game-over', ({detail}) => scoreBoard(game, element.table, detail));
  for (const button of byId('games').children) {
    button.ariaPressed = button.value === game.id;
  }
  history.replaceState(null, '', `#${game.link ? `level=${encodeURIComponent(game.link)}` : game.id}`);
  byId('link').value = '';
  showOptions();
  followGame();
  scoreBoard(game, element.table);
}

function restoreProgress() {
  byId('progress-note').textContent = keptProgress.restore(element) || keptGames.fault();
}

function showOptions() {
  showOptionLists(game.options, pick);
  for (const button of ['hint', 'undo']) {
    byId(button).textContent = game[button] ?? '';
    byId(button).hidden = !game[button];
  }
}

function mayDropRound(question) {
  const asks = inMidRound();
  element.pause();
  return !asks || confirm(say(question));
}

function pick(name, value, byKeys) {
  try {
    const changed = describe({...game, picks: {...game.picks, [name]: value}});
    if (mayDropRound('page.change.ask')) {
      show(changed);
      if (!byKeys) {
        revealGame();
        focusGame();
      }
    }
  } catch (refusal) {
    byId('refusal').textContent = refusal.message;
  }
  showOptions();
}

function showSound() {
  byId('sound').ariaPressed = element.sound;
  byId('sound').dataset.state = say(element.sound ? 'page.on' : 'page.off');
}

function followGame() {
  byId('refusal').textContent = '';
  // A win leads on to the next level, and the map to any.
  if (!game.link && element.level > 0 && element.level !== Number(game.picks.level ?? 1)) {
    game = describe({...game, picks: {...game.picks, level: String(element.level)}});
    showOptions();
    scoreBoard(game, element.table);
  }
  byId('play').textContent = say(`page.${element.phase === 'over' && element.hasNext ? 'next' : element.phase}`);
  // After the end they take a loss back, or begin a review.
  byId('hint').disabled = byId('undo').disabled = !['playing', 'over'].includes(element.phase);
  byId('restart').disabled = element.phase === 'ready';
  showSound();
  keep();
}

function choose(id, link = '') {
  if (id !== game?.id || link !== game.link) {
    if (element) {
      keep();
    }
    open(id, link);
  }
  focusGame();
}

/** The address names a game, or after `level=` holds a share code or a level. Those that start with G need no `level=`. */
function followAddress() {
  const wish = location.hash.slice(1);
  if (wish.startsWith('join=') && byId('online')) {
    location.replace(`lobby.html#${wish}`);
    return;
  }
  const link = new URLSearchParams(wish.replace(/^(?=G[L\d])/i, 'level=')).get('level')?.trim();
  const id = [wish, game?.id, keptGames.read().last, 'gems'].find(name => GemcadeGame.games.includes(name));
  choose(link ? 'gems' : id, link ?? '');
}

function onButton(id, action) {
  // The game keeps the focus, or it would pause before the click arrives.
  byId(id).addEventListener('mousedown', event => event.preventDefault());
  byId(id).addEventListener('click', () => {
    focusGame();
    action();
  });
}

onButton('play', () => element.phase === 'playing' ? element.pause() : element.hasNext ? element.next() : element.start());
onButton('restart', () => {
  if (mayDropRound('page.restart.ask')) {
    revealGame();
    element.restart();
  }
});
onButton('hint', () => element.press('hint'));
onButton('undo', () => element.press('undo'));
onButton('sound', () => {
  element.sound = byId('sound').ariaPressed !== 'true';
  showSound();
  keptGames.change(kept => kept.sound = element.sound);
});

/** A short text may come with the words of a mail before it. */
function playLink(text) {
  if (text.trim()) {
    choose('gems', text.replace(/^.{0,2000}?(?=GL\d{1,3}-eJ)/s, '').trim());
    revealGame();
  }
}

byId('link').addEventListener('keydown', event => event.key === 'Enter' && playLink(event.target.value));
// The field would run a level's rows together.
byId('link').addEventListener('paste', event => {
  event.preventDefault();
  playLink(event.clipboardData.getData('text'));
});

loadLanguage().then(() => {
  showWords();
  byId('games').append(...GemcadeGame.games.map(id =>
    create('button', {type: 'button', value: id, onclick: () => choose(id)},
      create('img', {src: GemcadeGame.picture(id), alt: ''}), create('span', {}, GemcadeGame.describe(id, language).name))));

  addEventListener('hashchange', followAddress);
  addEventListener('storage', () => {
    scoreBoard(game, element.table);
    restoreProgress();
  });
  // A page that comes back from the history has missed what other tabs stored.
  addEventListener('pageshow', event => event.persisted && restoreProgress());
  addEventListener('pagehide', () => element && keep());
  document.addEventListener('visibilitychange', () => element && document.hidden && keep());
  addEventListener('beforeunload', event => {
    if (element && !keep() && inMidRound()) {
      event.preventDefault();
    }
  });

  followAddress();

  // A page that is opened as a file, or without HTTPS, can be neither installed nor cached.
  if (location.protocol !== 'file:' && navigator.serviceWorker) {
    document.head.append(create('link', {rel: 'manifest', href: 'arcade.webmanifest'}));
    navigator.serviceWorker.register(`offline.js?${language}`).catch(() => {});
  }
});
