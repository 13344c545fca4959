// A save is one record under one key, so no write by any tab can leave half a game.
import type { Progress } from '../../engine/progress.js';
import { read } from '../../engine/reading.js';
import { seedReader } from '../../engine/rules.js';

export const VERSION = 2;
export const RECORDS = 'save2:';
/** When a save was last opened. Apart from the record, which only play may rewrite. */
export const OPENINGS = 'opened:';

/** Which saves this one competes with for room: see eviction.ts. */
export type Kind = 'playing' | 'daily' | 'challenge' | 'limited' | 'spare' | 'spare-challenge';

export interface SaveRecord extends Progress {
  version: number;
  /** When it was played, in milliseconds since 1970. */
  time: number;
  kind: Kind;
  /** Present if the game came from a replay or snapshot. */
  loaded?: true;
  /** The best score that stood when the game began. */
  bestBefore?: number;
}

/** A record as it was parsed: any field may be missing or of another type. */
export type UncheckedRecord = Partial<SaveRecord>;

export function parseRecord(text: string | null): UncheckedRecord {
  try {
    return (JSON.parse(text ?? '{}') as UncheckedRecord | null) ?? {};
  } catch {
    return {};
  }
}

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

export const isNewer = ({ version }: UncheckedRecord): boolean =>
  isCount(version) && version > VERSION;

export const timeOf = ({ time }: UncheckedRecord): number => (isCount(time) ? time : 0);

export function isValid(record: UncheckedRecord): record is SaveRecord {
  const { time, moves, undosUsed, revivesUsed, restartsUsed, hintsUsed, hinted, seed } = record;
  return (
    record.version === VERSION &&
    [time, moves, undosUsed, revivesUsed, restartsUsed, hintsUsed].every(isCount) &&
    [seed, record.letters, hinted].every((field) => typeof field === 'string') &&
    [record.undoStep, record.keptPlaying].every((field) => typeof field === 'boolean') &&
    /^[\w-]{0,24}$/.test(hinted!) &&
    read(seedReader, seed) === seed
  );
}
