import { expect } from 'chai';
import { ABOUT_TO_LOSE, JAMMED, PAIR } from '../tooling/games.js';
import {
  button,
  click,
  create,
  expectPictureOfBoard,
  listen,
  mount,
  open,
  part,
  warnings,
} from './driver.js';

const DEFAULTS = {
  sound: false,
  seed: null,
  rows: 4,
  columns: 4,
  goal: 2048,
  fours: 0.5,
  start: null,
  undos: Infinity,
  revives: Infinity,
  restarts: Infinity,
  theme: 'light',
  keys: 'focus',
  storage: null,
};

const READABLE = {
  sound: [
    ['', true],
    ['sound', true],
    [' TRUE ', true],
    ['“on”', true],
    ['false', false],
    ['Off', false],
    ['no', false],
    ['0', false],
    ['０', false],
  ],
  seed: [
    ['0', '0'],
    ['', null],
    [' “42” ', '42'],
    ['Hello', 'Hello'],
    ['e\u0301', '\u00e9'],
    ['DAILY', 'daily'],
    ['say "hi"', 'say "hi"'],
    ['🎲'.repeat(256), '🎲'.repeat(256)],
  ],
  rows: [
    ['3', 3],
    ['”5″', 5],
    ['８', 8],
    ["'6'", 6],
    ['\u00a07\u3000', 7],
  ],
  columns: [['8', 8]],
  goal: [
    ['8', 8],
    ['131072', 131072],
    ['4,096', 4096],
  ],
  fours: [
    ['0', 0],
    ['1', 1],
    ['10%', 0.1],
    ['0,1', 0.1],
    ['.07', 0.07],
    ['２５ ％', 0.25],
    ['0.29', 0.29],
  ],
  start: [
    [' 2 . . / . 4 .\n/ 0 0 1073741824', '2 0 0/0 4 0/0 0 1073741824'],
    ['“2,2,0/0,0,0/0,0,４”', '2 2 0/0 0 0/0 0 4'],
  ],
  undos: [
    ['0', 0],
    ['3', 3],
    ['Infinity', Infinity],
    ...['off', 'No', 'none', '“false”'].map((word) => [word, 0]),
  ],
  restarts: [
    ['2', 2],
    ['off', 0],
    ['', Infinity],
  ],
  revives: [
    ['0', 0],
    ['１', 1],
    ['OFF', 0],
  ],
  theme: [
    ['DARK', 'dark'],
    ['‘auto’', 'auto'],
  ],
  keys: [['Page', 'page']],
  storage: [
    ['OFF', 'off'],
    ['Level 1', 'Level 1'],
  ],
};

const UNREADABLE = {
  sound: ['loud'],
  seed: ['x'.repeat(257), 'x'.repeat(2 ** 20)],
  rows: ['2', '9', '4.5', 'four', '0x4'],
  columns: ['-4'],
  goal: ['4', '1000', '262144'],
  fours: ['1.01', '0.005', '10', '-0.1', '%'],
  start: [
    '2 2',
    '0 0 0/0 0 0/0 0 0',
    '3 0 0/0 0 0/0 0 0',
    '1 0 0/0 0 0/0 0 0',
    '2 0 0/0 0/0 0 0',
    '2 x 0/0 0 0/0 0 0',
    '2147483648 0 0/0 0 0/0 0 0',
    '2 '.repeat(2 ** 19),
  ],
  undos: ['-1', '1.5'],
  revives: ['many'],
  restarts: ['once', '-1'],
  theme: ['blue'],
  keys: ['all'],
  storage: ['x'.repeat(257)],
};

