// What looks and rule presets have in common. Each is a set of attributes, and whatever a game has
// beyond the preset that it is based on is its author's own work.
import type { Attributes } from './skins.js';

/** An empty value stands for an attribute that is to be removed. */
export const blank = (names: string[]): Attributes =>
  Object.fromEntries(names.map((name) => [name, '']));

/** The attributes that any of these presets sets. */
export const namesIn = (presets: Attributes[]): string[] => [
  ...new Set(presets.flatMap((preset) => Object.keys(preset))),
];

/**
 * The preset that shares the most of `names` with a game. `needed` says how many values it must
 * share at least, given how many it sets.
 */
export function closestPreset(
  presets: Attributes[],
  current: Attributes,
  names: string[],
  needed: (count: number) => number,
): Attributes | undefined {
  const candidates = presets.flatMap((preset) => {
    const set = names.filter((name) => preset[name]);
    const shared = set.filter((name) => preset[name] === current[name]).length;
    return shared >= needed(set.length) ? [{ preset, shared }] : [];
  });
  return candidates.sort((a, b) => b.shared - a.shared)[0]?.preset;
}

/**
 * The author's own values for `names`: those that differ from `preset`, and those in `edited`, which
 * an editor has seen them enter and which may equal a preset's by chance.
 */
export function ownValues(
  names: string[],
  preset: Attributes | undefined,
  current: Attributes,
  edited: Attributes,
): Attributes {
  const valueOf = (name: string): string =>
    edited[name] || (current[name] === preset?.[name] ? '' : current[name]);
  return Object.fromEntries(names.filter(valueOf).map((name) => [name, valueOf(name)]));
}
