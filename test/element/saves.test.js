import { expect } from 'chai';
import { readReplay } from '../../dist/esm/engine/index.js';
import { ABOUT_TO_LOSE, ABOUT_TO_WIN, PAIR, playOut } from '../tooling/games.js';
import { stub } from '../tooling/stub.js';
import { button, click, create, frame, listen, open, part, spoken, warnings } from './driver.js';

const fixturesOf = async (format) => (await fetch(`/test/fixtures/saves-v${format}.json`)).json();
const fixtures = { 1: await fixturesOf(1), 2: await fixturesOf(2) };
const LARGE = { rows: 8, columns: 8, goal: 131072 };
const longGame = playOut({ seed: 'hello', ...LARGE }, 9100).directions;

const saving = (attributes) => create({ storage: null, ...attributes });
const stored = () => ({ ...localStorage });
const keysOf = (kind) =>
  Object.keys(localStorage).filter((key) => key.startsWith(`game-2048:${kind}`));
const stateOf = ({ score, best, moves, board, status, canUndo, replay }) => ({
  score,
  best,
  moves,
  board,
  status,
  canUndo,
  replay,
});

function played(attributes, directions = ['left']) {
  const game = saving(attributes);
  for (const direction of directions) game.move(direction);
  return game;
}

function refuse() {
  throw new DOMException('', 'QuotaExceededError');
}

/** Runs `action` while `onWrite` sees every write, and may refuse it by throwing. */
function watchingWrites(onWrite, action) {
  const { setItem } = Storage.prototype;
  const restore = stub(Storage.prototype, 'setItem', function (key, value) {
    onWrite(key, value);
    setItem.call(this, key, value);
  });
  try {
    action();
  } finally {
    restore();
  }
}

