import { expect } from 'chai';
import '../../dist/game-2048-full.js';
import { bestMove } from '../../dist/esm/solver/index.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN } from '../tooling/games.js';
import {
  box,
  click,
  create,
  listen,
  open,
  openFocused,
  part,
  press,
  spoken,
  warnings,
} from './driver.js';

const nextHint = (game) =>
  new Promise((resolve) => game.addEventListener('hint', resolve, { once: true }));

describe('hints', () => {
  it('are read as people type them', () => {
    for (const [typed, hints] of [
      [null, 0],
      ['0', 0],
      ['off', 0],
      [false, 0],
      ['', Infinity],
      [true, Infinity],
      ['hints', Infinity],
      ['“３”', 3],
    ]) {
      expect(Object.assign(create({ hints: 1 }), { hints: typed }).hints, `${typed}`).to.equal(
        hints,
      );
    }
    expect({
      warningsBefore: warnings.length,
      hints: create({ hints: 'lots' }).hints,
      warningsAfter: warnings.length,
    }).to.eql({ warningsBefore: 0, hints: 0, warningsAfter: 1 });
  });

  it('are not offered without the attribute, and H is then left to the page', async () => {
    const game = await openFocused();
    const keys = [];
    addEventListener('keydown', ({ key }) => keys.push(key), { once: true });
    await press('h');
    expect({ button: part(game, 'hint'), hint: await game.hint(), keys }).to.eql({
      button: undefined,
      hint: null,
      keys: ['h'],
    });
  });

  for (const [way, ask] of Object.entries({
    'the button': (game) => click(part(game, 'hint')),
    'the key H': () => press('h'),
    'hint()': (game) => game.hint(),
  })) {
    it(`by ${way}: the solver's direction is shown, said and fired, and no move is made`, async () => {
      const game = await openFocused({ hints: 2, fours: 0.1 });
      const { events } = listen(game);
      await Promise.all([nextHint(game), ask(game)]);
      await game.updateComplete;
      const direction = bestMove(game.board, { fours: 0.1 });
      expect(
        events.map(({ type, detail }) => ({
          type,
          about: detail.direction ?? detail.cause,
          moves: detail.moves,
        })),
      ).to.eql([
        { type: 'hint', about: direction, moves: 0 },
        { type: 'statechange', about: 'hint', moves: 0 },
      ]);
      expect(spoken(game).toLowerCase()).to.equal(`hint: ${direction}`);
      expect(part(game, 'hint').getAttribute('aria-label')).to.equal('Hint (1)');

      const side = { up: 'top', down: 'bottom' }[direction] ?? direction;
      const arrow = box(part(game, 'suggestion').firstElementChild);
      expect(arrow[side]).to.be.closeTo(box(part(game, 'board'))[side], 5);
      game.move(direction);
      await game.updateComplete;
      expect(part(game, 'suggestion')).to.equal(undefined);
    });
  }

  it('are counted through reloads and snapshots, free for the same board, and anew for a new game', async () => {
    const reload = () => create({ storage: null, hints: 2 });
    const first = await reload().hint();
    expect(await reload().hint()).to.equal(first);
    reload().move(first);
    const game = reload();
    const [second, same] = await Promise.all([game.hint(), game.hint()]);
    expect({
      repeatedHint: same,
      didMove: game.move(second),
      hintAfterReload: await reload().hint(),
    }).to.eql({ repeatedHint: second, didMove: true, hintAfterReload: null });

    const elsewhere = await open({ hints: 2 });
    elsewhere.load(game.snapshot);
    await elsewhere.updateComplete;
    expect({
      hint: await elsewhere.hint(),
      disabled: part(elsewhere, 'hint').getAttribute('aria-disabled'),
    }).to.eql({ hint: null, disabled: 'true' });
    elsewhere.undo();
    expect(await elsewhere.hint()).to.equal(second);
    elsewhere.newGame();
    expect(await elsewhere.hint()).to.equal(first);
  });

  it('hold up no move, and one that came too late is neither counted nor fired', async () => {
    const game = await open({ hints: 1 });
    const heard = listen(game);
    const late = game.hint();
    expect({ didMove: game.move('right'), lateHint: await late }).to.eql({
      didMove: true,
      lateHint: null,
    });
    expect(heard.types()).not.to.include('hint');
    expect(await game.hint()).to.equal(bestMove(game.board));
  });

  it('are none at a win or a loss, and work on any board', async () => {
    for (const start of [ABOUT_TO_WIN, ABOUT_TO_LOSE]) {
      const game = create({ start, hints: '' });
      game.move('left');
      expect(await game.hint()).to.equal(null);
    }
    for (const attributes of [
      { rows: 3, columns: 8 },
      { start: '1073741824 1073741824 2/4 8 4/2 4 2' },
    ]) {
      const game = create({ ...attributes, hints: '' });
      expect(game.move(await game.hint())).to.equal(true);
    }
  });
});
