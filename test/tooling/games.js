// Positions and players for tests, in Node and in browsers alike.
import { describe, DIRECTIONS, keepPlaying, move, newGame } from '../../dist/esm/engine/index.js';

const EMPTY_ROWS = '/0 0 0 0/0 0 0 0/0 0 0 0';
export const withTopRow = (row) => row + EMPTY_ROWS;

/** Left merges for 4 points. */
export const PAIR = withTopRow('2 2 0 0');
/** Left wins. */
export const ABOUT_TO_WIN = withTopRow('1024 1024 0 0');
/** Left loses, whichever tile appears. */
export const ABOUT_TO_LOSE = '0 8 16 32/64 128 256 512/8 16 32 64/128 256 512 1024';
/** Left wins and loses. */
export const ABOUT_TO_DO_BOTH = '1024 1024 16 32/64 128 256 512/8 16 32 64/128 256 512 1024';
export const JAMMED = '2 4 2/4 2 4/2 4 2';

/** A seeded random generator for tests. It shares no code with the game's own. */
export function chance(seed) {
  let state = seed;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  return { below, pick: (items) => items[below(items.length)] };
}

/** Plays random moves until the game is lost or has `limit` of them. */
export function playOut(options, limit = Infinity) {
  const { pick } = chance(7);
  let game = newGame(options);
  const directions = [];
  while (directions.length < limit && describe(game).status !== 'lost') {
    const direction = pick(DIRECTIONS);
    const next = move(keepPlaying(game) ?? game, direction);
    if (next) directions.push(direction);
    game = next ?? game;
  }
  return { game, directions };
}

/** A seed with every character that is special in HTML, a query string or a shortcode. */
export const AWKWARD_SEED = `a "b" 'c' <i>&lt; & [game-2048] \\n 100% +你`;

export const WASD = { up: 'w', left: 'a', down: 's', right: 'd' };