describe('attributes', () => {
  it('have defaults, and the element writes none of its own', async () => {
    const game = await mount('<game-2048></game-2048>');
    expect(game).to.include(DEFAULTS);
    game.rows = 5;
    await click(button(game, 'Sound'));
    expect(game.getAttributeNames()).to.eql([]);
  });

  for (const name of Object.keys(DEFAULTS)) {
    it(`${name} is read as people type it, as an attribute and as a property`, () => {
      for (const [typed, value] of READABLE[name]) {
        const game = create({ [name]: typed });
        expect(game[name], typed).to.equal(value);
        game.removeAttribute(name);
        expect(game[name]).to.equal(DEFAULTS[name]);
        game[name] = typed;
        expect(game[name], typed).to.equal(value);
      }
      expect(warnings).to.eql([]);
    });

    it(`an unreadable ${name} gives one short warning and the default`, async () => {
      for (const typed of UNREADABLE[name]) {
        const game = await open({ [name]: typed });
        game[name] = typed;
        expect(game[name]).to.equal(DEFAULTS[name]);
        expect(game.move('left') || game.move('right')).to.equal(true);
        expect(warnings, typed.slice(0, 40)).to.have.length(1);
        expect(warnings.pop())
          .to.include(`${name}="${typed.slice(0, 40)}`)
          .and.match(/Use \w/)
          .and.have.length.below(300);
      }
    });
  }

  it('takes a storage name that sounds like off as a name, and says to write off', () => {
    for (const storage of ['false', 'no', 'None']) {
      create({ storage, start: PAIR }).move('left');
      expect(warnings).to.have.length(1);
      expect(warnings.pop()).to.include('write "off"');
      expect(create({ storage, start: PAIR })).to.include({ storage, moves: 1 });
      warnings.pop();
    }
  });

  it('warns of a property that is no text or number', () => {
    const game = create();
    game.seed = Object.create(null);
    expect(game.seed).to.equal(null);
    expect(warnings).to.have.length(1);
  });

  it('gives the same game for the same seed, also after New game', () => {
    const [text, number] = [create({ seed: '42' }), Object.assign(create(), { seed: 42 })];
    const first = text.board;
    expect(number.board).to.eql(first);
    expect(text.move('left') || text.move('right')).to.equal(true);
    text.newGame();
    expect(text.board).to.eql(first);
  });

  it('gives another game each time without a seed', () => {
    const game = create({ seed: null });
    const { replay } = game;
    game.newGame();
    expect(game.replay).not.to.equal(replay);
  });

  it('takes the size from start, over rows and columns', async () => {
    const game = await open({ rows: 8, start: '2 0 0 0 0/0 0 0 0 0/0 0 0 0 4' });
    expect(game).to.include({ rows: 3, columns: 5 });
    await expectPictureOfBoard(game);
  });

  it('starts lost from a jammed start, with no event and no revive', async () => {
    const game = create({ start: JAMMED });
    const heard = listen(game);
    await document.body.appendChild(game).updateComplete;
    expect(game).to.include({ status: 'lost', canUndo: false });
    expect(heard.types()).to.equal('');
    expect(part(game, 'message').textContent).to.include('Game over').and.not.include('Revive');
  });

  it('switches game at once when the seed, storage or a rule changes, but not for an equal value', async () => {
    const game = await open({ start: PAIR });
    const heard = listen(game);
    for (const [name, value] of Object.entries({
      seed: 'b',
      goal: 64,
      fours: 0.1,
      storage: 'x',
      start: `${PAIR}/0 0 0 0`,
    })) {
      game.move('left');
      heard.types();
      game.setAttribute(name, `“${game[name]}”`);
      expect({ moves: game.moves, events: heard.types() }).to.eql({ moves: 1, events: '' });
      game[name] = value;
      expect({ moves: game.moves, events: heard.types() }).to.eql({
        moves: 0,
        events: 'score statechange',
      });
    }
    await expectPictureOfBoard(game);
  });

  it('keeps the game when a limit, the theme or the keys change', async () => {
    const game = await open({ start: PAIR });
    game.move('left');
    const heard = listen(game);
    Object.assign(game, { undos: 0, revives: 0, theme: 'dark', keys: 'page' });
    expect(game).to.include({ moves: 1, canUndo: false });
    expect(heard.types()).to.equal('statechange');
  });

  it('counts undos and revives for each game anew', () => {
    for (const attributes of [
      { start: PAIR, undos: 1, revives: 0 },
      { start: ABOUT_TO_LOSE, undos: 0, revives: 1 },
    ]) {
      const game = create(attributes);
      const moveAndUndo = () => game.move('left') && game.undo();
      expect({ firstUndo: moveAndUndo(), secondUndo: moveAndUndo() }).to.eql({
        firstUndo: true,
        secondUndo: false,
      });
      game.newGame();
      expect(moveAndUndo()).to.equal(true);
    }
  });
});
