import { blank } from '../../src/authoring/presets.js';
import { COLOUR_NAMES } from '../../src/element/options/palette.js';
import { OPTION_NAMES } from '../../src/element/options/readers.js';

/** The text of each field by its name, exactly as it stands in the form and in the address. */
export type Choices = Record<string, string>;

export interface Warning {
  /** The name of the field that the warning is about. */
  name: string;
  text: string;
  /** A button that puts it right. */
  remedy?: { label: string; choices: Choices };
}

export type Complain = (name: string, text: string, remedy?: Warning['remedy']) => void;

const NAMES = [
  ...OPTION_NAMES,
  ...['lang', 'font', ...COLOUR_NAMES, 'width'],
  ...['table', 'scores', 'opens', 'closes', 'contact', 'route', 'source'],
];

export const DEFAULTS: Choices = { ...blank(NAMES), sound: 'on', route: 'tag' };

/**
 * The choices go after the #, where no server limits their length or logs them. They stand between
 * `v` and `end`, so that a link which has lost its end can be recognised.
 */
export function toFragment(choices: Choices): string {
  const changed = Object.entries(choices).filter(([name, text]) => text !== DEFAULTS[name]);
  return `#${new URLSearchParams([['v', '2'], ...changed, ['end', '1']])}`;
}

export function fromFragment(fragment: string): Choices {
  const found = new URLSearchParams(fragment.slice(1));
  return Object.fromEntries(NAMES.map((name) => [name, found.get(name) ?? DEFAULTS[name]]));
}

/** Links of the first format have no end mark, so only a cut inside a name or a letter shows. */
export function isCutShort(fragment: string): boolean {
  const found = new URLSearchParams(fragment.slice(1));
  if (found.has('v')) return !found.has('end');
  return /&[^=]*$|%\w?$/.test(fragment) || !![...found.values()].at(-1)?.endsWith('\ufffd');
}
