// The statistics that version 1.2 stored: see docs/formats.md. They hold sums and not single games,
// so they cannot be converted to results. No game is added to them any more.
import type { PlayerHistory } from '../../element/match/history.js';
import type { Match } from '../../element/match/match.js';
import { isCount, parseRecord } from '../../element/saves/record.js';
import { WON, type Result } from '../../element/saves/results.js';

export interface Outcome {
  top: number;
  won: boolean;
  /** What this game had been counted as already, on another device or long before. */
  counted?: Outcome;
}

interface DeviceRecord {
  /** Rose with each change, so the higher of two copies is the later one. */
  serial: number;
  /** The numbers of older games under `played`, under `won`, and under each top tile. */
  counts: Record<string, number>;
  /** The device's last games, by their ids. */
  recent: Record<string, Outcome>;
}

export interface OldStatistics {
  longestStreak: number;
  log: Record<string, DeviceRecord>;
}

/** Whether this is an object with only such keys and values. */
const isMap = (map: unknown, key: RegExp, isValue: (value: never) => boolean): boolean =>
  typeof map === 'object' &&
  map !== null &&
  Object.entries(map).every(([name, value]) => key.test(name) && isValue(value as never));

const isOutcome = (outcome?: Outcome): boolean =>
  isCount(outcome?.top) && typeof outcome.won === 'boolean';

const isDeviceRecord = (record?: DeviceRecord): boolean =>
  isCount(record?.serial) &&
  isMap(record.counts, /^(played|won|\d{1,15})$/, Number.isSafeInteger) &&
  isMap(record.recent, /^g-\w{1,7}$/, (game: Outcome) =>
    [game, game?.counted ?? game].every(isOutcome),
  );

export function isOldStatistics(value: object): value is OldStatistics {
  const { longestStreak, log } = value as Partial<OldStatistics>;
  return isCount(longestStreak) && isMap(log, /^d-[\w-]{1,20}$/, isDeviceRecord);
}

function join(a: OldStatistics, b: OldStatistics): OldStatistics {
  // Two copies with equal serials differ only if a browser profile was copied.
  const records = [...Object.entries(a.log), ...Object.entries(b.log)].sort(
    ([nameA, x], [nameB, y]) =>
      nameA.localeCompare(nameB, 'en') ||
      x.serial - y.serial ||
      (JSON.stringify(x) > JSON.stringify(y) ? 1 : -1),
  );
  const longestStreak = Math.max(a.longestStreak, b.longestStreak);
  return { longestStreak, log: Object.fromEntries(records) };
}

const NONE: OldStatistics = { longestStreak: 0, log: {} };

/** What a backup brought but storage did not take. */
const unwritten = new WeakMap<PlayerHistory, OldStatistics>();

const keyOf = ({ history }: Match): string => `stats1:${history.key}`;

export function readOldStatistics(match: Match): OldStatistics {
  const stored = parseRecord(match.siteStore.read(keyOf(match)));
  return join(isOldStatistics(stored) ? stored : NONE, unwritten.get(match.history) ?? NONE);
}

/** Tells whether storage now has them. */
export function addOldStatistics(match: Match, more: OldStatistics): boolean {
  const before = readOldStatistics(match);
  const joined = join(before, more);
  const text = JSON.stringify(joined);
  if (text === JSON.stringify(before) && !unwritten.delete(match.history)) return true;
  const isStored = match.siteStore.write(keyOf(match), text);
  if (!isStored) unwritten.set(match.history, joined);
  return isStored;
}

const bestOf = (outcomes: Outcome[]): Outcome => ({
  top: Math.max(...outcomes.map(({ top }) => top)),
  won: outcomes.some(({ won }) => won),
});

/** The old games as counts. One that has been played on since then is among `results` too. */
export function oldCounts({ log }: OldStatistics, results: Result[]): Record<string, number> {
  const counts: Record<string, number> = {};
  const add = (name: string | number, count: number): number =>
    (counts[name] = (counts[name] ?? 0) + count);
  function addGame({ top, won }: Outcome, sign: number): void {
    for (const name of won ? ['played', 'won', top] : ['played', top]) add(name, sign);
  }

  const records = Object.entries(log).map(([, record]) => record);
  for (const [name, count] of records.flatMap((one) => Object.entries(one.counts)))
    add(name, count);
  for (const id of new Set(records.flatMap(({ recent }) => Object.keys(recent)))) {
    const reports = records.flatMap(({ recent }) => recent[id] ?? []);
    const since = results
      .filter((result) => result.id === id.replace('g-', 'G'))
      .map(({ top, flags }) => ({ top, won: !!(flags & WON) }));
    addGame(bestOf([...reports, ...since]), 1);
    const counted = reports.flatMap((report) => report.counted ?? []);
    if (counted.length === reports.length) addGame(bestOf(counted), -1);
  }
  return counts;
}
