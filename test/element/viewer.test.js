import { expect } from 'chai';
import '../../dist/game-2048-full.js';
import { readReplay, toReplay, verify } from '../../dist/esm/engine/index.js';
import { PAIR, playOut } from '../tooling/games.js';
import {
  box,
  button,
  click,
  create,
  drag,
  expectPictureOfBoard,
  focused,
  mount,
  part,
  parts,
  press,
  settled,
  spoken,
  warnings,
} from './driver.js';

const REPLAY = toReplay(playOut({ seed: 'hello' }).game);
const view = (attributes = `replay="${REPLAY}"`) =>
  mount(`<game-2048-viewer ${attributes}></game-2048-viewer>`);

describe('the viewer', () => {
  it('agrees with verify at every move of seeded games, forwards, backwards and at a jump', async () => {
    for (const options of [
      { seed: 'a' },
      { seed: '你好', rows: 5, columns: 5, goal: 64, fours: 0.1 },
      { seed: 'b', start: PAIR },
    ]) {
      const { game, directions } = playOut(options, 650);
      const viewer = await view(`replay="${toReplay(game)}"`);
      const played = create({ ...options });
      const verdicts = [verify(played.replay, options)];
      for (const direction of directions) {
        played.keepPlaying();
        played.move(direction);
        verdicts.push(verify(played.replay, options));
      }
      const forwards = [...verdicts.keys()];
      for (const move of [
        ...forwards,
        ...forwards.toReversed(),
        ...forwards.map((at) => (at * 301) % forwards.length),
      ]) {
        viewer.move = move;
        const { board, score } = verdicts[move];
        if (`${[viewer.move, viewer.score, viewer.board]}` !== `${[move, score, board]}`)
          expect.fail(`Move ${move} differs.`);
      }
      expect(viewer.moves).to.equal(directions.length);
      await expectPictureOfBoard(viewer);
    }
  });

  it('works by keyboard alone, keeps its keys from the page, and says each step', async () => {
    const viewer = await mount(
      `<input /><game-2048-viewer replay="${REPLAY}"></game-2048-viewer><input />`,
    );
    const seeks = [];
    viewer.addEventListener('seek', ({ detail }) => seeks.push(detail));
    await click(viewer.previousSibling);
    await press('ArrowRight');
    for (const name of ['Start', 'Back', 'Play', 'Next', 'End', 'Board', 'Move']) {
      await press('Tab');
      expect(focused(viewer).getAttribute('aria-label')).to.equal(name);
      if (name === 'Next') await press('Enter');
    }
    expect(spoken(viewer)).to.match(/^Move 1 of 84\. Right\. New \d in row/);
    await press('ArrowRight', 'End', 'ArrowRight', 'ArrowLeft', 'Home', 'ArrowLeft', 'Tab');
    expect(seeks.map(({ move }) => move)).to.eql([1, 2, 84, 83, 0]);
    expect(seeks[2]).to.eql({ move: 84, moves: 84, score: 968, board: verify(REPLAY).board });
    expect({ focused: document.activeElement, scrollY, storedItems: localStorage.length }).to.eql({
      focused: viewer.nextSibling,
      scrollY: 0,
      storedItems: 0,
    });
  });

  it('follows its buttons and its slider, and no swipe', async () => {
    const viewer = await view(`replay="${REPLAY}" move="last"`);
    const moves = [];
    for (const name of ['Back', 'Start', 'Next', 'End']) {
      await click(button(viewer, name));
      moves.push(viewer.move);
    }
    await drag(part(viewer, 'board'), -60, 0);
    expect({
      afterButtons: moves,
      afterSwipe: viewer.move,
      slider: part(viewer, 'slider').value,
    }).to.eql({ afterButtons: [83, 0, 1, 84], afterSwipe: 84, slider: '84' });
    await click(part(viewer, 'slider'));
    expect(viewer.move).to.be.within(40, 44);
    await expectPictureOfBoard(viewer);
  });

  it('animates a step forward just as the game does that move, and no other step', async () => {
    const style = '--game-2048-duration: 9s';
    const viewer = await view(`replay="${REPLAY}" move="6" style="${style}"`);
    const game = await mount(`<game-2048 seed="hello" storage="off" style="${style}"></game-2048>`);
    const { moves } = readReplay(REPLAY);
    const keyframes = async (element) => {
      await element.updateComplete;
      return element.shadowRoot.getAnimations().map(({ effect }) => effect.getKeyframes());
    };
    for (const direction of moves.slice(0, 7)) game.move(direction);
    viewer.move = 7;
    expect(await keyframes(viewer)).to.eql(await keyframes(game)).and.not.be.empty;
    viewer.move = 6;
    expect(await keyframes(viewer)).to.eql([]);
  });

  it('plays to the end and stops, and Pause holds it', async () => {
    const viewer = await view(`replay="${REPLAY}" move="82"`);
    const seek = () =>
      new Promise((resolve) => viewer.addEventListener('seek', resolve, { once: true }));
    await click(button(viewer, 'Play'));
    while (viewer.move < 84) await seek();
    await viewer.updateComplete;
    expect(spoken(viewer)).to.equal('');
    await click(button(viewer, 'Play'));
    await click(button(viewer, 'Pause'));
    expect({ hasStoppedEarly: viewer.move < 20, playButton: button(viewer, 'Play') }).to.eql({
      hasStoppedEarly: true,
      playButton: part(viewer, 'play'),
    });
  });

  it('takes a snapshot, a pasted link, and values as people type them', async () => {
    const game = create();
    game.load(REPLAY);
    for (const replay of [
      game.snapshot,
      `“${REPLAY}”`,
      `https://example.com/?a=1&game-2048=${REPLAY}.`,
      REPLAY.replace('plq', 'p\n lq'),
    ]) {
      const viewer = Object.assign(await view('move=" LAST "'), { replay });
      expect({ move: viewer.move, score: viewer.score }).to.eql({ move: 84, score: 968 });
      viewer.setAttribute('move', '１２');
      expect(viewer.move).to.equal(12);
      viewer.move = 999;
      expect(viewer.move).to.equal(84);
    }
    expect(warnings).to.eql([]);
  });

  it('shows the cause of a bad replay as text, warns once, and recovers', async () => {
    for (const [replay, cause] of [
      ['<img src=x>', 'not a replay'],
      [REPLAY.slice(0, -5), 'cut short'],
      ['1.4.4.2048.50..YQ..1000001', '1000000 moves'],
      [REPLAY + 'A'.repeat(400_000), '400000 characters'],
    ]) {
      const viewer = Object.assign(await view(), { replay });
      await viewer.updateComplete;
      viewer.theme = 'dark';
      await viewer.updateComplete;
      expect(part(viewer, 'message').textContent).to.include('cannot be shown').and.include(cause);
      expect({
        warnings: warnings.length,
        moves: viewer.moves,
        image: viewer.shadowRoot.querySelector('img'),
      }).to.eql({ warnings: 1, moves: 0, image: null });
      expect(warnings.pop()).to.include(cause);
      viewer.replay = REPLAY;
      await expectPictureOfBoard(viewer);
    }
  });

  it('as a diagram is only its board, with faces, in the room that its shape needs', async () => {
    const viewer = await view(`start="${PAIR}" labels="a" style="width: 200px"`);
    await settled(viewer);
    expect({
      height: box(viewer).height,
      boardWidth: Math.round(box(part(viewer, 'board')).width),
      buttons: parts(viewer, 'button'),
    }).to.eql({ height: 200, boardWidth: 185, buttons: [] });
    expect(parts(viewer, 'tile').map((tile) => tile.textContent)).to.eql(['a', 'a']);
    viewer.start = `2 0 0 0 0 0 0 0${'/0 0 0 0 0 0 0 0'.repeat(2)}`;
    await settled(viewer);
    expect({ rows: viewer.board.length, moves: viewer.moves, score: viewer.score }).to.eql({
      rows: 3,
      moves: 0,
      score: 0,
    });
    expect(box(viewer).height - box(part(viewer, 'board')).height).to.be.closeTo(15, 1.5);
  });
});
