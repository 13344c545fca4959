import {
  complaint,
  fold,
  freeText,
  read,
  reader,
  wholeNumber,
  type Reader,
} from '../engine/reading.js';
import { ruleReaders, seedReader, type Rules } from '../engine/rules.js';

export type Theme = 'light' | 'dark' | 'auto';
export type Keys = 'focus' | 'page';

/** What an option's property may be set to. Null and undefined bring back the default. */
export type OptionInput = string | number | null | undefined;

export interface Options extends Rules {
  /** Null while the host has said neither on nor off. */
  sound: boolean | null;
  seed: string | null;
  undos: number;
  revives: number;
  theme: Theme;
  keys: Keys;
  storage: string | null;
}

function parseSound(text: string): boolean | undefined {
  if (/^(|sound|true|on|yes|1)$/.test(fold(text))) return true;
  return /^(false|off|no|0)$/.test(fold(text)) ? false : undefined;
}

const limitReader = reader(Infinity, 'a whole number from 0 up, or Infinity', (text) => {
  const limit = fold(text) === 'infinity' ? Infinity : wholeNumber(text);
  return limit >= 0 ? limit : undefined;
});

const keywordReader = <Word extends string>(...words: Word[]): Reader<Word> =>
  reader(words[0], words.join(' or '), (text) => words.find((word) => word === fold(text)));

const readers: { [Name in keyof Options]: Reader<Options[Name]> } = {
  ...ruleReaders,
  sound: { fallback: null, allowed: 'on or off', parse: parseSound },
  seed: seedReader,
  undos: limitReader,
  revives: limitReader,
  theme: keywordReader('light', 'dark', 'auto'),
  keys: keywordReader('focus', 'page'),
  storage: reader<string | null>(null, 'off, or a name of up to 256 characters', (text) =>
    freeText(text, 'off'),
  ),
};

export const OPTION_NAMES = Object.keys(readers) as (keyof Options)[];

export function defaultOptions(): Options {
  const entries = OPTION_NAMES.map((name) => [name, readers[name].fallback]);
  return Object.fromEntries(entries) as Options;
}

/** Reads an option. One that cannot be read gives a warning and the default. */
export function readOption<Name extends keyof Options>(name: Name, input: unknown): Options[Name] {
  const value = read(readers[name], input);
  if (value !== undefined) return value;
  warn(`${complaint(name, readers[name], input)} The default is used.`);
  return readers[name].fallback;
}

export function warn(message: string): void {
  console.warn(`<game-2048>: ${message}`);
}
