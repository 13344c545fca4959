import { dailyGame } from './rule-presets.js';
import { CLASSIC, SKIN_ATTRIBUTES, SKINS, type Attributes, type Skin } from './skins.js';

export { dailyGame };

/** The skins, and two that bring rules too. */
export const startingPoints = (timezone: string, today: string): Skin[] => [
  CLASSIC,
  ...SKINS,
  {
    name: 'Daily mini',
    about: 'A short puzzle, the same for all, with one try a day.',
    attributes: {
      ...dailyGame(timezone, today),
      heading: 'Daily mini',
      numbers: 'bold',
      rows: '3',
      columns: '3',
      goal: '128',
      restarts: '0',
      revives: '0',
      share: 'on',
      stats: 'on',
    },
    palette: {},
  },
  {
    name: 'As the original',
    about: 'The rules of the web game, and the best score that it left on your site.',
    attributes: { numbers: 'bold', fours: '0.1', undos: '0', revives: '0' },
    palette: {},
  },
];

/** Its rules and its language. */
const beyondTheLook = ({ attributes }: Skin): string[] =>
  Object.keys(attributes).filter((name) => !SKIN_ATTRIBUTES.includes(name));

/**
 * The attributes to change for a starting point; an empty one is to go. Rules or a language that
 * came with another starting point go with it, and those that the author chose stay. A skin is only
 * a look, so it keeps any rules.
 */
export function changesFor(point: Skin, all: Skin[], current: Attributes): Attributes {
  const isKept = (other: Skin, name: string): boolean =>
    ['timezone', 'since'].includes(name) ||
    (other.attributes[name] ?? '') === (current[name] ?? '');
  const earlier = all.filter((other) =>
    ['labels', ...beyondTheLook(other)].every((name) => isKept(other, name)),
  );
  const isSkin = SKINS.some(({ name }) => name === point.name);
  const brought = earlier.flatMap(beyondTheLook).filter((name) => !isSkin || name === 'lang');
  const cleared = [...SKIN_ATTRIBUTES, ...brought];
  return { ...Object.fromEntries(cleared.map((name) => [name, ''])), ...point.attributes };
}
