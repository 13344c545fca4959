import { expect } from 'chai';
import { DIRECTIONS, verify } from '../../dist/esm/engine/index.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, ABOUT_TO_WIN, chance } from '../tooling/games.js';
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

const VALUES = {
  seed: [null, 'a', '你好'],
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
};

it('20,000 seeded actions leave the picture, the score events and the replay true', async function () {
  this.timeout(500_000);
  const { below, pick } = chance(20_000);
  const game = await open();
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
  const weighted = [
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

  for (let count = 1; count <= 20_000; count++) {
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
  for (const type of EVENTS.filter((name) => name !== 'hint'))
    expect(counts[type], type).to.be.above(20);
  expect(warnings).to.eql([]);
});
