import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { chance } from '../tooling/games.js';
import { DAY, lostGames, newDatabase, startLeaderboard } from '../tooling/leaderboard.js';
import { importSource } from '../tooling/source.js';
import { interleave, mapValues, median, report } from './report.js';

const { closeDatabase, openDatabase } = await importSource('src/leaderboard/database.ts');

const SIZES = [10_000, 100_000];
const EXPORT_SIZES = [20_000, 200_000];
const ROUNDS = 9;
const EXPORT_ROUNDS = 3;
const REQUESTS = 20;

/** The games that the benchmark sends have scores from LOW to HIGH. */
const LOW = 600;
const HIGH = 2000;
const HIGHEST = 400_000;

/** For each place in the table, the share of its rows that beat the games that are sent. */
const PLACES = { top: 0, middle: 0.5, bottom: 1 };

function* rowsOf(size, shareAbove) {
  const { moves, replay } = lostGames().next().value;
  const { below } = chance(3);
  for (let row = 0; row < size; row++) {
    const isAbove = row < size * shareAbove;
    const score = isAbove ? HIGH + 4 * below((HIGHEST - HIGH) / 4) : 4 * below(LOW / 4);
    // The key is as long and as scattered as the hashes in real rows.
    const key = `${below(2 ** 31).toString(36)}-${row}`.padEnd(43, '_');
    yield { day: DAY, key, score, moves, replay };
  }
}

export async function timed(request) {
  const started = performance.now();
  const answer = await request();
  if (!answer.ok) throw new Error(answer.message);
  return [performance.now() - started, answer];
}

/** Gives the function that runs a round: new players each send a game, and read the table. */
function roundsOn(server, rowsAbove) {
  const games = lostGames();
  let players = 0;
  return async () => {
    const times = { send: [], read: [] };
    while (times.send.length < REQUESTS) {
      const game = games.next().value;
      if (game.score < LOW || game.score >= HIGH) continue;
      const player = `${++players}`;
      const [sending, { you }] = await timed(() => server.send(player, game));
      const [reading] = await timed(() => server.read(player));
      if (you.rank <= rowsAbove || you.rank > rowsAbove + players) {
        throw new Error(`Rank ${you.rank} is wrong under ${rowsAbove} rows.`);
      }
      times.send.push(sending);
      times.read.push(reading);
    }
    return mapValues(times, median);
  };
}

/** `tableWith` writes rows straight into a new table, since sending them would take minutes. */
export async function compareSizes(title, tableWith) {
  const [few, many] = SIZES;
  const rows = {};
  for (const [place, shareAbove] of Object.entries(PLACES)) {
    const contenders = {};
    for (const size of SIZES) {
      contenders[size] = roundsOn(
        await tableWith([...rowsOf(size, shareAbove)]),
        size * shareAbove,
      );
    }
    const figures = await interleave(ROUNDS, contenders);
    for (const request of ['send', 'read']) {
      rows[`${request}, ranked at the ${place}`] = {
        [`ms at ${few}`]: figures[few][request],
        [`ms at ${many}`]: figures[many][request],
        ratio: figures[many][request] / figures[few][request],
      };
    }
  }
  report(`${title} on loopback, by rows in one day (the ratio may be 1.5 at most)`, rows);
}

function filledDatabase(rows) {
  const file = newDatabase();
  const database = openDatabase(file);
  const insert = database.prepare(`
    INSERT INTO scores (board, day, player, game, name, score, arrival, moves, replay)
    VALUES ('daily', :day, :key, :key, :key, :score, :arrival, :moves, :replay)`);
  database.transaction(() => {
    rows.forEach((row, arrival) => insert.run({ ...row, arrival }));
    database.exec('INSERT INTO games SELECT board, game, day, player FROM scores');
  })();
  closeDatabase(database);
  return file;
}

/** A module that makes its process print its peak memory, in KB, when it ends. */
const PRINT_PEAK = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`;

/** Gives the function that runs the command `export` once, on a table with these rows. */
function exportOf(rows) {
  const [DATABASE, size] = [filledDatabase(rows), rows.length];
  const csv = `${DATABASE}.csv`;
  return () => {
    const output = openSync(csv, 'w');
    const started = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--import', PRINT_PEAK, 'dist/leaderboard.js', 'export', 'daily'],
      { env: { DATABASE }, stdio: ['ignore', output, 'pipe'], encoding: 'utf8' },
    );
    const ms = performance.now() - started;
    closeSync(output);
    const exported = readFileSync(csv, 'utf8').trimEnd().split('\n').length - 1;
    if (status || exported !== size) throw new Error(`The export has ${exported} rows. ${stderr}`);
    return { ms, MB: Number(stderr) / 1024 };
  };
}

/** `exportWith(rows)` fills a table, and gives a function that exports it and returns `{ ms, MB }`. */
export async function compareExports(title, exportWith) {
  const [few, many] = EXPORT_SIZES;
  const contenders = {};
  for (const size of EXPORT_SIZES) contenders[size] = await exportWith([...rowsOf(size, 0.5)]);
  const figures = await interleave(EXPORT_ROUNDS, contenders);
  const compared = (figure) => ({
    [`${few} rows`]: figures[few][figure],
    [`${many} rows`]: figures[many][figure],
    ratio: figures[many][figure] / figures[few][figure],
  });
  report(`${title}: export (the ratios may be 15 for time and 1.5 for memory)`, {
    'time, ms': compared('ms'),
    'peak memory, MB': compared('MB'),
  });
}

export async function leaderboard() {
  const limits = { SENDS_PER_MINUTE: '1000000', READS_PER_MINUTE: '1000000' };
  const servers = [];
  try {
    await compareSizes('The Node server', async (rows) => {
      servers.push(await startLeaderboard({ DATABASE: filledDatabase(rows), ...limits }));
      return servers.at(-1).table('daily');
    });
  } finally {
    await Promise.all(servers.map((server) => server.kill()));
  }
  await compareExports('The Node server', exportOf);
}
