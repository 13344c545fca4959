// The tables that the owner has defined in the file that TABLES names.
import { firstDayReader, lastDayReader } from '../authoring/table-dates.js';
import { timezoneReader } from '../element/options/dates.js';
import { fold, read, reader, whyUnreadable, type Reader } from '../engine/reading.js';
import { RULE_NAMES, seedReader, type Rules } from '../engine/rules.js';
import { readSetup } from '../engine/setup.js';
import type { Period } from '../extras/scores/protocol.js';
import { readJsonFile } from './json-file.js';

export interface Table {
  name: string;
  rules: Rules;
  /** `daily`, one seed, or null for any. */
  seed: string | null;
  period: Period;
  opens: string | null;
  closes: string | null;
  timezone: string | null;
  /** Whether players are asked for an e-mail address. */
  contact: boolean;
}

const PERIODS: Record<Period, RegExp> = {
  day: /^(day|daily)$/,
  week: /^week(ly)?$/,
  month: /^month(ly)?$/,
  all: /^all([ -]time)?$/,
};

const periodReader = reader<Period | null>(null, 'day, week, month or all', (text) =>
  (Object.keys(PERIODS) as Period[]).find((period) => PERIODS[period].test(fold(text))),
);

const switchReader = reader(false, 'true or false', (text) => {
  if (/^(true|yes|on|1)$/.test(fold(text))) return true;
  return /^(false|no|off|0)$/.test(fold(text)) ? false : undefined;
});

const SETTINGS: string[] = [
  ...RULE_NAMES,
  'seed',
  'period',
  'opens',
  'closes',
  'timezone',
  'contact',
];

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function readTable(name: string, written: unknown): Table {
  if (!/^[a-z\d][\w-]{0,63}$/.test(name)) {
    throw new Error(
      "A table's name can only have the letters a to z, digits, - and _, and 64 at most.",
    );
  }
  if (!isObject(written)) {
    throw new Error(
      SETTINGS.includes(name)
        ? `"${name}" is a setting. Move it between the { and } of its table.`
        : 'Its settings must stand between { and }, as in { "period": "week" }.',
    );
  }
  const given = Object.fromEntries(
    Object.entries(written).map(([key, value]) => [fold(key).trim(), value as unknown]),
  );
  const unknown = Object.keys(given).find((key) => !SETTINGS.includes(key));
  if (unknown) throw new Error(`There is no setting "${unknown}". Use ${SETTINGS.join(', ')}.`);

  function setting<Value>(key: string, kind: Reader<Value>): Value {
    const value = read(kind, given[key]);
    if (value === undefined) throw new Error(whyUnreadable(key, kind, given[key]));
    return value;
  }

  const start = Array.isArray(given.start) ? JSON.stringify(given.start) : (given.start as string);
  const seed = setting('seed', seedReader);
  const [opens, closes] = [setting('opens', firstDayReader), setting('closes', lastDayReader)];
  if (opens && closes && closes < opens) throw new Error('It closes before it opens.');
  return {
    name,
    rules: readSetup({ ...given, start, seed: null }).rules,
    seed,
    period: setting('period', periodReader) ?? (seed === 'daily' ? 'day' : 'all'),
    opens,
    closes,
    timezone: setting('timezone', timezoneReader),
    contact: setting('contact', switchReader),
  };
}

export const DAILY = readTable('daily', { seed: 'daily' });

/** The tables by their names in lower case. Throws with the cause if the file is bad. */
export function readTables(file?: string): Map<string, Table> {
  const tables = new Map([[DAILY.name, DAILY]]);
  let place = `TABLES (${file})`;
  try {
    const written: unknown = file ? readJsonFile(file) : {};
    if (!isObject(written)) throw new Error('It must map names to tables: { "weekly": { ... } }.');
    for (const [typedName, table] of Object.entries(written)) {
      const name = typedName.trim().toLowerCase();
      place = `the table "${typedName}" in ${file}`;
      if (tables.has(name)) throw new Error(`There is a table "${name}" already.`);
      tables.set(name, readTable(name, table));
    }
  } catch (cause) {
    throw new Error(`Cannot read ${place}: ${(cause as Error).message}`, { cause });
  }
  return tables;
}
