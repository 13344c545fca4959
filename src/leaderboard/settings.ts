import { resolve } from 'node:path';
import { readTables, type Table } from './tables.js';

export interface Settings {
  port: number;
  database: string;
  proxies: number;
  sendsPerMinute: number;
  readsPerMinute: number;
  /** The sites whose pages may use the tables. */
  origins: string[] | '*';
  tables: Map<string, Table>;
}

function readOrigins(list = ''): string[] | '*' {
  const sites = list.split(/[\s,;"']+/).filter(Boolean);
  if (sites.includes('*')) return '*';
  return sites.map((site) => {
    const address = site.includes('://') ? site : `https://${site}`;
    if (/^https?:[^*]+$/i.test(address) && URL.canParse(address)) return new URL(address).origin;
    throw new RangeError(`ORIGINS must list sites such as https://example.com, not "${site}".`);
  });
}

/** The settings in a set of environment variables. Throws for one that is bad. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  function whole(
    name: string,
    { usual, min, max }: Record<'usual' | 'min' | 'max', number>,
  ): number {
    const text = environment[name]?.trim();
    if (!text) return usual;
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not "${text}".`);
  }

  return {
    port: whole('PORT', { usual: 8001, min: 0, max: 65_535 }),
    database: resolve(environment.DATABASE || 'scores.sqlite'),
    proxies: whole('PROXIES', { usual: 0, min: 0, max: 10 }),
    sendsPerMinute: whole('SENDS_PER_MINUTE', { usual: 30, min: 1, max: 1_000_000 }),
    readsPerMinute: whole('READS_PER_MINUTE', { usual: 300, min: 1, max: 1_000_000 }),
    origins: readOrigins(environment.ORIGINS),
    tables: readTables(environment.TABLES?.trim()),
  };
}
