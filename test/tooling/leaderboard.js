// The leaderboard as its own process, and games to send to it. For tests and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, DIRECTIONS, move, newGame, toReplay } from 'game-2048-element/engine';
import { chance } from './games.js';

const folder = mkdtempSync(join(tmpdir(), 'leaderboard-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
let files = 0;

/** The path of a database that does not exist yet, in a folder that does not either. */
export const newDatabase = () => join(folder, `${files++}`, 'scores.sqlite');

/** The server's clock starts at noon on this day, so that the games are the same in every run. */
export const DAY = '2026-03-14';
export const NOON = `${DAY}T12:00:00Z`;

export const tokenOf = (player) => `token-of-${player}`.padEnd(32, '_');

/** An endless supply of a day's games, each played at random until it is lost. */
export function* lostGames(day = DAY) {
  const { pick } = chance(11);
  for (;;) {
    let game = newGame({ seed: day });
    while (describe(game).status === 'playing') game = move(game, pick(DIRECTIONS)) ?? game;
    const { score, moves } = describe(game);
    yield { day, score, moves, replay: toReplay(game) };
  }
}

/** So many of the day's games with different scores, the best first. */
export function rankedGames(count) {
  const byScore = new Map();
  for (const game of lostGames()) {
    if (byScore.set(game.score, game).size === count) break;
  }
  return [...byScore.values()].sort((a, b) => b.score - a.score);
}

/** Calls to the API at an address. A player is any word. */
export function clientOf(url) {
  async function call(path, options) {
    const response = await fetch(url + path, options);
    return { status: response.status, headers: response.headers, ...(await response.json()) };
  }
  const as = (player) => (player ? { 'player-token': tokenOf(player) } : {});
  return {
    url,
    call,
    read: (player, day = DAY) => call(`scores?day=${day}`, { headers: as(player) }),
    send: (player, entry, headers) =>
      call('scores', {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...as(player), ...headers },
        body: typeof entry === 'string' ? entry : JSON.stringify(entry),
      }),
  };
}

/** A module that sets the clock of the process which imports it. */
function clockAt(time) {
  const source = `const { now } = Date; Date.now = () => now() + ${Date.parse(time) - Date.now()};`;
  return `data:text/javascript,${encodeURIComponent(source)}`;
}

/** Starts the server on a free port. Rejects with what it printed if it gives up. */
export async function startLeaderboard({ time = NOON, ...variables } = {}) {
  const env = { ...process.env, PORT: '0', DATABASE: newDatabase(), ...variables };
  const child = spawn(process.execPath, ['--import', clockAt(time), 'demo/leaderboard/start.js'], {
    env,
  });
  const ended = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const [greeting] = await Promise.race([
    once(child.stdout, 'data'),
    ended.then(([code]) => Promise.reject(new Error(`Exit ${code}. ${errors}`))),
  ]);
  async function kill() {
    child.kill('SIGKILL');
    await ended;
  }
  return { ...clientOf(/http:\S+/.exec(greeting)[0]), database: env.DATABASE, kill };
}

/** A server that lasts as long as a test. */
export async function leaderboardFor(t, variables) {
  const server = await startLeaderboard(variables);
  t.after(server.kill);
  return server;
}
