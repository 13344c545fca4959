import { complaint, read, type Reader } from './reading.js';
import { ruleReaders, seedReader, settleRules, type Rules } from './rules.js';

/** A seed and rules, read just as the element's attributes are. */
export type GameOptions = { [Name in keyof Rules | 'seed']?: string | number | null };

/** Reads options given by code, where a bad one is a bug: throws a RangeError that names it. */
export function readSetup(options: GameOptions): { rules: Rules; seed: string | null } {
  if (typeof options !== 'object' || Array.isArray(options)) {
    throw new RangeError('The options must be an object, such as { seed: "hello" }.');
  }
  function option<Value>(name: keyof GameOptions, reader: Reader<Value>): Value {
    const value = read(reader, options[name]);
    if (value === undefined) throw new RangeError(complaint(name, reader, options[name]));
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
