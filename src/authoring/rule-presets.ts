// Choosing a set of rules. It changes nothing of the look.
import { blank, closestPreset, namesIn, ownValues } from './presets.js';
import type { Attributes } from './skins.js';

export interface RulePreset {
  name: string;
  about: string;
  attributes: Attributes;
}

/** These differ from author to author, so they do not tell which preset a game is based on. */
const CALENDAR = ['timezone', 'since'];

/** The attributes of a daily game that is numbered from `since`, and begins at this zone's midnight. */
const dailyGame = (timezone: string, since: string): Attributes => ({
  seed: 'daily',
  timezone,
  since,
});

export const rulePresets = (timezone: string, today: string): RulePreset[] => [
  { name: 'Free play', about: 'Readers play as often as they like, with undo.', attributes: {} },
  {
    name: 'Daily mini',
    about: 'Everyone gets the same short puzzle each day, and one try.',
    attributes: {
      ...dailyGame(timezone, today),
      rows: '3',
      columns: '3',
      goal: '128',
      restarts: '0',
      revives: '0',
      share: 'on',
      stats: 'on',
      archive: 'on',
      review: 'on',
    },
  },
  {
    name: 'As the original',
    about: 'The rules of the original web game, with no undo.',
    attributes: { fours: '0.1', undos: '0', revives: '0' },
  },
];

/** The preset that a game is based on. Its author may have changed a few of the rules. */
export function rulesInUse(presets: Attributes[], current: Attributes): Attributes | undefined {
  const names = namesIn(presets).filter((name) => !CALENDAR.includes(name));
  return closestPreset(presets, current, names, (count) => count * 0.7);
}

/** The rules that the author has set. Pass them as `edited` later, and they outlast any preset. */
export const ownRules = (
  presets: Attributes[],
  current: Attributes,
  edited: Attributes = {},
): Attributes => ownValues(namesIn(presets), rulesInUse(presets, current), current, edited);

/**
 * The attributes to change for `preset`. The earlier preset's rules go, and the author's own stay
 * where this one says nothing. A daily game keeps its time zone and its first day.
 */
export function changesForRules(
  preset: Attributes,
  presets: Attributes[],
  current: Attributes,
  edited: Attributes = {},
): Attributes {
  const own = ownRules(presets, current, edited);
  const changes = { ...blank(namesIn(presets)), ...own, ...preset };
  for (const name of CALENDAR) changes[name] = changes.seed ? (own[name] ?? changes[name]) : '';
  return changes;
}
