// Whether a game is set up as its table expects.
import { isDate, offsetOf } from '../../element/match/calendar.js';
import { RULE_NAMES, type Rules } from '../../engine/rules.js';
import type { TableAnswer } from './protocol.js';

/** The options of a game that matter to a table. */
export interface Setup extends Rules {
  seed: string | null;
  timezone: string | null;
}

/** Names the options in which a game differs from its table. The text is empty if there are none. */
export function differenceOf(game: Setup, { rules, seed }: TableAnswer): string {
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

/** A value that is the same for all names of one time zone. */
function identityOf(timeZone: string): string | number {
  try {
    return (
      offsetOf(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone
    );
  } catch {
    // The server may know a zone that is newer than this browser.
    return timeZone;
  }
}

/** Whether a daily game has another time zone than its table. It still counts at most hours. */
export const hasOtherMidnight = (game: Setup, { seed, timezone }: TableAnswer): boolean =>
  seed === 'daily' &&
  game.seed === 'daily' &&
  timezone !== null &&
  (!game.timezone || identityOf(game.timezone) !== identityOf(timezone));

export const isSameSetup = (one?: Setup, other?: Setup): boolean =>
  [...RULE_NAMES, 'seed' as const].every((name) => one?.[name] === other?.[name]);
