import { resolve } from 'node:path';
import { readTables, type Table } from './tables.js';

export interface Settings {
  host: string;
  port: number;
  database: string;
  /** How many proxies stand in front of the server, or null for one that is on this machine. */
  proxies: number | null;
  sendsPerMinute: number;
  readsPerMinute: number;
  /** The sites whose pages may use the tables. */
  origins: string[] | '*';
  tables: Map<string, Table>;
}

/** A site that is written like this is usually under development, and has no HTTPS. */
const LOCAL_SITE = /^((.+\.)?localhost|[\d.]+|\[.+\]|[^/]+:\d+)(\/|$)/i;

/** The origins that one site in ORIGINS stands for. */
function originsOf(site: string): string[] {
  const schemes = site.includes('://')
    ? ['']
    : ['https://', ...(LOCAL_SITE.test(site) ? ['http://'] : [])];
  return schemes.map((scheme) => {
    const url = URL.canParse(scheme + site) ? new URL(scheme + site) : null;
    // A URL parser takes a mistyped scheme, as in `https//example.com`, for the name of the host.
    const isMistyped = /^h?t+p+s?\.?$/.test(url?.hostname ?? '') || url?.pathname.startsWith('//');
    if (url && /^https?:\/\/[^*@]+$/.test(url.href) && !isMistyped) return url.origin;
    throw new RangeError(`ORIGINS must list sites such as https://example.com, not "${site}".`);
  });
}

function readOrigins(list = ''): string[] | '*' {
  const sites = list.split(/[\s,;"']+/).filter(Boolean);
  return sites.includes('*') ? '*' : sites.flatMap(originsOf);
}

export const databaseFile = (environment: NodeJS.ProcessEnv): string =>
  resolve(environment.DATABASE || 'scores.sqlite');

/** Reads the server's environment variables, and throws with the cause if one is bad. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  function whole(name: string, min: number, max: number): number | undefined {
    const text = environment[name]?.trim();
    if (!text) return undefined;
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not "${text}".`);
  }

  return {
    // People know an IPv6 address from URLs, where it has brackets.
    host: environment.HOST?.trim().replace(/^\[(.+)\]$/, '$1') || '127.0.0.1',
    port: whole('PORT', 0, 65_535) ?? 8001,
    database: databaseFile(environment),
    proxies: whole('PROXIES', 0, 10) ?? null,
    // A whole school can share one IP address.
    sendsPerMinute: whole('SENDS_PER_MINUTE', 1, 1_000_000) ?? 300,
    readsPerMinute: whole('READS_PER_MINUTE', 1, 1_000_000) ?? 3000,
    origins: readOrigins(environment.ORIGINS),
    tables: readTables(environment.TABLES?.trim()),
  };
}
