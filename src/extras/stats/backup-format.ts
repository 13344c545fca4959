// A backup as text: see docs/formats.md.
import { isCount } from '../../element/saves/record.js';
import { fingerprint } from '../../engine/random.js';
import { refuse, type Refusal } from '../../engine/replay.js';
import { isGameLog, type GameLog } from './game-log.js';

const VERSION = '1';
/** Room for the longest game, and for the logs of a hundred devices. */
const MAX_LENGTH = 600_000;

/** What mail programs add: line breaks, quoting marks, padding, and what is invisible. */
const ADDED = /[\s\p{Cf}>=]/gu;
/** `eyJ` is how JSON begins in base64. Words may stand around a backup. */
const START = /^\W*b\d{1,9}\.|b\d{1,9}\.eyJ/;
const FIELDS = /^(b1\.([\w-]+))\.([a-z\d]{7})/;

export interface Backup {
  /** Encoded as in a replay. */
  rules: string;
  /** Empty if no game has been played. */
  snapshot: string;
  playedAt: number;
  best: number;
  /** As the streak is stored. */
  streak: string;
  longestStreak: number;
  log: GameLog;
}

const checksumOf = (body: string): string => fingerprint(body).padStart(7, '0');

export function encodeBackup(backup: Backup): string {
  const base64 = btoa(JSON.stringify(backup));
  const body = `b${VERSION}.${base64.replace(/=/g, '').replace(/\+/g, '-').replace(/\//g, '_')}`;
  return `${body}.${checksumOf(body)}`;
}

function parse(base64url: string): Backup | null {
  try {
    const backup = JSON.parse(atob(base64url.replace(/-/g, '+').replace(/_/g, '/'))) as Backup;
    const { rules, snapshot, playedAt, best, streak, longestStreak, log } = backup;
    const isValid =
      [rules, snapshot, streak].every((field) => typeof field === 'string') &&
      [playedAt, best, longestStreak].every((field) => isCount(field) && field < 1e15) &&
      /^(\d{1,7}-\d{1,7}(,|$)){0,1000}$/.test(streak) &&
      isGameLog(log);
    return isValid ? backup : null;
  } catch {
    return null;
  }
}

/** Null for a text that is no backup at all. Never throws. */
export function decodeBackup(input: unknown): { ok: true; backup: Backup } | Refusal | null {
  if (typeof input !== 'string') return null;
  const cleaned = input.slice(0, MAX_LENGTH).replace(ADDED, '');
  const start = cleaned.search(START);
  if (start < 0) return null;
  if (input.length > MAX_LENGTH) {
    return refuse('too-long', `The backup is longer than ${MAX_LENGTH} characters.`);
  }
  const text = cleaned.slice(cleaned.indexOf('b', start));
  const version = text.slice(1, text.indexOf('.'));
  if (version !== VERSION) {
    return refuse(
      'unknown-version',
      `The backup is of format ${version}; this game reads ${VERSION}.`,
    );
  }
  const [, body, base64url, checksum] = FIELDS.exec(text) ?? [];
  const backup = body && checksum === checksumOf(body) && parse(base64url);
  return backup ? { ok: true, backup } : refuse('malformed', 'The backup is cut short or damaged.');
}
