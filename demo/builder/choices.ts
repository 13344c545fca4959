import { COLOUR_NAMES } from '../../src/element/options/palette.js';
import { OPTION_NAMES } from '../../src/element/options/readers.js';

/** Texts by name, just as they stand in the form and in the address. */
export type Choices = Record<string, string>;

export interface Warning {
  /** The choice that it is about. */
  name: string;
  text: string;
  remedy?: { label: string; choices: Choices };
}

export type Complain = (name: string, text: string, remedy?: Warning['remedy']) => void;

const NAMES = [
  ...OPTION_NAMES,
  ...['lang', 'font', ...COLOUR_NAMES, 'width'],
  ...['table', 'scores', 'route', 'source'],
];

export const blank = (names: string[]): Choices =>
  Object.fromEntries(names.map((name) => [name, '']));

export const DEFAULTS: Choices = { ...blank(NAMES), sound: 'on', route: 'tag' };

/** They go after the #, where no server limits their length or keeps them in its log. */
export function toFragment(choices: Choices): string {
  const changed = Object.entries(choices).filter(([name, text]) => text !== DEFAULTS[name]);
  return changed.length ? `#${new URLSearchParams(changed)}` : '';
}

export function fromFragment(fragment: string): Choices {
  const found = new URLSearchParams(fragment.slice(1));
  return Object.fromEntries(NAMES.map((name) => [name, found.get(name) ?? DEFAULTS[name]]));
}
