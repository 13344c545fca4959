import { complaint, QUOTE } from '../../engine/reading.js';
import { INNER_QUOTE, unwrap } from './quotes.js';
import type { OptionReader } from './values.js';

const MAX_ITEMS = 64;
const MAX_LABEL_LENGTH = 100;
const MAX_LABELS_TEXT = 10_000;
const MAX_PICTURES_TEXT = 2_000_000;

/** The plain comma, and the full-width, ideographic and Arabic ones. */
const COMMAS = ',\\uff0c\\u3001\\u060c';
const COMMA = `[${COMMAS}]`;
const QUOTED = new RegExp(`^${QUOTE}(.*)${QUOTE}$`, 's');
const BRACKETED = new RegExp(`^\\[\\s*(${QUOTE}.*)\\]$`, 's');

const INNER_COMMA = new RegExp(`${COMMA}(?!$)`);
/** A label in quotes may hold commas. An apostrophe that opens one does not make it such. */
const LABEL = new RegExp(
  `\\s*(?:(?!['\\u2019])${QUOTE}((?:(?!${INNER_QUOTE}).)*?)${QUOTE}\\s*|([^${COMMAS}]*))(?:${COMMA}|$)`,
  'gs',
);
/** A pasted no-break space would keep a label from wrapping, but French means one before these. */
const SPACES = /\s+(?![!?:;])/g;

/** An SVG that is written out in a data: address has spaces, also where its brackets are escaped. */
const OPEN = '(?:<|%3C)';
const LAST_TAG = `${OPEN}(?:/|%2F)svg(?:>|%3E)(?=$|\\s|${COMMA}|${QUOTE})(?!\\s*${OPEN})`;
const SVG = `data:[^\\s,<]{0,80},\\s*${OPEN}.*?${LAST_TAG}`;
const ADDRESS = new RegExp(
  `(${QUOTE}?${SVG}${QUOTE}?|${QUOTE}.*?${QUOTE})|[^\\s${COMMAS}]\\S*`,
  'gis',
);
/** Commas are common inside addresses, so one parts two only where an address must end or begin. */
const PARTING_COMMA = new RegExp(
  `(\\.(?:a?png|avif|gif|jpe?g|svg|webp))${COMMA}|${COMMA}(?=data:|https?://|-(?:${COMMA}|$)|$)`,
  'gi',
);
const END_OF_QUOTED_ADDRESS = new RegExp(`${QUOTE}[${COMMAS}\\s]`);
const LEADING_SKIP = new RegExp(`^-${COMMA}`, 'gm');
/** Editors turn a hyphen between spaces into a dash. */
const DASH = /^[\u2010-\u2015\uff0d]$/;

const unquote = (text: string): string => text.trim().replace(QUOTED, '$1').trim();

function splitLabels(text: string): string[] {
  const list = INNER_COMMA.test(text) ? text : text.replace(/\r\n?|\n/g, ',');
  return [...list.matchAll(LABEL)].map(([, quoted, plain]) =>
    (quoted ?? unwrap(plain)).replace(SPACES, ' '),
  );
}

const splitAtCommas = (word: string): string[] =>
  word.replace(PARTING_COMMA, '$1\n').replace(LEADING_SKIP, '-\n').split('\n').filter(Boolean);

function splitAddresses(text: string): string[] {
  let addresses: string[] = [];
  for (const [word, whole] of text.matchAll(ADDRESS)) {
    addresses = addresses.concat(whole ? unquote(whole) : splitAtCommas(word));
    // Each search may read to the end of the text, so none is made for a list that is too long.
    if (addresses.length > MAX_ITEMS) break;
  }
  return addresses.map((address) => address.replace(DASH, '-'));
}

interface ListKind {
  split: (text: string) => string[];
  /** Takes off an editor's quotes around the whole list, but not those around single items. */
  unwrap: (text: string) => string;
  maxText: number;
  maxItem: number;
  allowed: string;
}

function parseList(text: string, kind: ListKind): unknown {
  try {
    if (text.startsWith('[')) return JSON.parse(text);
  } catch {
    // It may still be a list in brackets, with other quotes or a comma at its end.
  }
  return kind.split(kind.unwrap(text.replace(BRACKETED, '$1').trim()));
}

const isText = (item: unknown): item is string | number => /string|number/.test(typeof item);

/** The items of a text or an array, or else what is wrong with it. */
function itemsOf(input: unknown, kind: ListKind): string[] | { fault: string } {
  const tooLong = { fault: `It has over ${kind.maxText} characters` };
  if (isText(input) && `${input}`.length > kind.maxText) return tooLong;
  const list = isText(input) ? parseList(`${input}`.trim(), kind) : input;
  const given = Array.isArray(list) && [...(list as unknown[])].map((item) => item ?? '');
  if (!given || !given.every(isText)) return { fault: 'It is neither text nor an array of texts' };

  const items = given.map((item) => `${item}`.trim());
  while (items.at(-1) === '') items.pop();
  if (items.length > MAX_ITEMS) return { fault: `It has over ${MAX_ITEMS} items` };
  if (items.join('').length > kind.maxText) return tooLong;
  const index = items.findIndex((item) => item.length > kind.maxItem);
  return index < 0 ? items : { fault: `Item ${index + 1} has over ${kind.maxItem} characters` };
}

const listReader =
  (kind: ListKind): OptionReader<readonly string[]> =>
  (input, name, complain) => {
    const items = itemsOf(input ?? [], kind);
    if (Array.isArray(items)) return items;
    complain(`${complaint(name, kind.allowed, input)} ${items.fault}, so none is used.`);
    return [];
  };

export const readLabels = listReader({
  split: splitLabels,
  unwrap,
  maxText: MAX_LABELS_TEXT,
  maxItem: MAX_LABEL_LENGTH,
  allowed: 'short texts with commas between them',
});

export const readPictures = listReader({
  split: splitAddresses,
  unwrap: (text) => (END_OF_QUOTED_ADDRESS.test(text.slice(1)) ? text : unquote(text)),
  maxText: MAX_PICTURES_TEXT,
  maxItem: MAX_PICTURES_TEXT,
  allowed: 'addresses with spaces between them',
});
