// Drives the built script with real input, and fails any test in which the page saw an error.
import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import '../../dist/game-2048.js';
import { chance } from '../tooling/games.js';

export const EVENTS = [
  'beforemove',
  'move',
  'undo',
  'revive',
  'restart',
  'hint',
  'score',
  'win',
  'lose',
  'statechange',
];
export const warnings = [];
const errors = [];

console.warn = (message) => warnings.push(message);
addEventListener('unhandledrejection', (event) => errors.push(event.reason));

let testsBegun = 0;
beforeEach(() => {
  testsBegun++;
  // Random games are the same in every run.
  const { below } = chance(2048);
  Math.random = () => below(2 ** 30) / 2 ** 30;
});

afterEach(() => {
  for (const node of document.querySelectorAll('.fixture')) node.remove();
  localStorage.clear();
  scrollTo(0, 0);
  warnings.length = 0;
  expect(errors.splice(0)).to.eql([]);
});

export const frame = () => new Promise(requestAnimationFrame);

/** Puts markup on the page, and gives its first game. */
export async function mount(markup) {
  const fixture = Object.assign(document.createElement('div'), {
    className: 'fixture',
    innerHTML: markup,
  });
  document.body.append(fixture);
  const games = [...fixture.querySelectorAll('game-2048,game-2048-viewer')];
  await Promise.all(games.map((game) => game.updateComplete));
  return games[0] ?? null;
}

/** Makes a game that is not on the page yet. It stores nothing unless `storage` is given. */
export function create(attributes = {}) {
  const game = document.createElement('game-2048');
  for (const [name, value] of Object.entries({ seed: 'hello', storage: 'off', ...attributes })) {
    if (value !== null) game.setAttribute(name, value);
  }
  game.className = 'fixture';
  return game;
}

export async function open(attributes) {
  const game = document.body.appendChild(create(attributes));
  await game.updateComplete;
  return game;
}

export async function openFocused(attributes) {
  const game = await open(attributes);
  await click(part(game, 'board'));
  return game;
}

export const parts = (game, name) => [...game.shadowRoot.querySelectorAll(`[part~="${name}"]`)];
export const part = (game, name) => parts(game, name)[0];
export const focused = (game) => game.shadowRoot.activeElement;
export const spoken = (game) => game.shadowRoot.querySelector('[role=status]').textContent.trim();
export const box = (node) => node.getBoundingClientRect();

/** The last button of that name: the one in a message, if the header has one too. */
export const button = (game, name) =>
  parts(game, 'button').findLast(
    (node) => (node.getAttribute('aria-label') ?? node.textContent.trim()) === name,
  );

/** Collects a game's events, and can tell their types since it was last asked. */
export function listen(target) {
  const events = [];
  for (const type of EVENTS) target.addEventListener(type, (event) => events.push(event));
  return {
    events,
    types: () =>
      events
        .splice(0)
        .map(({ type }) => type)
        .join(' '),
  };
}

/** The runner gives up on a command after 20 s, and its other keys would reach later tests. */
const KEYS_PER_COMMAND = 25;
const input = (steps) => executeServerCommand('input', steps);
export const arrow = (direction) => `Arrow${direction[0].toUpperCase()}${direction.slice(1)}`;

/** Presses keys one after another; 'Control+z' holds the first down for the second. */
export async function press(...chords) {
  const ownTest = testsBegun;
  // A test that has timed out must not go on pressing in the next.
  while (chords.length && ownTest === testsBegun) {
    const steps = chords
      .splice(0, KEYS_PER_COMMAND)
      .map((chord) => chord.split('+'))
      .flatMap((keys) => [
        ...keys.map((key) => ['keyDown', key]),
        ...keys.reverse().map((key) => ['keyUp', key]),
      ]);
    await input(steps);
  }
}

/** Drags the mouse from the middle of a node. */
export function drag(node, right, down) {
  const { x, y, width, height } = box(node);
  const from = [x + width / 2, y + height / 2].map(Math.round);
  const to = right || down ? [['pointerMove', [from[0] + right, from[1] + down]]] : [];
  return input([['pointerMove', from], ['pointerDown'], ...to, ['pointerUp']]);
}

export const click = (node) => drag(node, 0, 0);

export async function settled(game) {
  await game.updateComplete;
  await Promise.allSettled(game.shadowRoot.getAnimations().map(({ finished }) => finished));
  await frame();
  await frame();
}

/** Checks, by where they are drawn, that the tiles on the screen are the game's `board`. */
export async function expectPictureOfBoard(game) {
  // A hint that was under way may arrive meanwhile, and a listener may move for it.
  const isMoving = () =>
    game.shadowRoot.getAnimations().some(({ playState }) => playState === 'running');
  for (let shown = null; shown !== game.snapshot || isMoving(); await settled(game)) {
    shown = game.snapshot;
  }
  // Help and the statistics have tiles too.
  const tiles = parts(game, 'tile').filter((tile) => tile.closest('[part~=cell]'));
  const liesOn = (cell) => (tile) =>
    ['x', 'y', 'width', 'height'].every((side) => Math.abs(box(tile)[side] - box(cell)[side]) < 1);
  const drawn = parts(game, 'cell')
    .sort((a, b) => Math.round(box(a).y - box(b).y) || box(a).x - box(b).x)
    .map((cell) => tiles.find(liesOn(cell))?.textContent ?? '');
  const nameOf = (value) => (value ? game.labels[Math.log2(value) - 1] || `${value}` : '');
  expect(drawn).to.eql(game.board.flat().map(nameOf));
  expect(tiles).to.have.length(drawn.filter(Boolean).length);
  expect(part(game, 'score').querySelector('b').textContent).to.equal(`${game.score}`);
}
