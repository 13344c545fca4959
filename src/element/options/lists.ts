import { complaint, QUOTE } from '../../engine/reading.js';
import type { OptionReader } from './values.js';

const MAX_ITEMS = 64;
const MAX_LABEL_LENGTH = 100;
const MAX_LABELS_TEXT = 20_000;
const MAX_PICTURES_TEXT = 2_000_000;

/** The plain comma, and the full-width, ideographic and Arabic ones. */
const COMMAS = ',\\uff0c\\u3001\\u060c';
const COMMA = new RegExp(`[${COMMAS}]`);
const QUOTED = new RegExp(`^${QUOTE}(.*)${QUOTE}$`, 's');
const ENDS_A_QUOTED_ITEM = new RegExp(
  `${QUOTE}\\s*[${COMMAS}]?\\s+${QUOTE}|${QUOTE}[${COMMAS}]${QUOTE}`,
);
/** A label in quotes may hold commas. An apostrophe that opens one does not make it such. */
const LABEL = new RegExp(
  `\\s*(?:(?!')${QUOTE}(.*?)${QUOTE}\\s*|([^${COMMAS}]*))(?:[${COMMAS}]|$)`,
  'gs',
);
/** An SVG written out in a data: address, an address in quotes, or one without white space. */
const ADDRESS = new RegExp(`data:[^\\s,<]{0,80},\\s*<.*?</svg>|${QUOTE}.*?${QUOTE}|\\S+`, 'gs');
/** Commas are common inside addresses, so one only parts two after a picture's file ending. */
const COMMA_AFTER_FILE = new RegExp(`(\\.(?:a?png|avif|gif|jpe?g|svg|webp))[${COMMAS}]`, 'gi');
const OUTER_COMMAS = new RegExp(`^[${COMMAS}]|[${COMMAS}]$`, 'g');

const unquote = (text: string): string => text.trim().replace(QUOTED, '$1').trim();

/** Takes off what stands around a whole list: JSON's brackets, or an editor's curly quotes. */
function unwrap(text: string): string {
  const inner = text.trim().replace(/^\[\s*(".*")\s*\]$/s, '$1');
  return ENDS_A_QUOTED_ITEM.test(inner) ? inner : unquote(inner);
}

function splitLabels(text: string): string[] {
  const list = COMMA.test(text) ? text : text.replace(/\r\n?|\n/g, ',');
  return [...list.matchAll(LABEL)].map(([, quoted, plain]) =>
    (quoted ?? unquote(plain)).replace(/\s+/g, ' ').trim(),
  );
}

function splitAddresses(text: string): string[] {
  const addresses: string[] = text.match(ADDRESS) ?? [];
  return (
    addresses
      .flatMap((word) =>
        /^.?data:/.test(word) ? word : word.replace(COMMA_AFTER_FILE, '$1\n').split('\n'),
      )
      .map((word) => unquote(word.replace(OUTER_COMMAS, '')))
      .filter(Boolean)
      // Editors turn a hyphen between spaces into a dash.
      .map((word) => word.replace(/^[\u2010-\u2015\uff0d]$/, '-'))
  );
}

interface ListKind {
  split: (text: string) => string[];
  maxText: number;
  maxItem: number;
  allowed: string;
}

function itemsOf(input: unknown, { split, maxText }: ListKind): string[] | null {
  const isText = (item: unknown): item is string | number => /string|number/.test(typeof item);
  if (isText(input)) return `${input}`.length > maxText ? null : split(unwrap(`${input}`));
  if (!Array.isArray(input)) return null;
  const items = [...(input as unknown[])].map((item) => item ?? '');
  const fits = items.every(isText) && items.join('').length <= maxText;
  return fits ? items.map((item) => `${item}`.trim()) : null;
}

const listReader =
  (kind: ListKind): OptionReader<readonly string[]> =>
  (input, name, complain) => {
    const items = itemsOf(input ?? [], kind);
    while (items?.at(-1) === '') items.pop();
    if (items && items.length <= MAX_ITEMS && items.every(({ length }) => length <= kind.maxItem)) {
      return items;
    }
    complain(`${complaint(name, `up to ${MAX_ITEMS} ${kind.allowed}`, input)} None is used.`);
    return [];
  };

export const readLabels = listReader({
  split: splitLabels,
  maxText: MAX_LABELS_TEXT,
  maxItem: MAX_LABEL_LENGTH,
  allowed: `texts of up to ${MAX_LABEL_LENGTH} characters, with commas between them`,
});

export const readPictures = listReader({
  split: splitAddresses,
  maxText: MAX_PICTURES_TEXT,
  maxItem: MAX_PICTURES_TEXT,
  allowed: `addresses with spaces between them, and ${MAX_PICTURES_TEXT} characters in all`,
});
