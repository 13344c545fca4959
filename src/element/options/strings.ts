import { complaint } from '../../engine/reading.js';
import { en, type Strings } from '../language/en.js';
import type { OptionReader } from './values.js';

const MAX_JSON_LENGTH = 50_000;
const MAX_TEXT_LENGTH = 1000;

/** Mends what editors and keyboards do to JSON, but only where it stands between the texts. */
const mend = (json: string): string =>
  json
    .replace(/^[^{]?({.*})[^}]?$/s, '$1')
    .replace(/\s+/g, ' ')
    .replace(/^{ ?[\u201c-\u201f\u2033\xab\xbb]/, '{"')
    .replace(/["\u201c-\u201f\u2033] ?[:\uff1a] ?["\u201c-\u201f\u2033]/g, '":"')
    .replace(/["\u201c-\u201f\u2033] ?[,\uff0c] ?["\u201c-\u201f\u2033](?=\w+":)/g, '","')
    .replace(/["\u201c-\u201f\u2033] ?[,\uff0c]? ?}$/, '"}');

/** Throws the first error, which is about the text as the host wrote it. */
function parseJson(json: string): unknown {
  if (json.length > MAX_JSON_LENGTH) throw new Error(`over ${MAX_JSON_LENGTH} characters`);
  try {
    return JSON.parse(json.trim() || '{}');
  } catch (error) {
    try {
      return JSON.parse(mend(json.trim()));
    } catch {
      throw error;
    }
  }
}

const isUsable = ([key, text]: [string, unknown]): boolean =>
  Object.hasOwn(en, key) && typeof text === 'string' && text.length <= MAX_TEXT_LENGTH;

/** Keeps the usable texts of a host's object or JSON, and complains of the others. */
export const readStrings: OptionReader<Partial<Strings>> = (input, name, complain) => {
  let texts: unknown = input ?? {};
  try {
    if (typeof texts === 'string') texts = parseJson(texts);
  } catch (error) {
    complain(complaint(name, `valid JSON (${(error as Error).message})`, input));
    return {};
  }
  const isObject = typeof texts === 'object' && texts !== null && !Array.isArray(texts);
  const entries = isObject ? Object.entries(texts as object) : [];
  const unusable = entries
    .filter((entry) => entry[1] !== undefined && !isUsable(entry))
    .map(([key]) => `${name}.${key}`);
  if (!isObject || unusable.length) {
    const allowed = `texts of up to ${MAX_TEXT_LENGTH} characters for ${Object.keys(en).join(', ')}`;
    complain(`Cannot read ${unusable.join(', ') || name}. Use an object with ${allowed}.`);
  }
  return Object.fromEntries(entries.filter(isUsable));
};
