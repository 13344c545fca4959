import { chance } from '../tooling/games.js';
import { DAY, lostGames, newDatabase, startLeaderboard } from '../tooling/leaderboard.js';
import { importSource } from '../tooling/source.js';
import { interleave, mapValues, median, report } from './report.js';

const { openDatabase } = await importSource('src/leaderboard/database.ts');

const SIZES = [10_000, 100_000];
const ROUNDS = 9;
const REQUESTS = 20;

/** The games that are sent score between these. */
const LOW = 600;
const HIGH = 2000;
const HIGHEST = 400_000;

/** The share of the table that is above those games. */
const PLACES = { top: 0, middle: 0.5, bottom: 1 };

function* rowsOf(size, shareAbove) {
  const { moves, replay } = lostGames().next().value;
  const { below } = chance(3);
  for (let row = 0; row < size; row++) {
    const isAbove = row < size * shareAbove;
    const score = isAbove ? HIGH + 4 * below((HIGHEST - HIGH) / 4) : 4 * below(LOW / 4);
    // As long and as scattered as the hashes of real rows.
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
    INSERT INTO scores (day, player, game, name, score, moves, replay)
    VALUES (:day, :key, :key, :key, :score, :moves, :replay)`);
  database.transaction(() => rows.forEach((row) => insert.run(row)))();
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
  return file;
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
}
