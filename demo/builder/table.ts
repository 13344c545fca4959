// A game's score table: the choices for it, and the entry that the Node server needs in TABLES.
import { dateReader } from '../../src/element/options/dates.js';
import { fromText, onOrOff, type GameOptions } from '../../src/element/options/readers.js';
import { RULE_NAMES, ruleReaders } from '../../src/engine/rules.js';
import type { Choices, Complain } from './choices.js';

export interface Contest {
  period: string;
  opens: string | null;
  closes: string | null;
  contact: boolean;
}

const PERIODS = ['day', 'week', 'month', 'all'];
/** The server reads a table's name from the end of its address. */
const NAME_AT_THE_END = /\/tables\/([a-z\d][\w-]{0,63})\/?$/i;
const OF_WORDPRESS = /\/wp-json\/|rest_route=/;
/** The server always has this table, and refuses to start if TABLES defines it again. */
const BUILT_IN = { name: 'daily', entry: { seed: 'daily', period: 'day' } };

export const NO_TABLE: Choices = { table: '', scores: '' };

export function readTableAddress(typed: string, complain: Complain): string | undefined {
  const address = typed.trim();
  if (/^(https?:\/)?\/\S+$/i.test(address)) return address;
  if (address)
    complain('table', 'The snippet has no table, because its address must start with https://.');
  return undefined;
}

/** Undefined for a game with no table. */
export function readContest(
  choices: Choices,
  { seed }: GameOptions,
  complain: Complain,
): Contest | undefined {
  if (!choices.scores && !choices.table.trim()) return undefined;
  const warn = (text: string): void => complain('table', text);
  const [opens, closes] = ['opens', 'closes'].map((name) =>
    fromText(dateReader)(choices[name], name, warn),
  );
  const isBackwards = !!opens && !!closes && closes < opens;
  if (isBackwards) warn('The last day is left out, because it is before the first day.');
  const usualPeriod = seed === 'daily' ? 'day' : 'all';
  return {
    period: PERIODS.includes(choices.scores) ? choices.scores : usualPeriod,
    opens,
    closes: isBackwards ? null : closes,
    contact: onOrOff('contact', false)(choices.contact || null, 'contact', warn),
  };
}

function entryFor(values: GameOptions, contest: Contest, ownTimezone: string): object {
  const rules = RULE_NAMES.filter((name) => values[name] !== ruleReaders[name].fallback);
  const hasDays = contest.period !== 'all' || contest.opens || contest.closes;
  // A daily game with no time zone follows each reader's, and so must its table.
  const timezone = values.timezone ?? (hasDays && values.seed !== 'daily' ? ownTimezone : null);
  const settings = Object.entries({ seed: values.seed, ...contest, timezone });
  return {
    ...Object.fromEntries(rules.map((name) => [name, values[name]])),
    ...Object.fromEntries(settings.filter(([, value]) => value)),
  };
}

/** The text of a TABLES file with this game's table; empty if none is needed or can be written. */
export function tablesFile(
  { table, values, contest }: { table?: string; values: GameOptions; contest?: Contest },
  ownTimezone: string,
  complain: Complain,
): string {
  if (!table || !contest || OF_WORDPRESS.test(table)) return '';
  const name = NAME_AT_THE_END.exec(table)?.[1].toLowerCase();
  const entry = entryFor(values, contest, ownTimezone);
  if (name && name !== BUILT_IN.name) return JSON.stringify({ [name]: entry }, null, 2);
  if (name && JSON.stringify(entry) === JSON.stringify(BUILT_IN.entry)) return '';

  const renamed = table.replace(/(?<!\/)(\/tables(\/.*)?|\/scores)?\/*$/i, '/tables/contest');
  const text = name
    ? 'The server already has a table called “daily”, with other settings than this game. Give yours another name.'
    : 'The address of a table ends in /tables/ and a name of your choice, made of letters, digits and hyphens.';
  complain('table', text, { label: `Use ${renamed}`, choices: { table: renamed } });
  return '';
}
