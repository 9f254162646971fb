'use strict';

// The arcade page: a chooser, a few buttons and a top ten around one <gemcade-game>.

const GemcadeGame = customElements.get('gemcade-game');
const byId = id => document.getElementById(id);
const mode = (name, attributes = {}, ranked = true) => ({name, attributes, ranked});

const GAMES = [
  {
    id: 'gems', name: 'Gems', hint: 'Hint',
    modes: Array.from({length: GemcadeGame.levels}, (_, index) => mode(`Level ${index + 1}`, {level: index + 1})),
  },
  {
    id: 'moles', name: 'Moles',
    modes: [mode('Classic'), mode('3 × 3 holes', {size: 3}), mode('6 × 6 holes', {size: 6})],
  },
  {
    id: 'match3', name: 'Match-3',
    modes: [mode('Classic'), mode('6 × 6 pieces', {size: 6}), mode('10 × 10 pieces', {size: 10})],
  },
  {
    id: 'connect4', name: 'Connect 4', hint: 'Analyse', undo: true,
    modes: [
      mode('Medium', {skill: 'medium'}), mode('Easy', {skill: 'easy'}), mode('Hard', {skill: 'hard'}),
      mode('Two players', {players: 2}, false),
    ],
  },
  {
    id: 'maze', name: 'Maze',
    modes: [mode('Three bots', {bots: 3}), mode('One bot', {bots: 1}), {...mode('Demo', {demo: ''}, false), hint: 'Reveal'}],
  },
];

let game;
let modeIndex;
let element;

function create(tag, properties = {}, ...children) {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

const inMidRound = () => element?.phase === 'playing' || element?.phase === 'paused';

function mayLeave() {
  if (!inMidRound()) {
    return true;
  }
  element.pause();
  return confirm('Leave this round? Its score will be lost.');
}

function show(chosen, index) {
  game = chosen;
  modeIndex = index;
  element = create('gemcade-game');
  for (const [name, value] of Object.entries({game: game.id, ...game.modes[index].attributes})) {
    element.setAttribute(name, value);
  }
  element.addEventListener('phase', showPhase);
  element.addEventListener('game-over', event => rank(event.detail));
  byId('cabinet').replaceChildren(element);
  byId('mode').replaceChildren(...game.modes.map(each => new Option(each.name)));
  byId('hint').textContent = game.modes[index].hint ?? game.hint ?? '';
  byId('hint').hidden = !byId('hint').textContent;
  byId('undo').hidden = !game.undo;
  for (const button of byId('games').children) {
    button.ariaPressed = button.value === game.id;
  }
  history.replaceState(null, '', `#${game.id}`);
  showPhase();
  showScores();
}

function showPhase() {
  // A win in the campaign leads on to the next level.
  if (element.level > 0) {
    modeIndex = element.level - 1;
  }
  byId('mode').selectedIndex = modeIndex;
  byId('play').textContent = {ready: 'Play', playing: 'Pause', paused: 'Resume', over: 'Again'}[element.phase];
  byId('hint').disabled = byId('undo').disabled = element.phase !== 'playing';
}

function rank(result) {
  const {name, ranked} = game.modes[modeIndex];
  if (result.hadHelp) {
    byId('note').textContent = 'Rounds with help are not ranked.';
  } else if (ranked && result.score > 0) {
    showScores(() => topTen.add(game.id, result.score, name));
  }
}

/** Shows the list after a change that returns the place to mark. */
function showScores(change = () => -1) {
  try {
    const newPlace = change();
    const entries = topTen.of(game.id);
    byId('scores').replaceChildren(...entries.map((entry, place) => row(entry, place === newPlace)));
    byId('note').textContent = entries.length ? '' : 'No scores yet. The first place is yours to take.';
  } catch (failure) {
    byId('scores').replaceChildren();
    byId('note').textContent = failure.message;
  }
}

function row(entry, isNew) {
  const day = new Date(entry.date).toLocaleDateString(undefined, {day: 'numeric', month: 'short'});
  return create('li', {className: isNew ? 'new' : ''},
    create('span', {}, entry.mode),
    create('time', {dateTime: entry.date}, day),
    create('b', {}, entry.score.toLocaleString()));
}

const focusGame = () => element.focus({preventScroll: true});

function choose(chosen) {
  if (chosen !== game && mayLeave()) {
    show(chosen, 0);
  }
  focusGame();
}

function onButton(id, action) {
  // The game keeps the focus, or it would pause before the click arrives.
  byId(id).addEventListener('mousedown', event => event.preventDefault());
  byId(id).addEventListener('click', () => {
    focusGame();
    action();
  });
}

byId('games').append(...GAMES.map(each =>
  create('button', {type: 'button', value: each.id, onclick: () => choose(each)},
    create('img', {src: GemcadeGame.picture(each.id), alt: ''}), each.name)));

onButton('play', () => element.phase === 'playing' ? element.pause() : element.start());
onButton('restart', () => element.restart());
onButton('hint', () => element.press('hint'));
onButton('undo', () => element.press('undo'));

byId('mode').addEventListener('change', event => {
  const index = event.target.selectedIndex;
  if (mayLeave()) {
    show(game, index);
    focusGame();
  }
  showPhase();
});

const gameInAddress = () => GAMES.find(each => `#${each.id}` === location.hash);

addEventListener('hashchange', () => choose(gameInAddress() ?? game));
addEventListener('storage', () => showScores());
addEventListener('beforeunload', event => {
  if (inMidRound()) {
    event.preventDefault();
  }
});

document.querySelector('link[rel=icon]').href = GemcadeGame.picture('gems');
show(gameInAddress() ?? GAMES[0], 0);
focusGame();
