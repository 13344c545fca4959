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