describe('saves', () => {
  it('are written only once the player acts, under the prefix, and never with storage="off"', async () => {
    localStorage.setItem('theirs', 'kept');
    const game = await open({ storage: null, start: PAIR, sound: '' });
    game.seed = 'other';
    game.move('up');
    const bot = await open({ start: PAIR });
    bot.move('left');
    button(bot, 'Sound').click();
    expect(stored()).to.eql({ theirs: 'kept' });
    game.move('left');
    expect(keysOf('')).to.have.length(localStorage.length - 1).and.not.be.empty;
    expect({ hostItem: localStorage.theirs, cookie: document.cookie }).to.eql({
      hostItem: 'kept',
      cookie: '',
    });
  });

  it('hold the undo step, the limits used, and the won or lost state', () => {
    const steps = {
      [ABOUT_TO_WIN]: ['move', 'undo', 'move', 'keepPlaying', 'newGame'],
      [ABOUT_TO_LOSE]: ['move', 'undo', 'move', 'newGame', 'move'],
    };
    for (const [start, actions] of Object.entries(steps)) {
      const attributes = { start, undos: 1, revives: 1 };
      const unbroken = create(attributes);
      for (const action of actions) {
        unbroken[action]('left');
        saving(attributes)[action]('left');
        expect(stateOf(saving(attributes))).to.eql(stateOf(unbroken));
      }
    }
  });

  it('of a random game keep its seed, and a restored loss goes back two moves', () => {
    const game = saving({ seed: null });
    while (game.status !== 'lost')
      ['left', 'down', 'right', 'up'].some((direction) => game.move(direction));
    const restored = saving({ seed: null });
    expect({ replay: restored.replay, didUndo: restored.undo(), moves: restored.moves }).to.eql({
      replay: game.replay,
      didUndo: true,
      moves: game.moves - 2,
    });
  });

  it('announce themselves at the first render, with score but no win', async () => {
    played({ start: ABOUT_TO_WIN });
    const game = saving({ start: ABOUT_TO_WIN });
    expect(game.score).to.equal(2048);
    const heard = listen(document.body.appendChild(game));
    await game.updateComplete;
    expect(heard.events[0].detail.delta).to.equal(2048);
    expect(heard.types()).to.equal('score statechange');
  });

  it('follow the rules, the seed and the name; best follows the rules alone', () => {
    const game = played({ start: PAIR });
    expect(saving({ start: PAIR, seed: 'b' })).to.include({ moves: 0, best: 4 });
    expect(saving({ start: PAIR, storage: 'b' })).to.include({ moves: 0, best: 4 });
    expect(saving({ start: PAIR, goal: 64 })).to.include({ moves: 0, best: 0 });
    game.seed = 'b';
    game.seed = 'hello';
    expect(game.moves).to.equal(1);
  });

  it('of two equal games hold the one with more points, while both play on alone', async () => {
    const [first, second] = [
      await open({ storage: null, ...LARGE }),
      await open({ storage: null, ...LARGE }),
    ];
    for (const direction of longGame.slice(0, 1600)) first.move(direction);
    second.move(longGame[0]);
    dispatchEvent(new Event('pageshow'));
    expect({ first: first.moves, second: second.moves, saved: saving(LARGE).moves }).to.eql({
      first: 1600,
      second: 1,
      saved: 1600,
    });
    await second.updateComplete;
    expect(part(second, 'note').textContent).to.include('cannot be saved');
    for (const direction of longGame.slice(1, 1700)) second.move(direction);
    expect(saving(LARGE).replay).to.equal(second.replay);
  });

  it('of finished and empty games are kept for the 20 slots used last, and push out no other', () => {
    const long = played(LARGE, longGame.slice(0, 1600));
    let now = Date.now();
    const restore = stub(Date, 'now', () => ++now);
    const games = Array.from({ length: 20 }, (_, seed) => played({ start: ABOUT_TO_LOSE, seed }));
    games[0].newGame();
    for (const seed of [20, 21]) played({ start: ABOUT_TO_LOSE, seed });
    restore();
    expect(keysOf('save').length).to.equal(21);
    const movesOf = (seed) => saving({ start: ABOUT_TO_LOSE, seed }).moves;
    expect([1, 2, 3, 21].map(movesOf)).to.eql([0, 0, 1, 1]);
    expect(saving(LARGE).replay).to.equal(long.replay);
  });

  it('cost a move one record, which grows by a letter in three moves, and the best score', () => {
    const game = saving(LARGE);
    for (const [index, direction] of longGame.entries()) {
      const lengths = [];
      watchingWrites(
        (_, value) => lengths.push(value.length),
        () => game.move(direction),
      );
      const isLean = lengths.length <= 2 && Math.max(...lengths) < 270 + index / 3;
      if (!isLean) expect.fail(`Move ${index} wrote ${lengths}.`);
    }
    expect(saving(LARGE).replay).to.equal(game.replay);
  });

  it('are taken up by a game that is attached again, also from the same page', async () => {
    const first = await open({ storage: null, ...LARGE });
    first.remove();
    const second = await open({ storage: null, ...LARGE });
    for (const direction of longGame.slice(0, 60)) second.move(direction);
    second.remove();
    document.body.append(first);
    first.move(longGame[60]);
    expect(saving(LARGE).moves).to.equal(61);
  });

  it('are not touched by reading a property, and nothing is heard of it', async () => {
    played({ start: PAIR });
    const before = stored();
    const game = saving({ start: PAIR });
    const heard = listen(game);
    expect(stateOf(game).moves + game.streak + game.snapshot.length).to.be.above(1);
    expect(stored()).to.eql(before);
    Object.assign(game, { seed: 'other', goal: 64 });
    await document.body.appendChild(game).updateComplete;
    await frame();
    expect(heard.types()).to.equal('');
  });

  it('tell the player once, quietly, when they stop working, and keep the best score', async () => {
    const game = await open({ storage: null });
    const { directions } = playOut({ seed: 'hello' }, 60);
    const said = [];
    for (const direction of directions) {
      watchingWrites(refuse, () => game.move(direction));
      await game.updateComplete;
      said.push(spoken(game));
    }
    expect(said.filter((text) => text.includes('cannot be saved'))).to.eql([said[0]]);
    expect(part(game, 'note').textContent).to.include('cannot be saved');
    const { best } = game;
    game.newGame();
    await game.updateComplete;
    expect(part(game, 'note').textContent).not.to.include('cannot be saved');
    expect({ best: saving().best, isOver100: best > 100, warnings }).to.eql({
      best,
      isOver100: true,
      warnings: [],
    });
  });

  it('stay right when undo crosses the end of a page of moves', () => {
    const game = played(LARGE, longGame.slice(0, 1500));
    game.undo();
    expect(saving(LARGE).replay).to.equal(game.replay);
    ['up', 'right', 'down', 'left'].some(
      (direction) => direction !== longGame[1499] && game.move(direction),
    );
    expect(saving(LARGE)).to.include({ replay: game.replay, moves: 1500 });
  });

  it('stay whole when storage fills up at any write, and catch up once there is room', async () => {
    for (const room of [0, 1]) {
      const rival = await open({ storage: null, ...LARGE });
      const holder = played(LARGE, longGame.slice(0, 1600));
      watchingWrites(refuse, () => longGame.slice(0, 3000).forEach((move) => rival.move(move)));
      let writes = 0;
      watchingWrites(
        () => writes++ >= room && refuse(),
        () => rival.move(longGame[3000]),
      );
      const { moves, letters } = JSON.parse(localStorage[keysOf('save')[0]]);
      expect({ moves: rival.moves, replayEnd: `.${letters}.${moves}` }).to.eql({
        moves: 3001,
        replayEnd: /\.[^.]+\.\d+$/.exec(holder.replay)[0],
      });
      expect(saving(LARGE).replay, 'the page keeps what storage lacks').to.equal(rival.replay);
      rival.move(longGame[3001]);
      expect(saving(LARGE).replay).to.equal(rival.replay);
      rival.remove();
      localStorage.clear();
    }
  });

  const withField = (fields) => (text) => JSON.stringify({ ...JSON.parse(text), ...fields });
  const damages = {
    'cut short': (text) => text.slice(0, -9),
    empty: () => '',
    null: () => 'null',
    'a list': () => '[1]',
    'a wrong type': withField({ moves: '1' }),
    'a negative count': withField({ undosUsed: -1 }),
    'a huge count': withField({ moves: 1e15 }),
    'an impossible move': withField({ letters: 'A' }),
    'another seed': withField({ seed: 'other' }),
    'missing moves': withField({ moves: 1501 }),
  };
  for (const [name, damage] of Object.entries(damages)) {
    it(`that are damaged (${name}) give one warning and a fresh game, and keep best`, async () => {
      played({ start: PAIR });
      const [key] = keysOf('save');
      localStorage.setItem(key, damage(localStorage.getItem(key)));
      const game = await open({ storage: null, start: PAIR });
      expect(saving({ start: PAIR })).to.include({ moves: 0, best: 4 });
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include('damaged');
      game.move('down');
      expect(saving({ start: PAIR }).moves).to.equal(1);
    });
  }

  it('outlive a damaged best score', () => {
    played({ start: PAIR });
    for (const text of ['NaN', '-5', '1e999', '{}']) {
      const [key] = keysOf('best2');
      localStorage.removeItem(key);
      localStorage.setItem(key.replace(/[^:]+$/, text), '1');
      localStorage.setItem(key.replace('best2', 'best').replace(/:[^:]+$/, ''), text);
      expect(saving({ start: PAIR })).to.include({ moves: 1, best: 4 });
    }
  });

  it('of a newer format are left untouched, by play and by the limit of 20', () => {
    const running = played({ start: PAIR });
    const [key] = keysOf('save');
    localStorage.setItem(key, '{"version":3}');
    running.move('down');
    const game = played({ start: PAIR });
    game.newGame();
    for (let seed = 0; seed < 25; seed++) played({ start: ABOUT_TO_LOSE, seed });
    expect(localStorage.getItem(key)).to.equal('{"version":3}');
  });

  for (const [format, samples] of Object.entries(fixtures)) {
    for (const { name, attributes, storage, state } of samples) {
      it(`from format ${format} open whole: ${name}`, async () => {
        Object.assign(localStorage, storage);
        const opened = () => create({ seed: null, storage: null, ...attributes });
        const game = opened();
        expect(game).to.deep.include(state);
        expect(readReplay(game.replay).moves).to.have.length(state.moves);

        await document.body.appendChild(game).updateComplete;
        expect(keysOf('').filter((key) => /:(save|moves|best):/.test(key))).to.eql([]);
        expect(opened(), 'the converted save is whole').to.deep.include(state);
        expect(warnings).to.eql([]);
      });
    }
  }
});

describe("the player's sound choice", () => {
  const loaded = async (sound) => (await open({ storage: null, sound })).sound;

  it('wins at the next load, unless the attribute says off', async () => {
    const game = await open({ storage: null, sound: '' });
    await click(button(game, 'Sound'));
    expect({
      sound: game.sound,
      pressed: button(game, 'Sound').getAttribute('aria-pressed'),
    }).to.eql({ sound: false, pressed: 'false' });
    expect({ withAttribute: await loaded(''), withoutAttribute: await loaded(null) }).to.eql({
      withAttribute: false,
      withoutAttribute: false,
    });
    await click(button(game, 'Sound'));
    expect({
      withAttribute: await loaded(''),
      withoutAttribute: await loaded(null),
      withOff: await loaded('off'),
    }).to.eql({ withAttribute: true, withoutAttribute: true, withOff: false });
  });

  it('gives way when the host sets the property later', async () => {
    const game = await open({ storage: null, sound: '' });
    await click(button(game, 'Sound'));
    game.setAttribute('sound', '');
    expect(game.sound).to.equal(false);
    game.sound = true;
    expect(game.sound).to.equal(true);
  });
});
