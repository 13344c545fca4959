// What `labels` and `pictures` have in common: each is a text to split, a JSON array or an array.
import { complaint, QUOTE } from '../../engine/reading.js';
import { IGNORED, type OptionReader } from './values.js';

export const MAX_ITEMS = 64;

/** The plain comma, and the full-width, ideographic and Arabic ones. */
export const COMMAS = ',\\uff0c\\u3001\\u060c';
export const COMMA = `[${COMMAS}]`;
const BRACKETED = new RegExp(`^\\[\\s*(${QUOTE}.*)\\]$`, 's');

interface ListKind {
  split: (text: string) => string[];
  /**
   * Removes the quotes that an editor put around the whole list, but not those around single items.
   */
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

export const listReader =
  (kind: ListKind): OptionReader<readonly string[]> =>
  (input, name, complain) => {
    const items = itemsOf(input ?? [], kind);
    if (Array.isArray(items)) return items;
    complain(`${complaint(name, kind.allowed, input, `${items.fault}.`)} ${IGNORED}`);
    return [];
  };
