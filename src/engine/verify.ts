import type { Direction } from './board.js';
import { describe, type GameState } from './game.js';
import { firstPosition, nextPosition } from './position.js';
import { readReplay, refuse, type Refusal, type ReplayContents } from './replay.js';
import { RULE_NAMES } from './rules.js';
import { readSetup, type GameOptions, type Setup } from './setup.js';

export type Verdict = ({ ok: true } & GameState) | Refusal;

/**
 * Plays a replay and tells how it ends. Never throws.
 * A rule that `expected` leaves out must be the default; a seed left out may be any.
 */
export function verify(replay: unknown, expected?: GameOptions | null): Verdict {
  let wanted;
  try {
    wanted = readSetup(expected ?? {});
  } catch (error) {
    const cause = error instanceof RangeError ? error.message : 'Reading them failed.';
    return refuse('bad-expected', `The expected options are not valid. ${cause}`);
  }

  const contents = readExpected(replay, wanted);
  if (!contents.ok) return contents;
  const { rules, seed, moves } = contents;
  let position = firstPosition(rules, seed);
  for (const direction of moves) {
    const next = nextPosition(position, rules, direction);
    if (!next) return illegalMove(moves, position.moves);
    position = next;
  }
  return { ok: true, ...describe({ rules, seed, position, keptPlaying: false }) };
}

/** Reads a replay, and refuses one of another game than is wanted. */
export function readExpected(replay: unknown, wanted?: Setup): ReplayContents | Refusal {
  const contents = readReplay(replay);
  if (!contents.ok || !wanted) return contents;
  const { rules, seed } = contents;
  // The start comes first, because it explains a different size too.
  for (const name of ['start', ...RULE_NAMES] as const) {
    if (rules[name] !== wanted.rules[name]) {
      return refuse('wrong-rules', mismatch(name, rules[name], wanted.rules[name]));
    }
  }
  if (wanted.seed !== null && seed !== wanted.seed) {
    return refuse('wrong-seed', mismatch('seed', seed, wanted.seed));
  }
  return contents;
}

export const illegalMove = (moves: Direction[], index: number): Refusal =>
  refuse('illegal-move', `Move ${index + 1} (${moves[index]}) moves no tile.`);

function mismatch(name: string, found: unknown, wanted: unknown): string {
  const show = (value: unknown): string => (value === null ? 'none' : JSON.stringify(value));
  return `The replay has ${name} ${show(found)}, but ${show(wanted)} was expected.`;
}
