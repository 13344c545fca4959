import { expect } from 'chai';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR, playOut } from '../tooling/games.js';
import {
  box,
  button,
  click,
  expectPictureOfBoard,
  focused,
  listen,
  open,
  openFocused,
  part,
  press,
  settled,
  spoken,
} from './driver.js';

/** So slow that the test alone decides what moment is shown. */
const SLOW = '--game-2048-duration: 10s';

function showAt(game, slides) {
  for (const animation of game.shadowRoot.getAnimations()) {
    animation.pause();
    animation.currentTime = slides * 10_000;
  }
}

const opacityOf = (node) => Number(getComputedStyle(node).opacity);

describe('the end of a game', () => {
  for (const [kind, start] of Object.entries({ win: ABOUT_TO_WIN, lose: ABOUT_TO_LOSE })) {
    it(`${kind}: the last move is seen first, but the event and the focus do not wait`, async () => {
      const game = await openFocused({ start, style: SLOW });
      const heard = listen(game);
      await press('ArrowLeft');
      const message = part(game, 'message');
      expect({ hasFired: heard.types().includes(kind), focused: focused(game) }).to.eql({
        hasFired: true,
        focused: message,
      });
      const opacities = [0, 6, kind === 'win' ? 10 : 8, 12].map(
        (time) => (showAt(game, time), opacityOf(message)),
      );
      expect([opacities[0], opacities[1], opacities[3]]).to.eql([0, 0, 1]);
      expect(opacities[2]).to.be.within(0.05, 0.95);
    });

    it(`${kind}: a message that cannot be seen yet cannot be pressed, and Tab shows it`, async () => {
      const game = await openFocused({ start, style: SLOW });
      await press('ArrowLeft');
      await click(part(game, 'restart'));
      expect(game.moves).to.equal(1);
      await press('Tab');
      expect(opacityOf(part(game, 'message'))).to.equal(1);
    });

    it(`${kind}: the final board is one press away, and so is the message again`, async () => {
      const game = await openFocused({ start });
      await press('ArrowLeft');
      await settled(game);
      await click(button(game, 'See the board'));
      expect({ message: part(game, 'message'), focused: focused(game) }).to.eql({
        message: undefined,
        focused: part(game, 'board'),
      });
      await expectPictureOfBoard(game);
      expect(box(part(game, 'show-result')).top).to.be.above(box(part(game, 'board')).bottom);
      await click(button(game, 'See the result'));
      expect({ opacity: opacityOf(part(game, 'message')), moves: game.moves }).to.eql({
        opacity: 1,
        moves: 1,
      });
    });

    it(`${kind}: with animation off, the message is there at once`, async () => {
      const game = await open({ start, style: '--game-2048-duration: 0s' });
      game.move('left');
      await game.updateComplete;
      expect({
        opacity: opacityOf(part(game, 'message')),
        animations: game.shadowRoot.getAnimations(),
      }).to.eql({ opacity: 1, animations: [] });
    });
  }

  it('a listener that changes an option takes neither the fade nor the announcement away', async () => {
    const game = await open({ start: ABOUT_TO_LOSE, style: SLOW });
    game.addEventListener('lose', () => (game.revives = 0));
    game.move('left');
    await game.updateComplete;
    expect({ opacity: opacityOf(part(game, 'message')), spoken: spoken(game) }).to.eql({
      opacity: 0,
      spoken:
        'Game over The board is full, and no tiles can join. Final score: 0 Top tile: 1024 1 move',
    });
  });

  it('keeps the win slot in the later messages of a game that was won', async () => {
    const game = await open({ rows: 3, columns: 3, goal: 16 });
    game.innerHTML = '<p slot="win">Coupon</p>';
    for (const direction of playOut({ seed: 'hello', rows: 3, columns: 3, goal: 16 }).directions) {
      game.keepPlaying();
      game.move(direction);
    }
    await game.updateComplete;
    expect({
      kind: part(game, 'message').dataset.kind,
      isSlotShown: box(game.firstChild).height > 0,
    }).to.eql({ kind: 'winAndLose', isSlotShown: true });
    game.newGame();
    await click(part(game, 'help'));
    expect(box(game.firstChild).height).to.equal(0);
  });

  it('shows no button that can never act', async () => {
    const buttons = async (attributes) =>
      [...(await open(attributes)).shadowRoot.querySelectorAll('.header button')].map(
        ({ part }) => part[1],
      );
    expect(await buttons({ undos: 0, revives: 0, restarts: 0 })).to.eql(['help', 'sound']);
    expect(await buttons({ undos: 0 })).to.eql(['new-game', 'help', 'sound']);
  });

  it('a win is cheered in the colours of the tiles, and a loss is not', async () => {
    const looks = [];
    for (const start of [ABOUT_TO_WIN, ABOUT_TO_LOSE]) {
      const game = await open({ start, style: `${SLOW}; --game-2048-tile-2048: rgb(1, 2, 3)` });
      game.move('left');
      await game.updateComplete;
      showAt(game, 5);
      const sparks = [...game.shadowRoot.querySelectorAll('.burst *')];
      const { backgroundColor } = getComputedStyle(game.shadowRoot.querySelector('.banner'));
      looks.push({
        isGold: backgroundColor === 'rgb(1, 2, 3)',
        sparks: sparks.filter((spark) => box(spark).width > 5).length,
      });
      game.undo();
      await game.updateComplete;
      expect(game.shadowRoot.querySelector('.burst')).to.equal(null);
    }
    expect(looks).to.eql([
      { isGold: true, sparks: 18 },
      { isGold: false, sparks: 0 },
    ]);
  });

  it("a merge's points rise from the score and are gone, and a plain slide shows none", async () => {
    const game = await open({ start: PAIR, style: SLOW });
    const points = part(game, 'score').querySelector('.points');
    game.move('left');
    await game.updateComplete;
    const [first, later, last] = [0, 3, 6.1].map(
      (time) => (showAt(game, time), [box(points).top, opacityOf(points)]),
    );
    expect({
      points: points.dataset.points,
      firstOpacity: first[1],
      laterOpacity: later[1],
      lastOpacity: last[1],
    }).to.eql({ points: '+4', firstOpacity: 1, laterOpacity: 1, lastOpacity: 0 });
    expect(later[0]).to.be.within(box(game).top, first[0] - 5);
    game.undo();
    game.move('down');
    await game.updateComplete;
    expect(opacityOf(points)).to.equal(0);
  });

  it('New game asks at a win too, from the header and from the message, but not at a loss', async () => {
    const game = await open({ goal: 32, style: '--game-2048-duration: 0s' });
    const { directions } = playOut({ seed: 'hello' });
    while (game.status === 'playing') game.move(directions[game.moves]);
    const { moves } = game;
    await game.updateComplete;
    for (const name of ['new-game', 'restart']) {
      await click(part(game, name));
      expect({ kind: part(game, 'message').dataset.kind, moves: game.moves }).to.eql({
        kind: 'confirm',
        moves,
      });
      await press('Escape');
    }
    game.keepPlaying();
    while (game.status === 'playing') game.move(directions[game.moves]);
    await click(part(game, 'new-game'));
    expect({ wasLongGame: moves >= 10, moves: game.moves }).to.eql({ wasLongGame: true, moves: 0 });
  });
});
