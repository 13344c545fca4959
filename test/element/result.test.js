// What the result screen shows, and what it puts first.
import { expect } from 'chai';
import '../../dist/game-2048-full.js';
import { ABOUT_TO_DO_BOTH, ABOUT_TO_LOSE, ABOUT_TO_WIN, playOut } from '../tooling/games.js';
import { box, open, part, settled } from './driver.js';

const STILL = '--game-2048-duration: 0s';
const within = (game, selector) => [...part(game, 'message').querySelectorAll(selector)];
const textsOf = (game, selector) =>
  within(game, selector).map((node) => node.textContent.replace(/\s+/g, ' ').trim());
const fillOf = (node) => getComputedStyle(node).backgroundColor;

async function finish(game, directions = ['left']) {
  for (const direction of directions) {
    game.keepPlaying();
    game.move(direction);
  }
  await settled(game);
  return game;
}
const ended = async (attributes, directions) =>
  finish(await open({ style: STILL, ...attributes }), directions);

describe('the result screen', () => {
  it('covers the whole board, and says why the game ended', async () => {
    for (const [start, banner] of [
      [ABOUT_TO_WIN, 'You win! You made 2048.'],
      [ABOUT_TO_LOSE, 'Game over The board is full, and no tiles can join.'],
      [ABOUT_TO_DO_BOTH, 'You win! But no moves are left.'],
    ]) {
      const game = await ended({ start });
      const [message, board] = [box(part(game, 'message')), box(part(game, 'board'))];
      for (const side of ['left', 'top', 'right', 'bottom'])
        expect(message[side], side).to.be.closeTo(board[side], 0.6);
      expect(fillOf(part(game, 'message'))).to.equal('rgb(250, 248, 239)');
      expect(textsOf(game, '.banner p').join(' ')).to.equal(banner);
    }
  });

  it('gives three figures, and calls no score final while the game can go on', async () => {
    const figures = async (attributes) =>
      textsOf(await ended({ labels: ',,,,,,,,,Moon,Sun', ...attributes }), '.results > p');
    expect(await figures({ start: ABOUT_TO_WIN })).to.eql([
      'Score: 2048',
      'Top tile: Sun',
      '1 move',
    ]);
    expect(await figures({ start: ABOUT_TO_LOSE })).to.eql([
      'Score: 0',
      'Top tile: Moon',
      '1 move',
    ]);
    expect((await figures({ start: ABOUT_TO_LOSE, revives: 0 }))[0]).to.equal('Final score: 0');
    const strings = '{"finalScore": "You baked {score} points."}';
    expect((await figures({ start: ABOUT_TO_WIN, strings }))[0]).to.equal('You baked 2048 points.');
  });

  it('congratulates only on a best score that beat an earlier one', async () => {
    const { directions } = playOut({ seed: 'hello' });
    const isPraised = (game) => textsOf(game, '.record').length > 0;
    const game = await ended({ storage: null }, directions);
    expect(isPraised(game), 'a first game').to.equal(false);
    game.newGame();
    expect(isPraised(await finish(game, directions)), 'the same score again').to.equal(false);

    const better = await open({ style: STILL, storage: null, goal: 4096 });
    await finish(better, directions.slice(0, 20));
    better.newGame();
    expect(isPraised(await finish(better, directions)), 'a higher score').to.equal(true);
  });

  it("shows a game that was won and jammed later as won, in its goal tile's colour", async () => {
    const game = await ended({ goal: 32 }, playOut({ seed: 'hello' }).directions);
    expect(game.status).to.equal('lost');
    expect(textsOf(game, '.heading')).to.eql(['You win!']);
    expect(fillOf(within(game, '.banner')[0])).to.equal('rgb(246, 124, 95)');
  });

  for (const [what, attributes, primary] of [
    ['a win', { start: ABOUT_TO_WIN }, 'keep-playing'],
    ['a loss', { start: ABOUT_TO_LOSE }, 'revive'],
    ['a loss with no revive', { start: ABOUT_TO_LOSE, revives: 0 }, 'restart'],
    ['the one try', { start: ABOUT_TO_LOSE, revives: 0, restarts: 0 }, 'share'],
  ]) {
    it(`after ${what}, only ${primary} looks primary, and the other buttons fill even rows`, async () => {
      const game = await ended({ share: '', stats: '', ...attributes });
      const buttons = within(game, '.choices button');
      const filled = buttons.filter((button) => fillOf(button) === 'rgb(92, 82, 72)');
      expect(filled.map((button) => button.part[1])).to.eql([primary]);
      const widths = buttons.slice(1).map((button) => box(button).width);
      expect(Math.max(...widths) - Math.min(...widths)).to.be.below(1);
    });
  }

  it('shows `win` and `lose` as plain text, at their own ending, unless a slot replaces them', async () => {
    const texts = { win: '<b>CAKE10</b>', lose: 'Next time' };
    const shown = (game) =>
      within(game, 'slot > p')
        .filter((text) => box(text).height)
        .map((text) => text.textContent);
    expect(shown(await ended({ start: ABOUT_TO_LOSE, ...texts }))).to.eql(['Next time']);
    const won = await ended({ start: ABOUT_TO_WIN, ...texts });
    expect(shown(won)).to.eql(['<b>CAKE10</b>']);
    won.innerHTML = '<p slot="win">Mine</p>';
    await settled(won);
    expect(shown(won)).to.eql([]);
  });

  it("keeps a coupon readable on a dark page that colours all of an article's text", async () => {
    const game = await ended({ start: ABOUT_TO_WIN, win: 'CAKE10' });
    game.insertAdjacentHTML('afterend', '<style class="fixture">body * { color: #eee }</style>');
    expect(getComputedStyle(within(game, 'slot > p')[0]).color).to.equal('rgb(92, 82, 72)');
  });

  it('takes the whole card when the board has too little room, and hides the header from the Tab key', async () => {
    const attributes = {
      start: ABOUT_TO_WIN,
      share: '',
      stats: '',
      win: 'Take 10% off with the code CAKE10',
    };
    const game = await ended({ ...attributes, style: `${STILL}; width: 200px` });
    expect(box(part(game, 'message')).height).to.be.closeTo(250, 0.6);
    expect(getComputedStyle(part(game, 'help')).visibility).to.equal('hidden');
    game.style.width = '400px';
    await settled(game);
    expect(box(part(game, 'message')).height).to.be.closeTo(370, 0.6);
  });
});
