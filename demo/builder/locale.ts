// What the author's browser says about them.
import { normalTag } from '../../src/element/language/registry.js';
import { LANGUAGES } from './languages.js';

export const ownTimezone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The first of the browser's languages that the game has, or else English. */
export function ownLanguage(preferred: readonly string[]): string {
  const matching = (tag: string): string[] =>
    [...LANGUAGES.keys()].filter((known) =>
      `${normalTag(tag)}-`.startsWith(`${normalTag(known)}-`),
    );
  return preferred.flatMap(matching)[0] ?? 'en';
}
