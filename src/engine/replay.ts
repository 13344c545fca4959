import { toRows, type Direction } from './board.js';
import type { Game } from './game.js';
import { BASE64URL, packedMoves, unpackMoves } from './moves.js';
import { formatStart, startCells, type Rules } from './rules.js';
import { readSetup } from './setup.js';

const VERSION = '1';
const MAX_MOVES = 1_000_000;
/** The longest replay, with room for white space around it. */
export const MAX_LENGTH = 400_000;

export type Reason =
  | 'malformed'
  | 'unknown-version'
  | 'too-long'
  | 'bad-expected'
  | 'wrong-seed'
  | 'wrong-rules'
  | 'illegal-move';

export interface Refusal<Why = Reason> {
  ok: false;
  reason: Why;
  message: string;
}

export interface ReplayContents {
  ok: true;
  seed: string;
  rules: Rules;
  moves: Direction[];
}

export const refuse = <Why extends string>(reason: Why, message: string): Refusal<Why> => ({
  ok: false,
  reason,
  message,
});

/** The rules as short text, the same in replays and in storage keys. */
export function encodeRules({ rows, columns, goal, fours, start }: Rules): string {
  const tiles = start
    ? startCells(start).map((value) => BASE64URL[32 - Math.clz32(value >> 1)])
    : [];
  return [rows, columns, goal, Math.round(fours * 100), tiles.join('')].join('.');
}

/** The fields of encoded rules by name, for a message that says how two sets of rules differ. */
export function fieldsOfRules(encoded: string): Record<keyof Rules, string> {
  const [rows, columns, goal, percent, start] = encoded.split('.');
  return { rows, columns, goal, fours: `${percent}%`, start };
}

function decodeStart(field: string, columns: number): string {
  const cells = [...field].map((letter) => (letter === 'A' ? 0 : 2 ** BASE64URL.indexOf(letter)));
  return formatStart(toRows(cells, columns));
}

function encodeSeed(seed: string): string {
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(seed)));
  return base64.replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_');
}

function decodeSeed(field: string): string {
  const bytes = atob(field.replace(/-/g, '+').replace(/_/g, '/'));
  return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** The game as one URL-safe string. The count comes last, so that any cut shows. */
export function toReplay({ rules, seed, log, position }: Game): string {
  return [VERSION, encodeRules(rules), encodeSeed(seed), packedMoves(log), position.moves].join(
    '.',
  );
}

/** Reads a replay's seed, rules and moves, without playing them. Never throws. */
export function readReplay(replay: unknown): ReplayContents | Refusal {
  if (typeof replay !== 'string') return refuse('malformed', 'A replay must be a string.');
  if (replay.length > MAX_LENGTH) {
    return refuse('too-long', `The replay is longer than ${MAX_LENGTH} characters.`);
  }
  const text = replay.trim();
  const version = /^(\d{1,9})\./.exec(text)?.[1];
  if (/^s\d+\./.test(text)) {
    return refuse('malformed', `This is a snapshot. Use the game's "replay" in its place.`);
  }
  if (!version) return refuse('malformed', 'This is not a replay, which begins like "1.4.4.2048".');
  if (version !== VERSION) {
    return refuse(
      'unknown-version',
      `The replay is of format ${version}; this engine reads ${VERSION}.`,
    );
  }

  const fields =
    /^1\.(\d\.\d\.\d{1,6}\.\d{1,3}\.\w{0,64})\.([\w-]{1,1366})\.([\w-]*)\.(0|[1-9]\d*)$/.exec(text);
  if (!fields) {
    return refuse(
      'malformed',
      'The replay is cut short or damaged: its nine fields are not all readable.',
    );
  }
  const [, rulesField, seedField, packed, count] = fields;
  if (Number(count) > MAX_MOVES) {
    return refuse('too-long', `The replay has more than ${MAX_MOVES} moves.`);
  }
  const setup = decodeSetup(rulesField, seedField);
  if (!setup.ok) return setup;
  const moves = unpackMoves(packed, Number(count));
  return moves
    ? { ...setup, moves }
    : refuse('malformed', `The replay is cut short or damaged: it does not hold ${count} moves.`);
}

function decodeSetup(
  rulesField: string,
  seedField: string,
): Omit<ReplayContents, 'moves'> | Refusal {
  const [rows, columns, goal, percent, tiles] = rulesField.split('.');
  let cause = 'They are not in their standard form.';
  try {
    const start = tiles && decodeStart(tiles, Number(columns) || 1);
    const options = {
      rows,
      columns,
      goal,
      fours: `${percent}%`,
      start,
      seed: decodeSeed(seedField),
    };
    const { rules, seed } = readSetup(options);
    // One game has one spelling, so a server can tell duplicates by comparing text.
    if (seed && encodeRules(rules) === rulesField && encodeSeed(seed) === seedField) {
      return { ok: true, seed, rules };
    }
  } catch (error) {
    cause = error instanceof RangeError ? error.message : 'The seed is not base64url.';
  }
  return refuse('malformed', `The replay's seed or rules are damaged. ${cause}`);
}
