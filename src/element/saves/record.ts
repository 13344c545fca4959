// A save is one record under one key, so no write by any tab can leave half a game.
import type { Game } from '../../engine/game.js';
import { fromProgress, toProgress, type Progress } from '../../engine/progress.js';
import { fingerprint } from '../../engine/random.js';
import { read } from '../../engine/reading.js';
import { seedReader, type Rules } from '../../engine/rules.js';
import { toSnapshot } from '../../engine/snapshot.js';

export const VERSION = 2;
export const RECORDS = 'save2:';
/** When a save was last opened. It has its own key, because only play may rewrite a record. */
export const OPENINGS = 'opened:';

/** Which saves this one competes with for room: see eviction.ts. */
export type Kind = 'playing' | 'daily' | 'challenge' | 'limited' | 'spare' | 'spare-challenge';

export type Limits = Record<'undos' | 'revives' | 'restarts', number>;

/** One version of a slot's game. docs/formats.md describes each field. */
export interface Save {
  game: Game;
  time: number;
  kind?: Kind;
  sittings: Record<string, number>;
  bestBefore?: number;
  resultId?: string;
  limits?: Partial<Limits>;
  loaded?: boolean;
  reviewed?: number;
}

export type SaveRecord = Omit<Save, 'game'> & Progress & { version: number };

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

const countIfAny = (value: unknown): number | undefined => (isCount(value) ? value : undefined);

export const isNewer = ({ version }: UncheckedRecord): boolean =>
  isCount(version) && version > VERSION;

export const timeOf = ({ time }: UncheckedRecord): number => (isCount(time) ? time : 0);

function isValid(record: UncheckedRecord): record is SaveRecord {
  const { time, moves, undosUsed, revivesUsed, restartsUsed, hintsUsed, hinted, seed } = record;
  return (
    record.version === VERSION &&
    [time, moves, undosUsed, revivesUsed, restartsUsed, hintsUsed].every(isCount) &&
    [seed, record.letters, hinted, record.resultId ?? ''].every(
      (field) => typeof field === 'string',
    ) &&
    [record.undoStep, record.keptPlaying].every((field) => typeof field === 'boolean') &&
    /^[\w-]{0,24}$/.test(hinted!) &&
    /^G?[a-z\d]{0,7}$/.test(record.resultId ?? '') &&
    read(seedReader, seed) === seed
  );
}

export const toRecord = ({ game, ...fields }: Save): SaveRecord => ({
  version: VERSION,
  ...fields,
  ...toProgress(game),
});

/** Gives null for a damaged record. The moves that it shares with `known` are not played again. */
export function fromRecord(record: UncheckedRecord, rules: Rules, known?: Game): Save | null {
  const game = isValid(record) && fromProgress(record, rules, known);
  if (!game) return null;
  const { time, kind, resultId, loaded } = record;
  // These fields are not needed to play, so a damaged one is dropped and the game is kept.
  const [bestBefore, reviewed] = [record.bestBefore, record.reviewed].map(countIfAny);
  const limits = record.limits && {
    undos: countIfAny(record.limits.undos),
    revives: countIfAny(record.limits.revives),
    restarts: countIfAny(record.limits.restarts),
  };
  // A record from before there were sittings gets one that is the same on every device.
  const hasSittings = isCount(Object.entries(record.sittings ?? {}).at(-1)?.[1]);
  const sittings = hasSittings ? record.sittings : { [`s${fingerprint(toSnapshot(game))}`]: 0 };
  return { game, time, kind, sittings, bestBefore, resultId, limits, loaded, reviewed };
}
