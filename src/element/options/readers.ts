// The one list of attributes. The tag, the div, embed.html and the shortcode all follow it.
import { complaint, fold, freeText, read, reader } from '../../engine/reading.js';
import { wholeNumber, whyUnreadable, type Reader } from '../../engine/reading.js';
import { ruleReaders, seedReader } from '../../engine/rules.js';
import type { Strings } from '../language/en.js';
import type { MatchOptions } from '../match/slot-choice.js';
import { dateReader, timezoneReader } from './dates.js';
import { readLabels } from './labels.js';
import { readPalette, type Palette } from './palette.js';
import { readPictures } from './pictures.js';
import { unwrap } from './quotes.js';
import { readStrings } from './strings.js';
import { IGNORED, type OptionReader, type OptionReaders } from './values.js';

export type Theme = 'light' | 'dark' | 'auto';
export type Keys = 'focus' | 'page';
export type Numbers = 'plain' | 'bold';

/** What an option's property may be set to. Null and undefined bring back the default. */
export type OptionInput = string | number | null | undefined;
/** Like OptionInput, but `true` stands for an attribute without a value. */
export type BareInput = OptionInput | boolean;
export type ListInput = BareInput | readonly (string | number | null | undefined)[];
export type BoardInput = BareInput | readonly (readonly (number | null)[])[];
export type PaletteInput = Palette | string | boolean | null | undefined;
export type StringsInput = Partial<Strings> | string | boolean | null | undefined;

/** What a game and a viewer have in common. */
export interface AppearanceOptions {
  theme: Theme;
  palette: Palette;
  heading: string | null;
  labels: readonly string[];
  pictures: readonly string[];
  numbers: Numbers;
  strings: Partial<Strings>;
}

export interface GameOptions extends MatchOptions, AppearanceOptions {
  /** Null while the host has said neither on nor off. */
  sound: boolean | null;
  keys: Keys;
  /** True to share the page's own address. */
  share: boolean | string;
  hints: number;
  /** The date of the daily game #1. */
  since: string | null;
  stats: boolean;
  archive: boolean;
  review: boolean;
  win: string | null;
  lose: string | null;
}

const MAX_HEADING_LENGTH = 200;
const MAX_MESSAGE_LENGTH = 10_000;
const MAX_ADDRESS_LENGTH = 1000;

const saysOn = (text: string): boolean => /^(|true|on|yes)$/.test(fold(text));
const saysOff = (text: string): boolean => /^(false|off|no|none)$/.test(fold(text));

/** Lets `true` stand for a bare attribute and `false` for none, as frameworks pass them. */
export const mayBeBare =
  <Value>(readOption: OptionReader<Value>): OptionReader<Value> =>
  (input, ...rest) => {
    if (typeof input !== 'boolean') return readOption(input, ...rest);
    return readOption(input ? '' : null, ...rest);
  };

/**
 * Reads an option in which `false` means off. A value that cannot be read gives a warning and the
 * default.
 */
const fromTextOrBoolean =
  <Value>(kind: Reader<Value>): OptionReader<Value> =>
  (input, name, complain) => {
    const value = read(kind, input);
    if (value !== undefined) return value;
    const { fallback } = kind;
    const canBeNamed = typeof fallback === 'string' || Number.isFinite(fallback);
    const outcome = canBeNamed ? `The default, ${String(fallback)}, is used.` : IGNORED;
    complain(`${whyUnreadable(name, kind, input)} ${outcome}`);
    return fallback;
  };

/** Reads an option in which `false` means that the attribute is absent. */
export const fromText = <Value>(kind: Reader<Value>): OptionReader<Value> =>
  mayBeBare(fromTextOrBoolean(kind));

/** Reads on or off. The attribute's own name and 1 also mean on, and 0 means off. */
function parseSwitch(text: string, name: string): boolean | undefined {
  if (saysOn(text) || [name, '1'].includes(fold(text))) return true;
  return saysOff(text) || fold(text) === '0' ? false : undefined;
}

export const onOrOff = <Default>(
  name: string,
  fallback: Default,
): OptionReader<boolean | Default> =>
  fromTextOrBoolean<boolean | Default>({
    fallback,
    allowed: 'on or off',
    parse: (text) => parseSwitch(text, name),
  });

function parseLimit(text: string, name: string): number | undefined {
  if (saysOff(text)) return 0;
  const isEndless = saysOn(text) || [name, 'infinity'].includes(fold(text));
  const limit = isEndless ? Infinity : wholeNumber(text);
  return limit >= 0 ? limit : undefined;
}

