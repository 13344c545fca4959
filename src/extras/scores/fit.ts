import { isDate } from '../../element/match/calendar.js';
import { RULE_NAMES } from '../../engine/rules.js';
import type { Game2048 } from '../../index.js';
import type { TableAnswer } from './protocol.js';

/** In what a game differs from those that the table takes; empty if in nothing. */
export function differenceOf(game: Game2048, { rules, seed }: TableAnswer): string {
  const fitsSeed =
    seed === null ||
    (seed === 'daily' ? game.seed === seed || isDate(game.seed) : game.seed === seed);
  const differing = RULE_NAMES.filter((name) => game[name] !== rules[name]);
  const show = (value: unknown): string => (value === null ? 'none' : JSON.stringify(value));
  return [...differing, ...(fitsSeed ? [] : (['seed'] as const))]
    .map(
      (name) =>
        `${name} is ${show(game[name])} in the game and ${show({ ...rules, seed }[name])} in the table`,
    )
    .join('; ');
}

/** One zone can have several names. */
const zoneOf = (timeZone: string): string =>
  new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

/** Such a game still counts, but not in the hours between the two midnights. */
export const hasOtherMidnight = (game: Game2048, { seed, timezone }: TableAnswer): boolean =>
  seed === 'daily' &&
  game.seed === 'daily' &&
  timezone !== null &&
  (!game.timezone || zoneOf(game.timezone) !== zoneOf(timezone));
