import { QUOTE } from '../../engine/reading.js';
import { COMMA, COMMAS, listReader } from './lists.js';
import { INNER_QUOTE, unwrap } from './quotes.js';

const INNER_COMMA = new RegExp(`${COMMA}(?!$)`);
/** A label in quotes may hold commas. An apostrophe that opens one does not make it such. */
const LABEL = new RegExp(
  `\\s*(?:(?!['\\u2019])${QUOTE}((?:(?!${INNER_QUOTE}).)*?)${QUOTE}\\s*|([^${COMMAS}]*))(?:${COMMA}|$)`,
  'gs',
);
/** A pasted no-break space would keep a label from wrapping, but French means one before these. */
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
