// Tests of what docs/protocol.md promises. They run against the Node server and against WordPress.
//
// `open(t, settings, { sends, reads })` makes a new table with the server's clock at NOON. A rate
// limit that is left out is too high to matter, and null is the product's default. It gives a
// client of the table (see `clientOf`) with these further methods:
//   setTime(time)   sets the server's clock
//   change(dates)   gives the table other dates
//   remove(name)    removes the rows with this name, as the owner does
//   allow(name)     lets the removed player with this name back
//   emails()        lists the addresses that the owner can see
//   kill()          kills the server, and restart() starts it again
import assert from 'node:assert/strict';
import { DIRECTIONS, move, newGame, toReplay } from 'game-2048-element/engine';
import { ABOUT_TO_WIN, playOut } from '../tooling/games.js';
import { clientOf, DAY, lostGames, rankedGames, summary, tokenOf } from '../tooling/leaderboard.js';
import { assertFields } from './fields.js';
import { NAMES, UNSEEN } from './names.js';

const games = rankedGames(24).map(({ score, moves, replay }) => ({ score, moves, replay }));
const [best, good, poor] = games;
const DAILY = { seed: 'daily', timezone: 'UTC' };
const WEEKLY = { period: 'week', timezone: 'UTC' };

const replayOf = (options, limit) => toReplay(playOut({ seed: DAY, ...options }, limit).game);
const gameOf = (day) => ({ replay: lostGames(day).next().value.replay });

function assertRefused(answer, status, reason, message) {
  assertFields(answer, { status, ok: false, reason });
  assert.match(answer.message, message);
}

/** A long game on 8 x 8, where going round the four directions is enough to stay alive. */
function longReplay(seed, moves) {
  let game = newGame({ rows: 8, columns: 8, goal: 131072, seed });
  for (let turn = 0; game.position.moves < moves; turn++) {
    game = move(game, DIRECTIONS[turn % 4]) ?? game;
  }
  return toReplay(game);
}

/** Checks that player a's game is hidden from everyone else, by every way of asking. */
async function assertHidden(table, day, watchFrom) {
  const own = await table.read('a', day);
  assertFields(own, { isHidden: true, watchFrom });
  assertFields(own.you, { replay: good.replay, canWatch: true });
  assert.deepEqual(own.top, [own.you]);
  assert.deepEqual((await table.get('a', { row: own.you.id })).row, own.you);
  const hidden = { ...own.you, replay: null, canWatch: false, isYou: false };
  for (const other of ['b', null]) {
    assert.deepEqual((await table.read(other, day)).top, [hidden]);
    // Another `day` must not make the row count as one of a period that is over.
    assert.deepEqual((await table.get(other, { row: hidden.id, day: '2020-01-01' })).row, hidden);
  }
}

async function assertShown(table, day) {
  const answer = await table.read(null, day);
  assertFields(answer, { isHidden: false, watchFrom: null });
  assertFields(answer.top[0], { replay: good.replay, canWatch: true });
  assert.deepEqual((await table.get(null, { row: answer.top[0].id })).row, answer.top[0]);
}

