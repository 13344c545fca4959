// A save is one record under one key, so no write by any tab can leave half a game.
import type { Progress } from '../../engine/progress.js';
import { read } from '../../engine/reading.js';
import { seedReader } from '../../engine/rules.js';

export const VERSION = 2;
export const RECORDS = 'save2:';
/** When a save was last opened. Apart from the record, which only play may rewrite. */
export const OPENINGS = 'opened:';

/** What a save is worth keeping for. `limited` holds a count of restarts; `spare`, nothing. */
export type Kind = 'playing' | 'daily' | 'challenge' | 'limited' | 'spare' | 'spare-challenge';

export interface SaveRecord extends Progress {
  version: number;
  /** When it was played, in milliseconds since 1970. */
  time: number;
  kind: Kind;
}

/** A record as it was found. Its fields are not checked yet, and any may be missing. */
export type Found = Partial<SaveRecord>;

export function parseRecord(text: string | null): Found {
  try {
    return (JSON.parse(text ?? '{}') as Found | null) ?? {};
  } catch {
    return {};
  }
}

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

export const isNewer = ({ version }: Found): boolean => isCount(version) && version > VERSION;

export const timeOf = ({ time }: Found): number => (isCount(time) ? time : 0);

export function isWhole(found: Found): found is SaveRecord {
  const { time, moves, undosUsed, revivesUsed, restartsUsed, hintsUsed, hinted, seed } = found;
  return (
    found.version === VERSION &&
    [time, moves, undosUsed, revivesUsed, restartsUsed, hintsUsed].every(isCount) &&
    [seed, found.letters, hinted].every((field) => typeof field === 'string') &&
    [found.undoStep, found.keptPlaying].every((field) => typeof field === 'boolean') &&
    /^[\w-]{0,24}$/.test(hinted!) &&
    read(seedReader, seed) === seed
  );
}
