import { read, whyUnreadable, type Reader } from './reading.js';
import { RULE_NAMES, ruleReaders, seedReader, settleRules, type Rules } from './rules.js';

/** A seed and rules, read just as the element's attributes are. */
export type GameOptions = { [Name in keyof Rules | 'seed']?: string | number | null };

export interface Setup {
  rules: Rules;
  seed: string | null;
}

/** A Map, a query or a promise has no options as properties, and would pass for the defaults. */
function holdsOptions(options: unknown): boolean {
  if (typeof options !== 'object' || options === null) return false;
  if (['seed', ...RULE_NAMES].some((name) => name in options)) return true;
  const isPlain = Object.prototype.toString.call(options) === '[object Object]';
  return isPlain && !(Symbol.iterator in options);
}

/** Reads options given by code, where a bad one is a bug: throws a RangeError that names it. */
export function readSetup(options: GameOptions): Setup {
  if (!holdsOptions(options)) {
    throw new RangeError('The options must be a plain object, such as { seed: "hello" }.');
  }
  function option<Value>(name: keyof GameOptions, reader: Reader<Value>): Value {
    const value = read(reader, options[name]);
    if (value === undefined) throw new RangeError(whyUnreadable(name, reader, options[name]));
    return value;
  }

  const seed = option('seed', seedReader);
  if (seed === 'daily') {
    throw new RangeError('The engine has no clock: pass the date as YYYY-MM-DD, not "daily".');
  }
  const rules = settleRules({
    rows: option('rows', ruleReaders.rows),
    columns: option('columns', ruleReaders.columns),
    goal: option('goal', ruleReaders.goal),
    fours: option('fours', ruleReaders.fours),
    start: option('start', ruleReaders.start),
  });
  return { rules, seed };
}
