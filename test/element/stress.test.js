import { expect } from 'chai';
import '../../dist/game-2048-full.js';
import { DIRECTIONS, verify } from '../../dist/esm/engine/index.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, ABOUT_TO_WIN, chance } from '../tooling/games.js';
import { stub } from '../tooling/stub.js';
import {
  arrow,
  drag,
  EVENTS,
  expectPictureOfBoard,
  open,
  part,
  parts,
  press,
  warnings,
} from './driver.js';
import { rounds } from '../tooling/sample.js';

const VALUES = {
  seed: [null, 'a', '你好', 'daily', 'daily', '2027-01-10'],
  rows: [3, 4, 8],
  columns: [3, 4],
  goal: [16, 64, null],
  fours: [0, 1, null],
  start: [null, null, null, ABOUT_TO_WIN, ABOUT_TO_LOSE, ABOUT_TO_DO_BOTH],
  undos: [0, 2, null],
  revives: [0, 2, null],
  theme: ['dark', null],
  keys: ['page', null],
  lang: ['zh', null],
  sound: ['on', null],
  storage: ['off', 'x', null],
  hints: ['', '', 2],
  share: ['', '', null],
  stats: ['', null],
  timezone: [null, 'Pacific/Kiritimati'],
  palette: [null, 'board: teal'],
  labels: [null, 'Tea, Iced tea, 🍒, Auszubildende'],
  pictures: [null, '/src/authoring/skins/planets/2.svg - /src/authoring/skins/planets/8.svg'],
};
const ACTIONS = rounds(20_000, 1000);
const HOUR = 3_600_000;

let restores = [];
after(() => restores.forEach((restore) => restore()));

it('seeded actions of every kind leave the picture, the score events and the replay true', async function () {
  // The whole sweep takes WebKit minutes, and a busy machine twice as long.
  this.timeout(900_000);
  const { below, pick } = chance(20_000);
  let now = new Date(2027, 0, 10, 12).getTime();
  const shared = [];
  restores = [
    stub(Date, 'now', () => now++),
    stub(navigator, 'clipboard', { writeText: async (text) => shared.push(text) }),
  ];
  const game = await open({ hints: '', share: '' });
  const causes = new Set();
  game.addEventListener('statechange', ({ detail }) => causes.add(detail.cause));
  const counts = Object.fromEntries(EVENTS.map((type) => [type, 0]));
  let heardScore = 0;
  game.addEventListener('score', ({ detail }) => (heardScore += detail.delta));
  for (const type of EVENTS) game.addEventListener(type, () => counts[type]++);

  const move = () => game.move(pick(DIRECTIONS));
  const setAttribute = () => {
    const [name, values] = pick(Object.entries(VALUES));
    const value = pick(values);
    if (value === null) game.removeAttribute(name);
    else game.setAttribute(name, value);
  };
  const reattach = () => document.body.append(game);
  const method = () =>
    pick([
      move,
      move,
      move,
      () => game.undo(),
      () => game.keepPlaying(),
      () => below(4) || game.newGame(),
    ])();
  const snapshots = [game.snapshot];
  const letTimePass = () => {
    game.seed = 'daily';
    now += below(48) * HOUR;
    dispatchEvent(new Event('focus'));
  };
  const share = async () => {
    game.start = ABOUT_TO_DO_BOTH;
    game.move('left');
    await game.updateComplete;
    part(game, 'share')?.click();
    game.start = null;
  };
  // Random play seldom gets that far.
  const revive = () => {
    game.start = ABOUT_TO_LOSE;
    game.move('left');
    game.undo();
    game.start = null;
  };
  const weighted = [
    [2, () => snapshots.unshift(game.snapshot)],
    [2, () => game.load(pick([...snapshots.slice(0, 2), game.replay]))],
    [1, () => game.hint()],
    [1, () => void game.hint()],
    [2, letTimePass],
    [1, share],
    [2, revive],
    [55, method],
    [15, move],
    [6, () => (game.focus(), press(pick([...DIRECTIONS.map(arrow), 'Control+z', 'Escape'])))],
    [2, () => drag(part(game, 'board'), pick([-40, 0, 40]), pick([-30, 30]))],
    [
      8,
      () =>
        game.addEventListener(pick(EVENTS), pick([method, method, setAttribute, reattach]), {
          once: true,
        }),
    ],
    [4, () => pick(parts(game, 'button')).click()],
    [4, setAttribute],
    [2, reattach],
    [1, async () => (game.remove(), await method(), reattach())],
    [3, () => (game.style.width = `${200 + below(400)}px`)],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  for (let count = 1; count <= ACTIONS; count++) {
    await pick(weighted)();
    if (count % 200) continue;
    await expectPictureOfBoard(game);
    expect(heardScore).to.equal(game.score);
    const { rows, columns, goal, fours, start, score, board } = game;
    expect(verify(game.replay, { rows, columns, goal, fours, start })).to.deep.include({
      score,
      board,
    });
  }
  for (const type of EVENTS) expect(counts[type], type).to.be.above(ACTIONS / 1000);
  expect([...causes]).to.include.members(['load', 'day', 'options']);
  expect(shared.length).to.be.above(ACTIONS / 1000);
  expect(warnings).to.eql([]);
});
