// The games that a player has finished, in a form that two devices can merge: see docs/formats.md.
// Each device writes only its own record, so of two copies of a record the later is the whole truth.
import { isCount } from '../../element/saves/record.js';

/** How one game went. */
export interface Result {
  top: number;
  won: boolean;
  /** What was counted for it already, on another device or long ago. */
  counted?: Result;
}

/** Numbers of games under `played`, under `won`, and under each top tile. */
export type Counts = Record<string, number>;

interface DeviceRecord {
  /** Rises with each change. */
  serial: number;
  /** The sum of the games that are no longer in `recent`. */
  counts: Counts;
  /** By the game's id, the oldest first. These can still change, and be told from another's. */
  recent: Record<string, Result>;
}

export type GameLog = Record<string, DeviceRecord>;

const RECENT_GAMES = 20;
const NEW_DEVICE: DeviceRecord = { serial: 0, counts: {}, recent: {} };

function add(counts: Counts, more: Counts, sign = 1): Counts {
  const sum = { ...counts };
  for (const [name, count] of Object.entries(more)) sum[name] = (sum[name] ?? 0) + sign * count;
  return sum;
}

const countsOf = ({ top, won }: Result): Counts => ({ played: 1, won: Number(won), [top]: 1 });

const bestOf = (results: Result[]): Result => ({
  top: Math.max(...results.map(({ top }) => top)),
  won: results.some(({ won }) => won),
});

const resultsOf = (log: GameLog, id: string): Result[] =>
  Object.entries(log).flatMap(([, { recent }]) => recent[id] ?? []);

/** What one game adds to the totals, from all that the devices say of it. */
function shareOf(results: Result[]): Counts {
  if (!results.length) return {};
  const whole = countsOf(bestOf(results));
  const counted = results.flatMap((result) => result.counted ?? []);
  return counted.length < results.length ? whole : add(whole, countsOf(bestOf(counted)), -1);
}

export function totalsOf(log: GameLog): Counts {
  const records = Object.entries(log).map(([, record]) => record);
  const ids = new Set(records.flatMap(({ recent }) => Object.keys(recent)));
  const shares = [...ids].map((id) => shareOf(resultsOf(log, id)));
  return [...records.map(({ counts }) => counts), ...shares].reduce((a, b) => add(a, b), {});
}

/** Of two devices that both counted a game, the first by name keeps it until the other lets go. */
function mustKeep(log: GameLog, device: string, id: string): boolean {
  const counters = Object.keys(log).filter((name) => {
    const result = log[name].recent[id];
    return result && !result.counted;
  });
  return counters.length > 1 && counters.sort()[0] === device;
}

/** Moves the oldest of a device's recent games into its counts. The totals stay as they are. */
function summarise(log: GameLog, device: string): GameLog {
  const record = { ...log[device], recent: { ...log[device].recent } };
  const next = { ...log, [device]: record };
  for (const id of Object.keys(record.recent).slice(0, -RECENT_GAMES)) {
    if (mustKeep(next, device, id)) continue;
    const before = shareOf(resultsOf(next, id));
    delete record.recent[id];
    record.counts = add(record.counts, add(before, shareOf(resultsOf(next, id)), -1));
  }
  return next;
}

/** Counts a game, or updates it. `result.counted` is what it may have been counted as before. */
export function withResult(log: GameLog, device: string, id: string, result: Result): GameLog {
  const known = resultsOf(log, id);
  const best = bestOf([...known, result]);
  const before = known.length ? bestOf(known) : undefined;
  if (before?.top === best.top && before.won === best.won) return log;

  const { serial, counts, recent } = log[device] ?? NEW_DEVICE;
  const { [id]: own, ...others } = recent;
  // A game that ended before there were statistics is not among them.
  const longAgo =
    result.counted && totalsOf(log)[result.counted.top] > 0 ? result.counted : undefined;
  const counted = own ? own.counted : (before ?? longAgo);
  const entry = counted ? { ...best, counted } : best;
  const record = { serial: serial + 1, counts, recent: { ...others, [id]: entry } };
  return summarise({ ...log, [device]: record }, device);
}

export function mergeLogs(a: GameLog, b: GameLog): GameLog {
  // Equal serials differ only in a browser profile that was copied.
  const isLater = (one: DeviceRecord, other: DeviceRecord): boolean =>
    one.serial === other.serial
      ? JSON.stringify(one) > JSON.stringify(other)
      : one.serial > other.serial;
  const later = Object.entries(b).filter(([name, record]) => !a[name] || isLater(record, a[name]));
  const merged = [...Object.entries(a), ...later].sort(([x], [y]) => x.localeCompare(y, 'en'));
  return Object.fromEntries(merged);
}

/** Whether this is an object with only such keys and values. */
const isMap = (map: unknown, key: RegExp, isValue: (value: never) => boolean): boolean =>
  typeof map === 'object' &&
  map !== null &&
  Object.entries(map).every(([name, value]) => key.test(name) && isValue(value as never));

const isResult = (result?: Result): boolean =>
  isCount(result?.top) && typeof result.won === 'boolean';

const isRecord = (record?: DeviceRecord): boolean =>
  isCount(record?.serial) &&
  isMap(record.counts, /^(played|won|\d{1,15})$/, Number.isSafeInteger) &&
  isMap(
    record.recent,
    /^g-\w{1,7}$/,
    (result: Result) => isResult(result) && isResult(result.counted ?? result),
  );

export const isGameLog = (log: unknown): log is GameLog => isMap(log, /^d-[\w-]{1,20}$/, isRecord);
