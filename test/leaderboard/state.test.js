// A score table's state, taken through orders of events that are hard to arrange in a browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newGame, toReplay } from '../../dist/esm/engine/index.js';
import { nextState } from '../../dist/esm/extras/scores/next-state.js';
import { INITIAL_STATE, offeredGame } from '../../dist/esm/extras/scores/state.js';
import { statusOf } from '../../dist/esm/extras/scores/status.js';
import { tokenOf } from '../tooling/leaderboard.js';
import { assertFields } from './fields.js';
import { at, guests, NOW, playerNamed, RULES, tableWith } from './situations.js';

const DOWN = { ok: false, isFinal: false };
const refusal = (reason) => ({ ok: false, reason, isFinal: true });
const ann = playerNamed('Ann');
const account = playerNamed('Ann', { accountId: 'a' });
const entry = { day: '', score: 500, replay: 'waiting', playedAt: NOW };
const row = (score, name = 'Ann') => ({ id: 1, rank: 1, name, score, isYou: true });

/** A table on an open page. Events are applied at once, and requests wait for `answer`. */
class Page {
  state = INITIAL_STATE;
  sent = [];

  constructor(players, setup) {
    this.setup = { ...RULES, seed: null, timezone: null, ...setup };
    this.do({ type: 'stored', players });
    this.play('options', 0, { isEnded: false });
  }

  do(...events) {
    this.state = events.reduce(nextState, this.state);
    return this;
  }

  play(cause, score, changes) {
    const game = { seed: 'x', day: '', score, replay: `game-${score}`, playedAt: NOW, isOwn: true };
    return this.do({
      type: 'played',
      cause,
      board: { ...game, setup: this.setup, isEnded: true, ...changes },
    });
  }

  newGame() {
    return this.play('restart', 0, { isEnded: false });
  }

  /** Answers requests until none is left. `reply` is a table's changes, or a function of the request. */
  answer(reply) {
    for (let count = 0; this.state.requests.length; count++) {
      assert.ok(count < 10, 'the requests come to an end');
      const [request] = this.state.requests;
      const given = typeof reply === 'function' ? reply(request) : reply;
      const answer = given?.ok === false ? given : tableWith(given);
      if (request.kind === 'send' && answer.ok) this.sent.push(request);
      this.do(
        { type: 'requested' },
        { type: 'answered', request, answer, now: NOW, newToken: tokenOf('account') },
      );
    }
    return this;
  }

  read(reply) {
    return this.do({ type: 'seen' }, { type: 'refresh' }).answer(reply);
  }

  join(name, email = '') {
    return this.do(
      { type: 'add', place: 'message' },
      { type: 'typed', draft: { name, email } },
      { type: 'save', newToken: tokenOf(name) },
    );
  }

  get scoresSent() {
    return this.sent.map(({ name, entry }) => `${name} ${entry.score}`);
  }
}

test('a game is sent once, whether it ends, is given up, or both', () => {
  const page = new Page(guests(ann)).read();
  page.play('move', 100).answer().newGame().answer();
  page.play('move', 200, { isEnded: false }).newGame().answer();
  assert.deepEqual(page.scoresSent, ['Ann 100', 'Ann 200']);
});

test('a game that was only found on the board is offered, and New game does not send it', () => {
  for (const cause of ['restore', 'sync', 'load', 'options', 'day']) {
    const page = new Page(guests(ann)).read().play('move', 4, { isEnded: false });
    page.play(cause, 100).answer().newGame().answer();
    assert.deepEqual(page.scoresSent, [], cause);
    assert.equal(offeredGame(page.state).score, 100, cause);
  }
});

test('a game goes to the account that is signed in, and not to the one that was stored', () => {
  const page = new Page({ all: [account], accountId: 'a' });
  page.play('move', 100).answer({ accountId: 'b', you: row(4, 'Bob') });
  assert.deepEqual(page.scoresSent, ['Bob 100']);
});

test("an account's waiting game is sent only when that account is back", () => {
  const page = new Page({ all: [{ ...account, outbox: [entry] }], accountId: 'a' });
  page.read({ accountId: 'b', you: row(4, 'Bob') }).read();
  assert.deepEqual(page.scoresSent, []);
  assert.deepEqual(page.read({ accountId: 'a' }).scoresSent, ['Ann 500']);
});

