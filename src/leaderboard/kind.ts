// A table's kind is its rules, seed and period. Scores can be compared only within one kind.
import { encodeRules, fieldsOfRules } from '../engine/replay.js';
import type { Table } from './tables.js';

/** The database stores this text, so its form must not change. */
export const kindOf = ({ rules, seed, period }: Table): string =>
  JSON.stringify({ rules: encodeRules(rules), seed, period });

function settingsOf(kind: string): Record<string, string> {
  const { rules, seed, period } = JSON.parse(kind) as Record<string, string | null>;
  return { ...fieldsOfRules(rules!), seed: seed ?? 'none', period: period! };
}

/** Names the settings in which two kinds differ, such as `"goal" from 256 to 512`. */
export function changesBetween(earlier: string, later: string): string {
  const [from, to] = [settingsOf(earlier), settingsOf(later)];
  return Object.keys(from)
    .filter((name) => from[name] !== to[name])
    .map((name) => (name === 'start' ? '"start"' : `"${name}" from ${from[name]} to ${to[name]}`))
    .join(' and ');
}
