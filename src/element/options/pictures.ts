import { QUOTE, QUOTED } from '../../engine/reading.js';
import { COMMA, COMMAS, listReader, MAX_ITEMS } from './lists.js';

const MAX_PICTURES_TEXT = 2_000_000;

/** An SVG in a data: URL contains spaces, so it is matched as a whole, up to its closing tag. */
const OPEN = '(?:<|%3C)';
const LAST_TAG = `${OPEN}(?:/|%2F)svg(?:>|%3E)(?=$|\\s|${COMMA}|${QUOTE})(?!\\s*${OPEN})`;
const SVG = `data:[^\\s,<]{0,80},\\s*${OPEN}.*?${LAST_TAG}`;
const ADDRESS = new RegExp(
  `(${QUOTE}?${SVG}${QUOTE}?|${QUOTE}.*?${QUOTE})|[^\\s${COMMAS}]\\S*`,
  'gis',
);
/**
 * URLs often contain commas. So a comma separates two URLs only after a file extension or before a
 * scheme.
 */
const PARTING_COMMA = new RegExp(
  `(\\.(?:a?png|avif|gif|jpe?g|svg|webp))${COMMA}|${COMMA}(?=data:|https?://|-(?:${COMMA}|$)|$)`,
  'gi',
);
const END_OF_QUOTED_ADDRESS = new RegExp(`${QUOTE}[${COMMAS}\\s]`);
const LEADING_SKIP = new RegExp(`^-${COMMA}`, 'gm');
/** Editors turn a hyphen between spaces into a dash. */
const DASH = /^[\u2010-\u2015\uff0d]$/;

const unquote = (text: string): string => text.trim().replace(QUOTED, '$1').trim();

const splitAtCommas = (word: string): string[] =>
  word.replace(PARTING_COMMA, '$1\n').replace(LEADING_SKIP, '-\n').split('\n').filter(Boolean);

function splitAddresses(text: string): string[] {
  let addresses: string[] = [];
  for (const [word, whole] of text.matchAll(ADDRESS)) {
    addresses = addresses.concat(whole ? unquote(whole) : splitAtCommas(word));
    // Each match may scan to the end of the text, so stop as soon as the list is too long.
    if (addresses.length > MAX_ITEMS) break;
  }
  return addresses.map((address) => address.replace(DASH, '-'));
}

export const readPictures = listReader({
  split: splitAddresses,
  unwrap: (text) => (END_OF_QUOTED_ADDRESS.test(text.slice(1)) ? text : unquote(text)),
  maxText: MAX_PICTURES_TEXT,
  maxItem: MAX_PICTURES_TEXT,
  allowed: 'URLs with spaces between them',
});