test("an account's worse game is not offered to the next user", () => {
  const page = new Page({ all: [account], accountId: 'a' });
  const signedIn = { accountId: 'a', you: row(900) };
  page.read(signedIn).play('move', 100).answer(signedIn).read({ accountId: 'b' });
  assert.equal(offeredGame(page.state), undefined);
});

test("a guest's waiting game is not sent while somebody is signed in", () => {
  const page = new Page(guests({ ...ann, outbox: [entry] })).read({ accountId: 'b' });
  assert.deepEqual(page.scoresSent, []);
  assert.deepEqual(page.read().scoresSent, ['Ann 500']);
});

test('a user who joins while the server is down gets the row for their account', () => {
  const page = new Page(guests()).play('move', 100).answer(DOWN).join('Ann').answer(DOWN);
  assert.equal(statusOf(page.state).key, 'scoreWaiting');
  assert.deepEqual(page.read({ accountId: 'a' }).scoresSent, ['Ann 100']);
});

test('a record of format 1 goes only to the account whose name it has', () => {
  const stored = { ...ann, isUnconfirmed: true, accountName: 'ann', outbox: [entry] };
  const page = new Page(guests(stored)).read({ signIn: 'https://example.com/' });
  assert.deepEqual(page.read({ accountId: 'b', account: 'bob' }).scoresSent, []);
  assert.deepEqual(page.read({ accountId: 'a', account: 'ann' }).scoresSent, ['Ann 500']);
});

test('the waiting game of a guest who has left the computer is still sent as theirs', () => {
  const page = new Page(guests(ann)).read().play('move', 100).answer(DOWN);
  page.do({ type: 'someone-else' }).answer(DOWN).read();
  assert.deepEqual(page.scoresSent, ['Ann 100']);
  assert.equal(page.state.table.you, null);
});

test("a row's earlier game is sent again, even if the answer to deleting the row is lost", () => {
  const table = { seed: 'x', you: { ...row(40), replay: 'earlier' } };
  const page = new Page(guests(ann), { seed: 'x' }).read(table).play('move', 100).answer(table);
  page.do({ type: 'disown' }, { type: 'typed', draft: { name: 'Bob' } });
  page
    .do({ type: 'save', newToken: tokenOf('Bob') })
    .answer(DOWN)
    .read({ seed: 'x' });
  assert.deepEqual(page.scoresSent, ['Ann 100', 'Bob 100', 'Ann 40']);
});

test('in a week of daily games, a row is deleted only if the server still takes its earlier game', () => {
  function requestsAfterDisowning(earlierDay) {
    const replay = toReplay(newGame({ seed: earlierDay }));
    const table = { seed: 'daily', you: { ...row(40), replay } };
    const page = new Page(guests(ann), { seed: 'daily' }).read(table);
    page.play('move', 100, { seed: '2026-03-18', day: '2026-03-18' }).answer(table);
    page.do({ type: 'disown' }, { type: 'typed', draft: { name: 'Bob' } });
    page.do({ type: 'save', newToken: tokenOf('Bob') });
    return page.state.requests.map(({ kind }) => kind);
  }
  assert.deepEqual(requestsAfterDisowning('2026-03-17'), ['retract', 'read']);
  assert.deepEqual(requestsAfterDisowning('2026-03-16'), ['read']);
});

test('disowning a game takes nothing from a row that an earlier game with the same moves holds', () => {
  const page = new Page(guests(ann), { seed: 'x' }).read({ seed: 'x' });
  page.play('move', 100).answer({ seed: 'x' }).newGame();
  page.read({ seed: 'x', you: row(100) }).play('move', 100, { playedAt: NOW + 1 });
  page.do({ type: 'disown' }, { type: 'typed', draft: { name: 'Bob' } });
  page.do({ type: 'save', newToken: tokenOf('Bob') });
  assert.deepEqual(
    page.state.requests.map(({ kind }) => kind),
    ['read'],
  );
});

test('a worse game does not push out a better one that waits', () => {
  const page = new Page(guests(ann)).read(DOWN);
  page.play('move', 200).answer(DOWN).newGame().play('move', 100).answer(DOWN).read();
  assert.deepEqual(page.scoresSent, ['Ann 200', 'Ann 100']);
});

test("last week's better game, which comes too late, does not push out this week's", () => {
  const old = { ...entry, playedAt: at('2026-03-15T12:00Z') };
  const page = new Page(guests({ ...ann, outbox: [old] }))
    .read(DOWN)
    .play('move', 100)
    .answer(DOWN);
  page.read(({ entry }) => (entry?.score === 500 ? refusal('too-late') : {}));
  assert.deepEqual(page.scoresSent, ['Ann 100']);
});

