// Runs the Node server as its own process, and makes games to send to it, for tests and benchmarks.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, DIRECTIONS, move, newGame, toReplay } from 'game-2048-element/engine';
import { chance } from './games.js';
import { stopAfterPages } from './teardown.js';

const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
let files = 0;

/** A path for a new database. Neither the file nor its folder exists yet. */
export const newDatabase = () => join(folder, `${files++}`, 'scores.sqlite');

export function copyOfDatabase(fixture) {
  const file = newDatabase();
  cpSync(fixture, file);
  return file;
}

/** The server's clock starts at noon on this day, so that the games are the same in every run. */
export const DAY = '2026-03-14';
export const NOON = `${DAY}T12:00:00Z`;

export const tokenOf = (player) => `token-of-${player}`.padEnd(32, '_');

/** An endless supply of a day's games, each played at random until it is lost. */
export function* lostGames(day = DAY, rules = {}) {
  const { pick } = chance(11);
  for (;;) {
    let game = newGame({ ...rules, seed: day });
    while (describe(game).status === 'playing') game = move(game, pick(DIRECTIONS)) ?? game;
    const { score, moves } = describe(game);
    yield { day, score, moves, replay: toReplay(game) };
  }
}

/** Gives `count` of the day's games, all with different scores, the best first. */
export function rankedGames(count) {
  const byScore = new Map();
  for (const game of lostGames()) {
    if (byScore.set(game.score, game).size === count) break;
  }
  return [...byScore.values()].sort((a, b) => b.score - a.score);
}

/** A client of the table at a URL. A player is any word, from which their token is made. */
export function clientOf(address) {
  async function call(options, query = {}) {
    const asked = new URL(address);
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) asked.searchParams.set(name, value);
    }
    const response = await fetch(asked, options);
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }
  const as = (player) => (player ? { 'player-token': tokenOf(player) } : {});
  return {
    address,
    call,
    read: (player, day) => call({ headers: as(player) }, { day }),
    get: (player, query) => call({ headers: as(player) }, query),
    withdraw: (player, day) => call({ method: 'DELETE', headers: as(player) }, { day }),
    send: (player, entry, headers) =>
      call({
        method: 'POST',
        headers: { 'content-type': 'application/json', ...as(player), ...headers },
        body: typeof entry === 'string' ? entry : JSON.stringify(entry),
      }),
  };
}

export const summary = ({ top }) => top.map(({ rank, name, score }) => [rank, name, score]);

/** A module that sets the clock of the process which imports it. */
function clockAt(time) {
  const source = `const { now } = Date; Date.now = () => now() + ${Date.parse(time) - Date.now()};`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

/** Writes a file for TABLES from an object, or from its exact text or bytes. */
export function tablesFile(tables) {
  const file = join(folder, `${files++}.json`);
  writeFileSync(
    file,
    typeof tables === 'string' || Buffer.isBuffer(tables) ? tables : JSON.stringify(tables),
  );
  return file;
}

const START = 'demo/leaderboard/start.js';

/** Runs one of the owner's commands on a database. */
export const runCommand = (DATABASE, ...args) =>
  spawnSync(process.execPath, [START, ...args], {
    env: { ...process.env, DATABASE },
    encoding: 'utf8',
  });

/** Starts the server on a free port. Rejects with what it printed if it gives up. */
export async function startLeaderboard({ time = NOON, tables, ...variables } = {}) {
  const env = { ...process.env, HOST: '', PORT: '0', DATABASE: newDatabase(), ...variables };
  if (tables) env.TABLES = tablesFile(tables);
  let child, ended, url;
  let errors = '';

  async function start(changes = {}) {
    if (changes.tables) env.TABLES = tablesFile(changes.tables);
    time = changes.time ?? time;
    child = spawn(process.execPath, ['--import', clockAt(time), START], { env });
    ended = once(child, 'close');
    child.stderr.on('data', (text) => (errors += text));
    const [greeting] = await Promise.race([
      once(child.stdout, 'data'),
      ended.then(([code]) => Promise.reject(new Error(`Exit ${code}. ${errors}`))),
    ]);
    [url] = /http:\S+/.exec(greeting);
    env.PORT = new URL(url).port;
  }

  /** Gives the exit status, which is null if the signal itself ended the process. */
  async function stop(signal) {
    child.kill(signal);
    return (await ended)[0];
  }

  const kill = () => stop('SIGKILL');

  await start();
  const daily = clientOf(`${url}tables/daily`);
  return {
    url,
    database: env.DATABASE,
    send: daily.send,
    read: (player, day = DAY) => daily.read(player, day),
    call: (path, options) => clientOf(url + path).call(options),
    table: (name) => clientOf(`${url}tables/${name}`),
    command: (...args) => runCommand(env.DATABASE, ...args),
    errors: () => errors,
    stop,
    kill,
    /** Kills the server and starts it at the same URL, with another `time` or other `tables` if given. */
    restart: (changes) => kill().then(() => start(changes)),
  };
}

/** Starts a server that is killed when the test ends. */
export async function leaderboardFor(t, variables) {
  const server = await startLeaderboard(variables);
  stopAfterPages(t, server.kill);
  return server;
}
