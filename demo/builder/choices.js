// Choices are texts by name, just as they stand in the form and in the address.
import { appearanceReaders, OPTION_NAMES } from '../../dist/esm/element/options/readers.js';
import { COLOUR_NAMES } from './look.js';

const STYLE_NAMES = ['font', ...COLOUR_NAMES];

/** What a skin decides. The rules of the game stay as they are. */
export const SKIN_NAMES = [...Object.keys(appearanceReaders), 'lang', ...STYLE_NAMES];

const NAMES = [...OPTION_NAMES, 'lang', ...STYLE_NAMES, 'width', 'route'];

export const blank = (names) => Object.fromEntries(names.map((name) => [name, '']));

export const DEFAULTS = { ...blank(NAMES), sound: 'on', route: 'tag' };

/** They go after the #, where no server limits their length or keeps them in its log. */
export function toFragment(choices) {
  const changed = Object.entries(choices).filter(([name, text]) => text !== DEFAULTS[name]);
  return changed.length ? `#${new URLSearchParams(changed)}` : '';
}

export function fromFragment(fragment) {
  const found = new URLSearchParams(fragment.slice(1));
  return Object.fromEntries(NAMES.map((name) => [name, found.get(name) ?? DEFAULTS[name]]));
}
