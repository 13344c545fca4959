import { QUOTE } from '../../engine/reading.js';
import { COMMA, COMMAS, listReader } from './lists.js';
import { INNER_QUOTE, unwrap } from './quotes.js';

const INNER_COMMA = new RegExp(`${COMMA}(?!$)`);
/**
 * Matches one label. A label in quotes may contain commas, but a leading apostrophe does not count
 * as a quote.
 */
const LABEL = new RegExp(
  `\\s*(?:(?!['\\u2019])${QUOTE}((?:(?!${INNER_QUOTE}).)*?)${QUOTE}\\s*|([^${COMMAS}]*))(?:${COMMA}|$)`,
  'gs',
);
/**
 * Pasted no-break spaces become plain ones, so that a label can wrap. Before ! ? : and ; they stay,
 * as French needs.
 */
const SPACES = /\s+(?![!?:;])/g;

/** Matches a letter or digit, unless it is part of an emoji, such as a keycap. */
export const LETTER_OR_DIGIT = /[\p{L}\p{N}](?!\ufe0f|\u20e3)/u;

/** In a list without commas, the first of these that it has separates the labels. */
const OTHER_SEPARATORS = [/\r\n?|\n/g, /\t/g, /[;\uff1b]/g];
/** Words may have spaces in them, so spaces separate only emoji. */
const isOnlyEmoji = (text: string): boolean =>
  /\p{Emoji_Presentation}|\ufe0f/u.test(text) && !LETTER_OR_DIGIT.test(text);

function withCommas(text: string): string {
  if (INNER_COMMA.test(text)) return text;
  const separator = OTHER_SEPARATORS.find((pattern) => text.search(pattern) >= 0);
  if (separator) return text.replace(separator, ',');
  return isOnlyEmoji(text) ? text.replace(/\s+/g, ',') : text;
}

function splitLabels(text: string): string[] {
  return [...withCommas(text).matchAll(LABEL)].map(([, quoted, plain]) =>
    (quoted ?? unwrap(plain)).replace(SPACES, ' '),
  );
}

export const readLabels = listReader({
  split: splitLabels,
  unwrap,
  maxText: 10_000,
  maxItem: 100,
  allowed: 'short texts with commas between them',
});