export const cases = {
  async 'an answer tells the rules and the period, and must not be cached'(t, open) {
    const rules = { rows: 3, columns: 5, goal: 256, fours: 0.1 };
    const dates = { opens: '2026-03-10', closes: '2026-12-31', timezone: 'Europe/Paris' };
    const table = await open(t, { ...rules, seed: 'a', period: 'week', ...dates });
    const { headers, ...answer } = await table.read();
    assert.deepEqual(answer, {
      ...{ status: 200, ok: true, day: DAY, players: 0, top: [], you: null, isOpen: true },
      ...{ rules: { ...rules, start: null }, seed: 'a', ...dates },
      ...{ period: 'week', first: '2026-03-09', last: '2026-03-15' },
      ...{ today: DAY, next: null, contact: false, isRemoved: false },
      ...{ isHidden: true, watchFrom: '2027-01-01' },
    });
    assert.match(headers.get('cache-control'), /no-store/);
  },

  async 'a day picks the period that holds it'(t, open) {
    for (const [settings, day, first, last] of [
      [DAILY, '2026-01-01', '2026-01-01', '2026-01-01'],
      [WEEKLY, '2027-01-03', '2026-12-28', '2027-01-03'],
      [WEEKLY, '2027-01-04', '2027-01-04', '2027-01-10'],
      [{ period: 'month' }, '2028-02-10', '2028-02-01', '2028-02-29'],
      [{}, DAY, null, null],
    ]) {
      const answer = await (await open(t, settings)).read(null, day);
      assertFields(answer, { day, first, last, today: DAY });
    }
  },

  async 'a row belongs to a token, keeps its id, holds its best game, and takes its latest name'(
    t,
    open,
  ) {
    const { send, read } = await open(t, WEEKLY);
    const first = await send('a', { ...poor, name: 'Sam', score: 1e9 });
    assert.equal(first.score, poor.score, 'the server computes the score');
    const { id } = first.you;
    assert.ok(Number.isInteger(id));
    await send('b', { ...good, name: 'Sam' });
    assert.deepEqual(summary(await read()), [
      [1, 'Sam', good.score],
      [2, 'Sam', poor.score],
    ]);
    await send('a', best);
    const answer = await send('a', { ...poor, name: 'Alex' });
    assert.deepEqual(answer.you, {
      id,
      rank: 1,
      name: 'Alex',
      ...best,
      canWatch: true,
      isYou: true,
    });
    assertFields(answer, { players: 2, score: poor.score });
    assert.deepEqual((await read('c')).top[0], { ...answer.you, isYou: false });
  },

  async 'a game need not be finished, equal scores share a rank, and a row below the top has its own'(
    t,
    open,
  ) {
    const { send, read } = await open(t, {});
    for (const [index, game] of games.entries()) await send(`p${index}`, game);
    for (const seed of 'xy') await send(seed, { replay: replayOf({ seed }, 0) });
    const { top, players } = await read();
    assert.deepEqual(
      { rows: top.length, lastRank: top.at(-1).rank, players },
      { rows: 20, lastRank: 20, players: 26 },
    );
    for (const [player, rank] of Object.entries({ p20: 21, p23: 24, x: 25, y: 25 })) {
      assert.equal((await read(player)).you.rank, rank);
    }
  },

  async 'sends at once leave one row, with the best game, and a copy gets none'(t, open) {
    const { send, read } = await open(t, WEEKLY);
    const sent = [poor, best, good, best, ...games.slice(4, 12)];
    const answers = await Promise.all(sent.map((game) => send('a', game)));
    assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([200]));
    const answer = await read();
    assert.deepEqual(summary(answer), [[1, '', best.score]]);
    assert.equal(answer.players, 1);

    assertRefused(await send('b', { replay: ` ${best.replay}\n` }), 409, 'duplicate', /rank 1\./);
    const rivals = await Promise.all([...'cdef'].map((player) => send(player, games.at(-1))));
    assert.deepEqual(rivals.map(({ status }) => status).sort(), [200, 409, 409, 409]);
  },

  async 'a game counts once, for the day on which it arrives in the zone of the table'(t, open) {
    const table = await open(t, { period: 'week', timezone: 'Asia/Tokyo' });
    await table.setTime('2026-03-15T14:58Z');
    await table.send('a', good);
    await table.send('a', best);
    await table.setTime('2026-03-15T15:00Z');
    assert.equal((await table.send('a', best)).first, '2026-03-09', 'a retry');
    assertRefused(await table.send('a', good), 409, 'duplicate', /earlier period/);
    const answer = await table.send('a', poor);
    assert.equal(answer.first, '2026-03-16');
    assert.deepEqual(summary(answer), [[1, '', poor.score]]);
    assert.deepEqual(summary(await table.read('a', DAY)), [[1, '', best.score]]);
  },

  async "a daily game counts for its seed's date, today's or yesterday's"(t, open) {
    const { send, read } = await open(t, DAILY);
    assert.equal((await send('a', gameOf('2026-03-13'))).day, '2026-03-13');
    assertFields(await read(), { players: 0 });
    assertFields(await read(null, '2026-03-13'), { players: 1 });
    assertRefused(await send('a', gameOf('2026-03-12')), 422, 'bad-day', /closed/);
    assertRefused(await send('a', gameOf('2026-03-15')), 422, 'bad-day', /not begun in UTC/);
    assertRefused(await send('a', gameOf('easier')), 422, 'wrong-seed', /easier.*a date/);
    assertRefused(await send('a', { ...best, day: '2026-03-13' }), 422, 'wrong-seed', /03-13/);
  },

  async 'a table takes games from its first day to its last, and then shows how it ended'(t, open) {
    const table = await open(t, { ...WEEKLY, opens: '2026-03-15', closes: '2026-03-15' });
    assertRefused(await table.send('a', good), 422, 'closed', /opens on 2026-03-15/);
    await table.setTime('2026-03-15T23:50Z');
    assert.equal((await table.send('a', good)).isOpen, true);
    await table.setTime('2026-03-16T00:00Z');
    assertRefused(await table.send('a', best), 422, 'closed', /after 2026-03-15/);
    await table.send('a', { ...good, name: 'Sam' });
    const ended = await table.read();
    assert.equal(ended.isOpen, false);
    assert.deepEqual(summary(ended), [[1, 'Sam', good.score]]);

    await table.change({ closes: '2026-03-31' });
    assert.equal((await table.send('a', best)).status, 200);
    assert.equal((await table.read(null, '2026-03-15')).players, 1);
  },

  async 'a player can leave and come back, but not one whom the owner removed'(t, open) {
    const table = await open(t, WEEKLY);
    const { send, read, withdraw } = table;
    await send('a', { ...good, name: 'Rude' });
    await send('b', poor);
    assert.equal((await withdraw('c')).players, 2);
    assert.deepEqual(summary(await withdraw('a')), [[1, '', poor.score]]);
    assert.equal((await send('a', { ...good, name: 'Rude' })).players, 2);

    await table.remove('Rude');
    await withdraw('a');
    for (const game of [good, best]) assertRefused(await send('a', game), 403, 'removed', /owner/);
    assertRefused(
      await send('new token', good, { 'player-token': 'n'.repeat(32) }),
      409,
      'duplicate',
      /Another/,
    );
    const { you, players } = await read('b');
    assert.deepEqual({ rank: you.rank, players }, { rank: 1, players: 1 });
  },

  async 'a removed player stays out in later periods, until the owner lets them back'(t, open) {
    const table = await open(t, WEEKLY);
    const elsewhere = await open(t, WEEKLY);
    await table.send('a', { ...good, name: 'Troll' });
    await table.remove('Troll');
    await table.setTime('2026-03-25T12:00Z');
    assertRefused(await table.send('a', best), 403, 'removed', /owner/);
    assertRefused(await table.send('a', { name: 'Troll' }), 403, 'removed', /owner/);
    assertFields(await table.read('a'), { isRemoved: true, you: null, players: 0 });
    assertFields(await table.read('b'), { isRemoved: false });
    assertFields(await elsewhere.send('a', best), { isRemoved: false, players: 1 });

    await table.allow('Troll');
    assertFields(await table.send('a', best), { isRemoved: false, players: 1 });
  },

  async 'POST with _method=DELETE deletes a row, and a GET with it does not'(t, open) {
    const table = await open(t, DAILY);
    const yesterday = '2026-03-13';
    await table.send('a', good);
    await table.send('a', gameOf(yesterday));
    const request = { method: 'POST', headers: { 'player-token': tokenOf('a') } };
    const answer = await table.call(request, { _method: 'DELETE', day: yesterday });
    assertFields(answer, { status: 200, day: yesterday, players: 0, you: null });
    await table.get('a', { _method: 'DELETE' });
    assertFields(await table.read('a'), { players: 1, isRemoved: false });
  },

  async 'a name can be changed without a game, also in a period that is over'(t, open) {
    const table = await open(t, WEEKLY);
    const { you } = await table.send('a', { ...good, name: 'Sam' });
    assert.deepEqual((await table.send('a', { name: ' Alex ' })).you, { ...you, name: 'Alex' });
    assert.equal((await table.send('a', {})).you.name, 'Alex');
    assertRefused(await table.send('a', { name: 'n'.repeat(25) }), 422, 'bad-name', /24/);
    assertRefused(await table.send('b', { name: 'Eve' }), 404, 'no-row', /no row/);
    await table.setTime('2026-03-25T12:00Z');
    assertRefused(await table.send('a', { name: 'Kim' }), 404, 'no-row', /no row/);
    assert.deepEqual((await table.send('a', { name: '', day: DAY })).you, { ...you, name: '' });
  },

  async 'a game counts for the period in which it was played'(t, open) {
    const table = await open(t, { ...WEEKLY, opens: '2026-03-12' });
    const hours = (count) => ({ age: count * 3600 });
    assertFields(await table.send('a', { ...good, ...hours(48) }), {
      first: '2026-03-09',
      players: 1,
    });
    assertRefused(await table.send('b', { ...poor, ...hours(72) }), 422, 'closed', /2026-03-12/);
    assertRefused(await table.send('b', { ...poor, age: 1e18 }), 422, 'closed', /2026-03-12/);

    await table.setTime('2026-03-16T01:00Z');
    assertRefused(await table.send('b', { ...poor, ...hours(2) }), 422, 'too-late', /2026-03-15/);
    const retry = await table.send('a', { ...good, ...hours(85) });
    assertFields(retry, { status: 200, first: '2026-03-09', players: 1 });
    assertFields(await table.send('b', { ...poor, age: 60 }), { first: '2026-03-16', players: 1 });
  },

  async 'a daily game counts for its date, whatever its age'(t, open) {
    const { send } = await open(t, DAILY);
    assertFields(await send('a', { ...good, age: 1e6 }), { day: DAY, players: 1 });
  },

  async 'in a table with a seed, identical games share a rank'(t, open) {
    for (const settings of [DAILY, { ...WEEKLY, seed: DAY }]) {
      const { send, read } = await open(t, settings);
      await Promise.all([...'abc'].map((player) => send(player, good)));
      await send('a', good);
      assert.deepEqual(summary(await read()), Array(3).fill([1, '', good.score]));
    }
  },

  async 'with a fixed seed, the same moves in a new period are a new game'(t, open) {
    const table = await open(t, { ...WEEKLY, seed: DAY });
    await table.send('a', good);
    await table.setTime('2026-03-16T01:00Z');
    const retry = await table.send('a', { ...good, age: 37 * 3600 });
    assertFields(retry, { first: '2026-03-09', players: 1 });
    assertFields(await table.read(), { first: '2026-03-16', players: 0 });
    assertFields(await table.send('a', good), { first: '2026-03-16', players: 1 });
  },

  async "a day's games are hidden for as long as a game of that day is taken"(t, open) {
    const table = await open(t, { seed: 'daily', timezone: 'Asia/Tokyo' });
    await table.send('a', good);
    await assertHidden(table, DAY, '2026-03-16');
    await table.setTime('2026-03-15T14:50Z');
    await assertHidden(table, DAY, '2026-03-16');
    await table.setTime('2026-03-15T15:00Z');
    await assertShown(table, DAY);
    assertRefused(await table.send('b', good), 422, 'bad-day', /closed/);
  },

  async 'a week of daily games is hidden until its last game is in, or the table closes'(t, open) {
    const table = await open(t, { ...DAILY, period: 'week' });
    await table.send('a', good);
    await table.setTime('2026-03-16T12:00Z');
    await assertHidden(table, DAY, '2026-03-17');
    await table.change({ closes: '2026-03-15' });
    await assertShown(table, DAY);
  },

  async "with a fixed seed, every period's games are hidden until the table closes"(t, open) {
    const table = await open(t, { ...WEEKLY, seed: DAY });
    await table.send('a', good);
    await table.setTime('2026-03-31T23:50Z');
    await assertHidden(table, DAY, null);
    await table.change({ closes: '2026-03-31' });
    await assertHidden(table, DAY, '2026-04-01');
    await table.setTime('2026-04-01T00:00Z');
    await assertShown(table, DAY);
  },

  async 'a table without a seed hides nothing, and gives no row of another table'(t, open) {
    const [table, other] = [await open(t, WEEKLY), await open(t, WEEKLY)];
    const { you } = await table.send('a', good);
    await assertShown(table, DAY);
    assertRefused(await other.get('a', { row: you.id }), 404, 'not-found', /no such row/);
    for (const row of [you.id + 1000, `${you.id}x`, '-1', '']) {
      assertRefused(await table.get('a', { row }), 404, 'not-found', /no such row/);
    }
  },

  async 'the whole table can be read in pages, with ties in the order of their arrival'(t, open) {
    const { send, get } = await open(t, { seed: DAY });
    // The first row is the last to reach the tied score. The tie runs over the end of the first page.
    const [leaders, tied, others] = [games.slice(0, 15), games[15], games.slice(16)];
    await send('late', { ...others[0], name: 'late' });
    const expected = [];
    const sent = [...leaders, ...Array(16).fill(tied), ...others];
    for (const [index, game] of sent.entries()) {
      await send(`p${index}`, { ...game, name: `p${index}` });
      const rank = 1 + sent.indexOf(game) + (others.includes(game) ? 1 : 0);
      expected.push([rank, `p${index}`, game.score]);
    }
    await send('late', { ...tied, name: 'late' });
    expected.splice(31, 0, [16, 'late', tied.score]);

    const first = await get('late', {});
    assert.deepEqual(summary(first), expected.slice(0, 20));
    const second = await get('late', { after: first.next });
    assert.deepEqual(summary(second), expected.slice(20));
    assertFields(second, { players: 40, next: null, you: first.you });
    assert.deepEqual(
      second.top.filter(({ replay }) => replay),
      [first.you],
    );

    // A new leader moves every rank, but no row is given twice.
    await send('new', best);
    const moved = expected.slice(20).map(([rank, ...rest]) => [rank + 1, ...rest]);
    assert.deepEqual(summary(await get(null, { after: first.next })), moved);
    assertRefused(await get(null, { after: 'page 2' }), 422, 'bad-cursor', /next/);
  },

  async 'an answer stays under 100 KB, and a long game is fetched by its row'(t, open) {
    const table = await open(t, { rows: 8, columns: 8, goal: 131072 });
    const short = longReplay('short', 50);
    const replays = { short };
    for (let player = 0; player < 16; player++)
      replays[`p${player}`] = longReplay(`${player}`, 20_000);
    for (const [name, replay] of Object.entries(replays)) await table.send(name, { name, replay });

    const last = (await table.read()).top.at(-2).name;
    const response = await fetch(table.address, { headers: { 'player-token': tokenOf(last) } });
    const text = await response.text();
    assert.ok(Buffer.byteLength(text) < 100_000, `${text.length} bytes`);
    const { top, you } = JSON.parse(text);
    assert.equal(you.replay, replays[last]);
    assert.equal(top.at(-1).replay, short);
    const left = top.filter(({ replay }) => replay === null);
    assert.ok(left.length > 0 && top.every(({ canWatch }) => canWatch));
    for (const row of left) {
      assertFields((await table.get(null, { row: row.id })).row, {
        rank: row.rank,
        replay: replays[row.name],
      });
    }
  },

  async 'an e-mail address is seen only by the owner, and is deleted with its row'(t, open) {
    const table = await open(t, { ...WEEKLY, contact: true });
    const email = "o'hara+2048@private.example";
    const joined = await table.send('a', { ...poor, email: ` ${email}\n` });
    assert.equal(joined.contact, true);
    const answers = [
      joined,
      await table.send('a', good),
      await table.send('a', { name: 'Sam' }),
      await table.read('a'),
      await table.get('a', { row: joined.you.id }),
    ];
    assert.doesNotMatch(JSON.stringify(answers), /private/);
    assert.deepEqual(await table.emails(), [email]);

    await table.send('a', { email: 'zoë@private.example' });
    assert.deepEqual(await table.emails(), ['zoë@private.example']);
    assert.equal((await table.send('a', { email: '' })).you.name, 'Sam');
    assert.deepEqual(await table.emails(), []);

    await table.send('a', { ...poor, email });
    await table.send('b', { ...best, name: 'Spammer', email: 'b@private.example' });
    await table.remove('Spammer');
    assert.deepEqual(await table.emails(), [email]);
    await table.withdraw('a');
    assert.deepEqual(await table.emails(), []);
  },

  async 'a bad address is refused with its cause, and a table without contact stores none'(
    t,
    open,
  ) {
    const table = await open(t, { contact: true });
    const longest = `${'a'.repeat(238)}@private.example`;
    for (const [email, cause] of [
      [`a${longest}`, /254 characters/],
      ['private', /not an e-mail address/],
      ['sam@private', /not an e-mail address/],
      ['sam lee@private.example', /not an e-mail address/],
      ['sam@private.example\r\nBcc: eve', /not an e-mail address/],
      [['sam@private.example'], /not an e-mail address/],
    ]) {
      const answer = await table.send('a', { ...good, email });
      assertRefused(answer, 422, 'bad-email', cause);
      assert.doesNotMatch(answer.message, /private/);
    }
    assert.equal((await table.read()).players, 0);
    await table.send('a', { ...good, email: longest });
    assert.deepEqual(await table.emails(), [longest]);

    const plain = await open(t, {});
    assert.equal((await plain.send('a', { ...good, email: 'sam@private.example' })).players, 1);
    assert.deepEqual(await plain.emails(), []);
  },

  async 'a class of 30 behind one address meets no default rate limit'(t, open) {
    const { send, read } = await open(t, { seed: DAY }, { sends: null, reads: null });
    const pupils = Array.from({ length: 30 }, async (_, index) => {
      const name = `pupil${index}`;
      const answers = [await read(name)];
      for (const body of [poor, games[index % 2], { name }]) answers.push(await send(name, body));
      return answers.map(({ status }) => status);
    });
    assert.deepEqual(new Set((await Promise.all(pupils)).flat()), new Set([200]));
    assert.equal((await read()).players, 30);
  },

  async 'a name is cleaned of what cannot be seen, and keeps its spelling'(t, open) {
    const { send } = await open(t, {});
    for (const [typed, name] of NAMES) {
      const answer = await send('a', { ...best, name: typed });
      assert.equal(answer.you?.name, name, `${JSON.stringify(typed)} ${answer.message}`);
    }
    for (const name of UNSEEN) {
      assertRefused(await send('a', { ...best, name }), 422, 'bad-name', /no visible/);
    }
  },

  async 'every refusal names its cause, and stores nothing'(t, open) {
    const { send, read, call, withdraw } = await open(t, { seed: DAY });
    const sendWith = (fields) => send('a', { ...best, ...fields });
    const stuck = replayOf({}, 0).replace(/\.0$/, `${'A'.repeat(100)}.300`);
    for (const [asked, ...refusal] of [
      [sendWith({ replay: replayOf({ start: ABOUT_TO_WIN }) }), 422, 'wrong-rules', /start/],
      [sendWith({ replay: replayOf({ fours: 0.1 }) }), 422, 'wrong-rules', /fours 0\.1, but 0\.5/],
      [sendWith({ replay: replayOf({ seed: 'easier' }) }), 422, 'wrong-seed', /easier/],
      [sendWith({ replay: stuck }), 422, 'illegal-move', /\(up\) moves no tile/],
      [sendWith({ replay: best.replay.slice(0, -9) }), 422, 'malformed', /cut short/],
      [sendWith({ replay: `2${best.replay.slice(1)}` }), 422, 'unknown-version', /format 2/],
      [sendWith({ replay: 7 }), 422, 'malformed', /string/],
      [sendWith({ replay: 'A'.repeat(70_000) }), 413, 'too-large', /65536 bytes/],
      [sendWith({ day: '2026-02-30' }), 422, 'bad-day', /such as 2026-03-14/],
      [sendWith({ name: 'n'.repeat(25) }), 422, 'bad-name', /24 characters/],
      [sendWith({ name: ['Sam'] }), 422, 'bad-name', /must be text/],
      [sendWith({ age: -1 }), 422, 'bad-age', /seconds/],
      [sendWith({ age: '60' }), 422, 'bad-age', /seconds/],
      [send(null, best), 400, 'bad-token', /player-token/],
      [send(null, best, { 'player-token': 'short' }), 400, 'bad-token', /32 to 128/],
      [withdraw(null), 400, 'bad-token', /player-token/],
      ...['{', 'null', '[]'].map((body) => [send('a', body), 400, 'bad-body', /JSON object/]),
      [send('a', best, { 'content-type': 'text/plain' }), 415, 'bad-body', /application\/json/],
      [send('a', best, { 'content-encoding': 'gzip' }), 415, 'bad-request', /encoding/],
      [read(null, 'today'), 422, 'bad-day', /must be a date/],
      [call({ method: 'PUT' }), 405, 'bad-method', /GET, HEAD, POST, DELETE/],
    ]) {
      assertRefused(await asked, ...refusal);
    }
    assert.equal((await call({ method: 'PUT' })).headers.get('allow'), 'GET, HEAD, POST, DELETE');
    assert.equal((await read()).players, 0);
  },

  async 'a visitor can neither make a table nor change its rules'(t, open) {
    const { address, send } = await open(t, {});
    const other = clientOf(address.replace(/[\da-z]+$/, '0123456789ab'));
    assertRefused(await other.send('a', best), 404, 'not-found', /no such table/);
    assertRefused(await other.read(), 404, 'not-found', /no such table/);
    const easier = { replay: replayOf({ rows: 5 }, 9), rows: 5, rules: { rows: 5 } };
    assertRefused(await send('a', easier), 422, 'wrong-rules', /rows 5, but 4/);
  },

  async 'too frequent requests are told how long to wait'(t, open) {
    const { send, read } = await open(t, {}, { sends: 2, reads: 2 });
    const answers = await Promise.all(
      games.slice(0, 5).map((game, index) => send(`p${index}`, game)),
    );
    assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 200, 429, 429, 429]);
    const refused = await send('b', good);
    const wait = Number(refused.headers.get('retry-after'));
    assertRefused(refused, 429, 'too-many-requests', new RegExp(`over 2 .* Wait ${wait} s`));
    assertFields(await read(), { status: 200, players: 2 });
    assertFields(await read(), { status: 200 });
    assertFields(await read(), { status: 429 });
  },

  async 'every acknowledged score outlasts a server that is killed while it writes'(t, open) {
    const table = await open(t, {});
    const supply = lostGames();
    const acknowledged = new Map();
    for (const round of [1, 2]) {
      const sendings = Array.from({ length: 30 }, async (_, index) => {
        const player = `${round}-${index}`;
        const answer = await table.send(player, supply.next().value).catch(() => null);
        if (answer?.ok) acknowledged.set(player, answer.score);
        if (acknowledged.size >= 8 * round) await table.kill();
      });
      await Promise.all(sendings);
      await table.restart();
    }
    assert.ok(acknowledged.size >= 16);
    for (const [player, score] of acknowledged) {
      assert.equal((await table.read(player)).you?.score, score);
    }
  },
};
