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

function splitLabels(text: string): string[] {
  const list = INNER_COMMA.test(text) ? text : text.replace(/\r\n?|\n/g, ',');
  return [...list.matchAll(LABEL)].map(([, quoted, plain]) =>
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
