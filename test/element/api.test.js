import { expect } from 'chai';
import { verify } from '../../dist/esm/engine/index.js';
import {
  ABOUT_TO_DO_BOTH,
  ABOUT_TO_LOSE,
  ABOUT_TO_WIN,
  PAIR,
  playOut,
  withTopRow,
} from '../tooling/games.js';
import {
  arrow,
  button,
  click,
  create,
  drag,
  listen,
  open,
  openFocused,
  part,
  press,
} from './driver.js';

describe('properties and methods', () => {
  it('work at once, before any render', () => {
    const game = create();
    game.start = PAIR;
    expect(game).to.include({ score: 0, best: 0, moves: 0, status: 'playing', canUndo: false });
    expect(game.move('left')).to.equal(true);
    expect(game).to.include({ score: 4, best: 4, moves: 1, canUndo: true });
    expect(verify(game.replay, { start: PAIR })).to.deep.include({ score: 4, board: game.board });
    expect({
      didKeepPlaying: game.keepPlaying(),
      firstUndo: game.undo(),
      secondUndo: game.undo(),
    }).to.eql({ didKeepPlaying: false, firstUndo: true, secondUndo: false });
  });

  it('cannot be written through', () => {
    const game = create({ start: PAIR });
    game.board[0][0] = 2048;
    expect(game.board[0]).to.eql([2, 2, 0, 0]);
    for (const name of [
      'score',
      'best',
      'moves',
      'board',
      'status',
      'canUndo',
      'replay',
      'snapshot',
      'currentSeed',
      'streak',
    ]) {
      expect(() => (game[name] = 1)).to.throw(TypeError);
    }
  });

  it('move() throws for anything but the four directions, also in a lost game', () => {
    const game = create({ start: ABOUT_TO_LOSE });
    game.move('left');
    for (const direction of ['Left', 'toString', 0, undefined]) {
      expect(() => game.move(direction)).to.throw(TypeError, 'up, right, down, left');
    }
  });

  it('best never falls, and is kept per set of rules, across seeds', () => {
    const game = create({ start: PAIR });
    game.move('left');
    game.undo();
    game.newGame();
    game.seed = 'other';
    expect(game.best).to.equal(4);
    game.goal = 64;
    expect(game.best).to.equal(0);
    game.goal = null;
    expect(game.best).to.equal(4);
  });
});

describe('events', () => {
  const ways = {
    method: (game) => game.move('left'),
    key: () => press(arrow('left')),
    swipe: (game) => drag(part(game, 'board'), -60, 0),
    button: (game) => button(game, 'Left').click(),
  };
  for (const [way, moveLeft] of Object.entries(ways)) {
    it(`come in order, with plain details, for a ${way}`, async () => {
      const game = await openFocused({ start: ABOUT_TO_DO_BOTH });
      const before = {
        score: 0,
        best: 0,
        moves: 0,
        board: game.board,
        status: 'playing',
        won: false,
        seed: 'hello',
      };
      const { events } = listen(game);
      await moveLeft(game);
      const after = {
        ...before,
        score: 2048,
        best: 2048,
        moves: 1,
        board: game.board,
        status: 'lost',
        won: true,
      };
      expect(events.map(({ type, detail, cancelable }) => ({ type, detail, cancelable }))).to.eql([
        { type: 'beforemove', detail: { ...before, direction: 'left' }, cancelable: true },
        { type: 'move', detail: { ...after, direction: 'left' }, cancelable: false },
        { type: 'score', detail: { ...after, delta: 2048 }, cancelable: false },
        { type: 'win', detail: { ...after, replay: game.replay }, cancelable: false },
        { type: 'lose', detail: { ...after, replay: game.replay }, cancelable: false },
        { type: 'statechange', detail: { ...after, cause: 'move' }, cancelable: false },
      ]);
      expect(
        events.every((event) => event instanceof CustomEvent && event.bubbles && event.composed),
      ).to.equal(true);
    });
  }

  it('tell of undo, revive, restart, keep playing and the sound toggle', async () => {
    const game = await open({ start: ABOUT_TO_WIN });
    const heard = listen(game);
    const after = async (action) => (heard.types(), await action(), heard.types());
    game.move('left');
    expect(await after(() => click(button(game, 'Undo')))).to.equal('undo score statechange');
    expect(await after(() => game.move('left'))).to.equal('beforemove move score win statechange');
    expect(await after(() => game.keepPlaying())).to.equal('statechange');
    expect(await after(() => game.newGame())).to.equal('restart score statechange');
    expect(await after(() => click(button(game, 'Sound')))).to.equal('statechange');
    game.start = ABOUT_TO_LOSE;
    expect(await after(() => game.move('left'))).to.equal('beforemove move lose statechange');
    expect(await after(() => game.undo())).to.equal('revive statechange');
  });

  it('are not fired for a blocked move, which keeps the undo step', async () => {
    const game = await open({ start: withTopRow('0 0 0 2'), fours: 1 });
    game.move('left');
    const heard = listen(game);
    const blocked = ['up', 'left'].find(
      (direction) =>
        !create({ start: game.board.map((row) => row.join(' ')).join('/') }).move(direction),
    );
    expect(game.move(blocked)).to.equal(false);
    expect({ events: heard.types(), canUndo: game.canUndo }).to.eql({ events: '', canUndo: true });
  });

  it('beforemove can cancel the move', async () => {
    const game = await open({ start: PAIR });
    const heard = listen(game);
    game.addEventListener('beforemove', (event) => event.preventDefault());
    expect({ didMove: game.move('left'), moves: game.moves, events: heard.types() }).to.eql({
      didMove: false,
      moves: 0,
      events: 'beforemove',
    });
  });

  it('actions called from a beforemove listener do nothing', async () => {
    const game = await open({ start: PAIR });
    game.move('down');
    const results = [];
    game.addEventListener('beforemove', () =>
      results.push(game.move('up'), game.undo(), game.newGame()),
    );
    expect({ didMove: game.move('up'), moves: game.moves, results }).to.eql({
      didMove: true,
      moves: 2,
      results: [false, false, false],
    });
  });

  it('a move is dropped if a beforemove listener switches the game', async () => {
    const game = await open({ start: PAIR });
    const heard = listen(game);
    game.addEventListener('beforemove', () => (game.seed = 'other'));
    expect({ didMove: game.move('left'), moves: game.moves, events: heard.types() }).to.eql({
      didMove: false,
      moves: 0,
      events: 'beforemove statechange',
    });
  });

  it('of a first action are all delivered before those of a listener, each with its own detail', async () => {
    const game = await open({ start: ABOUT_TO_WIN });
    const { events } = listen(game);
    game.addEventListener('move', ({ detail }) => {
      detail.board[0][0] = -1;
      game.newGame();
    });
    game.move('left');
    expect(events.slice(2).map(({ type, detail }) => `${type} ${detail.board[0][0]}`)).to.eql([
      'score 2048',
      'win 2048',
      'statechange 2048',
      'restart 1024',
      'score 1024',
      'statechange 1024',
    ]);
  });

  it('let a listener play thousands of moves without deep recursion', () => {
    const game = create({ rows: 8, columns: 8, goal: 131072 });
    const { directions } = playOut({ seed: 'hello', rows: 8, columns: 8 }, 8000);
    const play = () => game.moves < 8000 && game.move(directions[game.moves]);
    game.addEventListener('statechange', play);
    play();
    expect(game.moves).to.equal(8000);
  });
});
