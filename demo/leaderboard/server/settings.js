import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

// The dot keeps the folder from static servers that are pointed at demo/.
const DEFAULT_DATABASE = fileURLToPath(new URL('../.data/scores.sqlite', import.meta.url));

/** The settings in a set of environment variables. Throws a RangeError for one that is bad. */
export function readSettings(environment) {
  function whole(name, { usual, min, max }) {
    const text = environment[name]?.trim();
    if (!text) return usual;
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not "${text}".`);
  }

  return {
    port: whole('PORT', { usual: 8001, min: 0, max: 65_535 }),
    database: resolve(environment.DATABASE || DEFAULT_DATABASE),
    proxies: whole('PROXIES', { usual: 0, min: 0, max: 10 }),
    sendsPerMinute: whole('SENDS_PER_MINUTE', { usual: 30, min: 1, max: 1_000_000 }),
    readsPerMinute: whole('READS_PER_MINUTE', { usual: 300, min: 1, max: 1_000_000 }),
  };
}
