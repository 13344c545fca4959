import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toSnapshot } from '../../dist/esm/engine/snapshot.js';
import { DIRECTIONS } from '../../dist/esm/engine/index.js';
import { chance } from '../tooling/games.js';
import { movesOf, playOn, Site } from './site.js';
import { rounds } from '../tooling/sample.js';

const ROUNDS = rounds(3000);
const RULES = { rows: 3, columns: 3, goal: 32 };
const PAUSE = Symbol('pause');

/**
 * A tab whose script can be stopped before any one storage call. It has no thread of its own, so
 * each step runs it again from the start, with the answers that it got so far.
 */
function createTab(site, attributes, script, random) {
  const answers = [];
  const real = site.store(() => random.below(8) > 0);
  const started = site.time;

  function step() {
    let calls = 0;
    let mayCall = true;
    const call = (name) => (key, value) => {
      if (calls === answers.length) {
        if (!mayCall) throw PAUSE;
        mayCall = false;
        answers.push(real[name](key, value));
      }
      return answers[calls++];
    };
    const store = Object.fromEntries(
      ['read', 'write', 'remove', 'keys'].map((name) => [name, call(name)]),
    );
    const own = Object.assign(new Site(), { time: started });
    const match = own.create(attributes, own.page(store));
    try {
      match.start();
      for (const [wait, action] of script) {
        own.time += wait;
        action(match);
      }
    } catch (error) {
      if (error === PAUSE) return false;
      throw error;
    }
    assert.deepEqual(own.warnings, []);
    return true;
  }
  return { step };
}

test(`${ROUNDS} interleavings of single storage calls leave one whole game, and a best that never fell`, () => {
  const random = chance(9);
  const actions = [
    ...[...DIRECTIONS, ...DIRECTIONS].map((direction) => (match) => match.move(direction)),
    (match) => match.undo(),
    (match) => match.newGame(),
    (match) => match.sync(),
  ];
  const counts = { steps: 0, raised: 0, replaced: 0 };

  for (let round = 0; round < ROUNDS; round++) {
    const site = new Site();
    const attributes = { ...RULES, seed: random.pick([null, `seed-${round}`]) };
    playOn(site.open(attributes), 1 + random.below(6));
    const look = () => {
      const match = site.create(attributes);
      return { best: match.best, snapshot: toSnapshot(match.game) };
    };

    const script = () =>
      Array.from({ length: 3 }, () => [random.below(5) - 1, random.pick(actions)]);
    let tabs = Array.from({ length: 2 + random.below(2) }, () =>
      createTab(site, attributes, script(), random),
    );
    let before = look();
    while (tabs.length) {
      const tab = random.pick(tabs);
      const stored = new Map(site.items);
      // A tab may also be closed between any two calls.
      if (tab.step() || !random.below(150)) tabs = tabs.filter((other) => other !== tab);
      counts.steps++;
      const isSame =
        stored.size === site.items.size &&
        [...stored].every(([key, value]) => site.items.get(key) === value);
      if (isSame) continue;

      const reader = Object.assign(new Site(), { items: new Map(site.items) });
      const match = reader.open(attributes);
      const [key] = site.keys('save2:');
      const { seed, moves } = JSON.parse(site.items.get(key));
      assert.deepEqual(
        { warnings: reader.warnings, seed: match.game.seed, moves: movesOf(match) },
        { warnings: [], seed, moves },
        `round ${round}`,
      );
      const after = look();
      assert.ok(after.best >= before.best, `round ${round}: ${before.best} fell to ${after.best}`);
      counts.raised += after.best > before.best;
      counts.replaced += after.snapshot !== before.snapshot;
      before = after;
    }
  }
  assert.ok(counts.raised > ROUNDS / 2 && counts.replaced > 2 * ROUNDS, JSON.stringify(counts));
});

test('a write that was overtaken is made again, so the game played last is the one that stays', () => {
  const site = new Site();
  const [slow, fast] = [site.open({ seed: 'a' }), site.open({ seed: 'a' })];
  playOn(slow, 3);
  const [key] = site.keys('save2:');
  const late = site.items.get(key);
  site.time += 50;
  playOn(fast, 5);
  site.items.set(key, late);
  fast.sync();
  slow.sync();
  assert.deepEqual([fast, slow, site.open({ seed: 'a' })].map(movesOf), [8, 8, 8]);
});

test('a tab that heard nothing plays on from the stored game, with its limits', () => {
  const site = new Site();
  const attributes = { seed: 'a', undos: 1, restarts: 1 };
  const [frozen, awake] = [site.open(attributes), site.open(attributes)];
  awake.newGame();
  playOn(awake, 10).undo();
  assert.equal(frozen.newGame(), false);
  assert.equal(frozen.heard(), 'score statechange:sync');
  assert.deepEqual(
    { moves: movesOf(playOn(frozen, 1)), canUndo: frozen.canUndo },
    { moves: 10, canUndo: false },
  );
});

test('an idle tab follows moves, undos and revives, and plays again only the last page of them', () => {
  const site = new Site();
  const attributes = { seed: 'a', rows: 5, columns: 5, goal: 131072 };
  const [playing, idle] = [site.open(attributes), site.open(attributes)];
  const { below } = chance(3);
  let revives = 0;
  while (revives < 3) {
    const { pages } = idle.game.log;
    revives += playing.status === 'lost';
    if (playing.status === 'lost' || !below(9)) playing.undo();
    else playOn(playing, 1);
    idle.sync();
    assert.equal(toSnapshot(idle.game), toSnapshot(playing.game));
    if (pages.length > 1) assert.equal(idle.game.log.pages[0], pages[0]);
  }
  assert.ok(idle.game.log.pages.length > 1, `${movesOf(idle)} moves`);
});

test('a tab that heard nothing gives up no game that it has not shown, and no count to a replay', () => {
  const site = new Site();
  const [restarting, loading, awake] = [1, 2, 3].map(() => site.open({ seed: 'a' }));
  playOn(awake, 60).undo();
  assert.deepEqual(
    { didRestart: restarting.newGame(), moves: movesOf(restarting) },
    { didRestart: false, moves: 59 },
  );
  assert.deepEqual(
    { didLoad: loading.load('1.4.4.2048.50..YQ..0').ok, undosUsed: loading.game.undosUsed },
    { didLoad: true, undosUsed: 1 },
  );
});
