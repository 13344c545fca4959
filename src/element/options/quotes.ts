import { QUOTE, QUOTED } from '../../engine/reading.js';

/** A pattern that matches a quotation mark, but not an apostrophe. */
export const INNER_QUOTE = `(?:(?!['\\u2019])${QUOTE}|['\\u2019](?= *[,\\r\\n]))`;
const FIRST_INNER_QUOTE = new RegExp(`(.?)${INNER_QUOTE}(.?)`, 's');

/** Takes off the quotes around a whole text, but not those of `"A" and "B"`. */
export function unwrap(text: string): string {
  const inner = QUOTED.exec(text.trim())?.[1];
  if (inner === undefined) return text.trim();
  const [found, before, after] = FIRST_INNER_QUOTE.exec(inner) ?? [];
  const isOpening = /^[\s,]?$/.test(before) && /[^\s,]/.test(after);
  return !found || isOpening ? inner.trim() : text.trim();
}