test('a game that ends after the contest has opened counts, although the last answer said closed', () => {
  const page = new Page(guests(ann)).read({ isOpen: false }).play('move', 100).answer();
  assert.deepEqual(page.scoresSent, ['Ann 100']);
});

test('a stored name that the server refuses leaves its game on offer', () => {
  const page = new Page(guests({ ...ann, outbox: [entry] }));
  page.read(({ kind }) => (kind === 'send' ? refusal('bad-name') : {}));
  assert.equal(statusOf(page.state).key, 'badName');
  assert.deepEqual(page.join('Al').answer().scoresSent, ['Al 500']);
});

test('an address goes with the first game of each period, and only to a table that asks for it', () => {
  const page = new Page(guests()).read({ contact: true }).play('move', 100);
  page.join('Ann', ' ann@example.com ').answer({ contact: true });
  page.play('move', 200).answer({ contact: true, you: row(100) });
  page.play('move', 300).answer({ contact: true });
  page.play('move', 400).answer({ contact: false });
  assert.deepEqual(Object.fromEntries(page.sent.map(({ entry, email }) => [entry.score, email])), {
    100: 'ann@example.com',
    200: undefined,
    300: 'ann@example.com',
    400: undefined,
  });
});

test('the form refuses a bad name or address at once, and stores nothing', () => {
  for (const [name, email, fault] of [
    ['  ', '', 'badName'],
    ['\u200b', '', 'badName'],
    ['x'.repeat(25), '', 'badName'],
    ['😀'.repeat(24), '', undefined],
    ['Ann', 'ann at example.com', 'badEmail'],
    ['Ann', `${'a'.repeat(243)}@example.com`, 'longEmail'],
    ['Ann', `${'a'.repeat(242)}@example.com`, undefined],
  ]) {
    const { state } = new Page(guests())
      .read({ contact: true })
      .play('move', 100)
      .join(name, email);
    assertFields(
      { fault: state.dialog?.fault, stored: state.players.all.length },
      { fault, stored: fault ? 0 : 1 },
    );
  }
});

test('a daily table follows its game to a day of the archive and back, and takes no game there', () => {
  const days = [];
  function reply({ day }) {
    days.push(day);
    return { seed: 'daily', day, first: day, last: day, isOpen: day === '2026-03-18' };
  }
  const on = (day, isEnded = false) => ({ seed: day, day, isEnded });
  const page = new Page(guests(ann), { seed: 'daily' }).play('restore', 0, on('2026-03-18'));
  page.read(reply).play('day', 0, on('2026-03-02')).answer(reply);
  assert.equal(page.state.table.day, '2026-03-02');
  page.play('move', 100, on('2026-03-02', true)).answer(reply);
  page.play('restart', 0, on('2026-03-18')).answer(reply);
  assert.deepEqual(days, ['2026-03-18', '2026-03-02', '2026-03-02', '2026-03-18']);
  assert.equal(offeredGame(page.state), undefined);
  assert.deepEqual(page.scoresSent, []);
});

test('each closed state is said as what it is, with its date', () => {
  const daily = { seed: 'daily', isOpen: false };
  for (const [table, key, date] of [
    [{ isOpen: false, opens: '2026-04-01' }, 'tableOpens', '2026-04-01'],
    [{ isOpen: false, closes: '2026-03-17' }, 'tableEnded', '2026-03-17'],
    [{ ...daily, day: '2026-03-02' }, 'dayClosed', '2026-03-02'],
    [{ ...daily, day: '2026-03-02', opens: '2026-03-10' }, 'tableBegan', '2026-03-10'],
    [{ ...daily, day: '2026-03-19' }, 'tableOpens', '2026-03-19'],
  ]) {
    const page = new Page(guests(), { seed: table.seed ?? null }).read(table);
    assert.deepEqual(statusOf(page.state), { key, date });
  }
});

test('Cancel forgets a typed e-mail address, which the next person must not see', () => {
  const page = new Page(guests(ann), {}).read({ contact: true });
  page.do({ type: 'typed', draft: { name: 'Bob', email: 'bob@example.com' } }, { type: 'cancel' });
  assert.equal(page.state.draft.email, '');
});
