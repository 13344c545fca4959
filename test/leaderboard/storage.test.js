// What a browser keeps of a table's players, in each format.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { storeOn } from '../../dist/esm/element/saves/store.js';
import { PlayerStorage, tableKey } from '../../dist/esm/extras/scores/storage.js';
import { assertFields } from './fields.js';
import { guests, playerNamed } from './situations.js';

const ORIGIN = 'https://example.com';
const DAILY = `${ORIGIN}/tables/daily`;
const ROUTE = '/game-2048/v1/tables/0123456789ab';

const fixture = (name) =>
  JSON.parse(readFileSync(`test/fixtures/${name}.json`, 'utf8').replaceAll('ORIGIN', ORIGIN));

/** `items` stands for localStorage. */
function storageOn(items, address) {
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
  };
  const store = storeOn(() => Object.assign(Object.create(methods), items));
  return new PlayerStorage(address, ORIGIN, () => store);
}

const asJson = (value) => JSON.parse(JSON.stringify(value));

test("a WordPress table has one key under every form of the site's permalinks", () => {
  for (const site of [ORIGIN, `${ORIGIN}/blog`]) {
    for (const form of [
      `/wp-json${ROUTE}`,
      `/wp-json${ROUTE}/?lang=de`,
      `/index.php/wp-json${ROUTE}`,
      `/api${ROUTE}`,
      `/?rest_route=${ROUTE}`,
      `/index.php?rest_route=${encodeURIComponent(ROUTE)}`,
    ]) {
      assert.equal(tableKey(site + form), `${site}/?rest_route=${ROUTE}`, form);
    }
  }
  assert.equal(tableKey(DAILY), DAILY);
});

test('the player of version 1.1 and of format 1 is read whole, and is the same in format 2', () => {
  const [fromDailyPage, fromFormat1] = fixture('scores-v1');
  const [{ day, score, replay }] = JSON.parse(fromDailyPage['daily-2048:outbox']);
  const token = 'token-of-a______________________';
  for (const items of [fromDailyPage, fromFormat1]) {
    const players = storageOn(items, DAILY).read();
    assert.equal(players.guest, token);
    assertFields(asJson(players.all[0]), { token, name: 'Zoë', outbox: [{ day, score, replay }] });
    const rewritten = {};
    storageOn(rewritten, DAILY).write(players);
    assert.deepEqual(storageOn(rewritten, DAILY).read(), players);
  }
});

test('a player of format 1 keeps their token and account after the permalinks have changed', () => {
  const { token } = playerNamed('Ann');
  const record = { token, name: 'Ann', account: 'ann', sent: 'abc', outbox: {} };
  const items = {
    [`game-2048:scores1:${ORIGIN}/index.php?rest_route=${ROUTE}`]: JSON.stringify(record),
  };
  const [player] = storageOn(items, `${ORIGIN}/wp-json${ROUTE}`).read().all;
  assertFields(player, { token, name: 'Ann', accountName: 'ann', lastGame: 'abc' });
  assert.deepEqual(storageOn(items, `${ORIGIN}/blog/wp-json${ROUTE}`).read().all, []);
});

test('format 2 is read whole', () => {
  const items = fixture('scores-v2');
  for (const address of [DAILY, `${ORIGIN}/tables/prize`]) {
    const stored = JSON.parse(items[`game-2048:scores2:${address}`]);
    assert.deepEqual(asJson(storageOn(items, address).read()), stored);
  }
});

test('a damaged record gives the players that can still be read', () => {
  const ann = playerNamed('Ann');
  const damaged = { all: [null, 7, { token: 'short' }, { ...ann, outbox: [null, { day: 1 }] }] };
  for (const [text, all] of [
    ['{', []],
    ['null', []],
    ['"text"', []],
    [JSON.stringify(damaged), [ann]],
  ]) {
    const items = { [`game-2048:scores2:${DAILY}`]: text };
    assert.deepEqual(asJson(storageOn(items, DAILY).read().all), all, text);
  }
});

test('nothing is stored before somebody joins, not even who is signed in', () => {
  const items = {};
  storageOn(items, DAILY).write({ ...guests(), accountId: 'a' });
  assert.deepEqual(items, {});
});
