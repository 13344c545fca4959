// What docs/protocol.md promises. It runs against the Node server, and against WordPress.
//
// `open(t, settings, limits)` gives a client of a new table at NOON, which can also `setTime`,
// `change` its dates, `remove` a name as its owner, `kill` its server and `restart` it.
import assert from 'node:assert/strict';
import { toReplay } from 'game-2048-element/engine';
import { ABOUT_TO_WIN, playOut } from '../tooling/games.js';
import { clientOf, DAY, lostGames, rankedGames, summary } from '../tooling/leaderboard.js';
import { NAMES, UNSEEN } from './names.js';

const games = rankedGames(24).map(({ score, moves, replay }) => ({ score, moves, replay }));
const [best, good, poor] = games;
const DAILY = { seed: 'daily', timezone: 'UTC' };
const WEEKLY = { period: 'week', timezone: 'UTC' };

const replayOf = (options, limit) => toReplay(playOut({ seed: DAY, ...options }, limit).game);
const gameOf = (day) => ({ replay: lostGames(day).next().value.replay });

function assertRefused(answer, status, reason, message) {
  assert.deepEqual([answer.status, answer.ok, answer.reason], [status, false, reason]);
  assert.match(answer.message, message);
}

export const cases = {
  async 'an answer tells the rules and the period, and is for no cache'(t, open) {
    const rules = { rows: 3, columns: 5, goal: 256, fours: 0.1 };
    const dates = { opens: '2026-03-10', closes: '2026-12-31', timezone: 'Europe/Paris' };
    const table = await open(t, { ...rules, seed: 'a', period: 'week', ...dates });
    const { headers, ...answer } = await table.read();
    assert.deepEqual(answer, {
      ...{ status: 200, ok: true, day: DAY, players: 0, top: [], you: null, isOpen: true },
      ...{ rules: { ...rules, start: null }, seed: 'a', ...dates },
      ...{ period: 'week', first: '2026-03-09', last: '2026-03-15' },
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
      assert.deepEqual([answer.day, answer.first, answer.last], [day, first, last]);
    }
  },

  async 'a row belongs to a token, holds its best game, and takes its latest name'(t, open) {
    const { send, read } = await open(t, WEEKLY);
    const first = await send('a', { ...poor, name: 'Sam', score: 1e9 });
    assert.equal(first.score, poor.score, 'the server computes the score');
    await send('b', { ...good, name: 'Sam' });
    assert.deepEqual(summary(await read()), [
      [1, 'Sam', good.score],
      [2, 'Sam', poor.score],
    ]);
    await send('a', best);
    const answer = await send('a', { ...poor, name: 'Alex' });
    assert.deepEqual(answer.you, { rank: 1, name: 'Alex', ...best, isYou: true });
    assert.deepEqual([answer.players, answer.score], [2, poor.score]);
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
    assert.deepEqual([top.length, top.at(-1).rank, players], [20, 20, 26]);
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
    assert.deepEqual([summary(answer), answer.players], [[[1, '', best.score]], 1]);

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
    assert.deepEqual([answer.first, summary(answer)], ['2026-03-16', [[1, '', poor.score]]]);
    assert.deepEqual(summary(await table.read('a', DAY)), [[1, '', best.score]]);
  },

  async "a daily game counts for its seed's date, today's or yesterday's"(t, open) {
    const { send, read } = await open(t, DAILY);
    assert.equal((await send('a', gameOf('2026-03-13'))).day, '2026-03-13');
    assert.deepEqual([(await read()).players, (await read(null, '2026-03-13')).players], [0, 1]);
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
    assert.deepEqual([ended.isOpen, summary(ended)], [false, [[1, 'Sam', good.score]]]);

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
    assert.deepEqual([you.rank, players], [1, 1]);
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
    const refused = await send('b', good, { 'x-forwarded-for': '127.0.0.2' });
    const wait = Number(refused.headers.get('retry-after'));
    assertRefused(refused, 429, 'too-many-requests', new RegExp(`over 2 .* Wait ${wait} s`));
    assert.deepEqual(
      [(await read()).players, (await read()).status, (await read()).status],
      [2, 200, 429],
    );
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
