// The score table that the builder sets up, on the real Node server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, leaderboardFor, NOON } from '../tooling/leaderboard.js';
import { play } from '../tooling/pages.js';
import { importSource } from '../tooling/source.js';
import { copied, field, openSite, pasteInto, unfold } from './site.js';

const { DEFAULTS } = await importSource('demo/builder/choices.ts');
const { describeGame } = await importSource('demo/builder/game.ts');
const { tablesFile } = await importSource('demo/builder/table.ts');

function settingsFor(choices) {
  const game = describeGame({ ...DEFAULTS, table: 'https://s.example/tables/cup', ...choices });
  const warnings = [...game.warnings];
  const text = tablesFile(game, 'Asia/Tokyo', (_, text, remedy) => warnings.push({ text, remedy }));
  return { tables: text && JSON.parse(text), warnings };
}

test("the server starts with the builder's settings, and takes a game of its snippet", async (t) => {
  const server = await leaderboardFor(t, { ORIGINS: '*' });
  const before = (page) => page.clock.setFixedTime(NOON);
  const builder = await openSite(t, 'downloads.html', { timezoneId: 'Europe/Paris' });
  await before(builder);
  await builder.getByRole('link', { name: 'The builder' }).click();
  await builder.getByRole('button', { name: 'Daily mini' }).click();
  await unfold(builder);
  await field(builder, 'fours').fill('10 %');
  await builder.getByLabel('Kind of table').selectOption('A new table each week');
  await builder.getByText('no score table until you enter its address').first().waitFor();
  await builder.getByLabel('Address of the table').fill(`${server.url}tables/cup`);
  await builder.getByLabel('First day').fill(DAY);
  await builder.getByLabel('Last day').fill('2026-03-31');
  await builder.getByLabel('Ask players for an e-mail').check();
  const tables = await copied(builder, 'table settings');
  assert.deepEqual(JSON.parse(tables), {
    cup: {
      ...{ rows: 3, columns: 3, goal: 128, fours: 0.1, seed: 'daily', timezone: 'Europe/Paris' },
      ...{ period: 'week', opens: DAY, closes: '2026-03-31', contact: true },
    },
  });
  await server.restart({ tables });

  const snippet = await copied(builder);
  const reader = await pasteInto(t, snippet, { before, folder: 'dist' });
  await play(reader, 'ArrowLeft');
  const score = await reader.locator('game-2048').evaluate((game) => {
    while (game.status === 'playing') ['left', 'up', 'right', 'down'].map((way) => game.move(way));
    return game.score;
  });
  await reader.getByRole('button', { name: 'Add my score' }).last().click();
  await reader.getByRole('textbox').first().fill('Mika');
  await reader.keyboard.press('Enter');
  await reader.locator('game-2048-scores').getByRole('row', { name: /Mika/ }).waitFor();
  const { top, contact } = await server.table('cup').read();
  assert.deepEqual(
    { contact, rows: top.map(({ name, score }) => ({ name, score })) },
    { contact: true, rows: [{ name: 'Mika', score }] },
  );
});

test("a table's days begin in the author's zone, unless the game is daily in each reader's", () => {
  assert.deepEqual(settingsFor({}).tables, { cup: { period: 'all' } });
  assert.deepEqual(
    settingsFor({ scores: 'week', seed: 'a "b"', start: '2 2 0,0 0 0,0 0 4' }).tables,
    {
      cup: { start: '2 2 0/0 0 0/0 0 4', seed: 'a "b"', period: 'week', timezone: 'Asia/Tokyo' },
    },
  );
  assert.deepEqual(settingsFor({ seed: 'daily' }).tables, {
    cup: { seed: 'daily', period: 'day' },
  });
});

test('settings that the server would refuse are not written, and the cause is named', () => {
  for (const table of ['', '/', '/scores', '/tables/', '/tables/daily', '/tables/für']) {
    const { tables, warnings } = settingsFor({ table: `https://s.example${table}` });
    assert.equal(tables, '', table);
    assert.deepEqual(warnings[0].remedy.choices, { table: 'https://s.example/tables/contest' });
  }
  const builtIn = settingsFor({ table: 'https://s.example/tables/daily', seed: 'daily' });
  assert.deepEqual(builtIn, { tables: '', warnings: [] });
  const backwards = settingsFor({ opens: '2027-03-02', closes: '2027-03-01' });
  assert.match(backwards.warnings[0].text, /before the first day/);
  assert.equal(backwards.tables.cup.closes, undefined);
});