const limit = (name: string, fallback: number): OptionReader<number> =>
  fromTextOrBoolean({
    fallback,
    allowed: 'a whole number from 0 up, off, or no value for no limit',
    parse: (text) => parseLimit(text, name),
  });

const keyword = <Word extends string>(...words: Word[]): OptionReader<Word> =>
  fromText(
    reader(words[0], words.join(' or '), (text) => words.find((word) => word === fold(text))),
  );

/** Why a text is no URL to share. A bare word is more likely a mistake than a relative URL. */
function faultOfAddress(text: string): string | undefined {
  if (!/^(https?:\/\/|\.{0,2}\/)/i.test(text)) return 'It does not start with https:// or /.';
  if (/\s/.test(text)) return 'It has a space in it.';
  try {
    const isTooLong = new URL(text, 'https://example.com/').href.length > MAX_ADDRESS_LENGTH;
    return isTooLong ? `It has over ${MAX_ADDRESS_LENGTH} characters.` : undefined;
  } catch {
    return 'It is not a valid URL.';
  }
}

const readStorageName = fromText(
  reader<string | null>(null, 'off, or a name of up to 256 characters', (text) =>
    freeText(text, 'off'),
  ),
);

const readStorage: OptionReader<string | null> = (input, name, complain) => {
  const value = readStorageName(input, name, complain);
  if (value && value !== 'off' && saysOff(value)) {
    complain(`storage="${value}" saves games under that name. To save nothing, write "off".`);
  }
  return value;
};

const plainText = (maxLength: number): OptionReader<string | null> =>
  mayBeBare((input, name, complain) => {
    const given = input ?? '';
    const text = typeof given === 'string' || typeof given === 'number' ? unwrap(`${given}`) : null;
    if (text !== null && [...text].length <= maxLength) return text || null;
    const allowed = `text of up to ${maxLength} characters`;
    complain(`${complaint(name, allowed, input)} ${IGNORED}`);
    return null;
  });

const rowsAsText = (rows: unknown[]): string =>
  rows.map((row) => (Array.isArray(row) ? row.map(Number).join(' ') : '')).join('/');

/** Also takes rows of numbers, as `board` gives them. */
export const readStart: OptionReader<string | null> = (input, ...rest) => {
  const text = Array.isArray(input) ? rowsAsText(input) : input;
  return fromText(ruleReaders.start)(text, ...rest);
};

export const appearanceReaders: OptionReaders<AppearanceOptions> = {
  theme: keyword('light', 'dark', 'auto'),
  palette: mayBeBare(readPalette),
  heading: plainText(MAX_HEADING_LENGTH),
  labels: mayBeBare(readLabels),
  pictures: mayBeBare(readPictures),
  numbers: keyword('plain', 'bold'),
  strings: mayBeBare(readStrings),
};

export const gameReaders: OptionReaders<GameOptions> = {
  rows: fromText(ruleReaders.rows),
  columns: fromText(ruleReaders.columns),
  goal: fromText(ruleReaders.goal),
  fours: fromText(ruleReaders.fours),
  start: readStart,
  sound: onOrOff('sound', null),
  seed: fromText(seedReader),
  timezone: fromText(timezoneReader),
  since: fromText(dateReader),
  undos: limit('undos', Infinity),
  revives: limit('revives', Infinity),
  restarts: limit('restarts', Infinity),
  keys: keyword('focus', 'page'),
  storage: readStorage,
  share: fromTextOrBoolean<boolean | string>({
    fallback: false,
    allowed: 'a URL such as https://example.com/game, or leave it empty to link to this page',
    parse: (text) => parseSwitch(text, 'share') ?? (faultOfAddress(text) ? undefined : text),
    faultOf: (text) => faultOfAddress(text.trim()),
  }),
  hints: limit('hints', 0),
  stats: onOrOff('stats', false),
  archive: onOrOff('archive', false),
  review: onOrOff('review', false),
  win: plainText(MAX_MESSAGE_LENGTH),
  lose: plainText(MAX_MESSAGE_LENGTH),
  ...appearanceReaders,
};

export const OPTION_NAMES = Object.keys(gameReaders);

/** Each of these switches on the plugin, and needs the module, of the same name. */
export const EXTRA_OPTIONS = ['share', 'hints', 'stats', 'archive', 'review'] as const;
