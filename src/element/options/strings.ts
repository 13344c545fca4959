import { complaint } from '../../engine/reading.js';
import { en, type Strings } from '../language/en.js';
import { EXTRA_KEYS } from '../language/keys/index.js';
import { IGNORED, type OptionReader } from './values.js';

const KEYS: string[] = [...Object.keys(en), ...EXTRA_KEYS];
const MAX_JSON_LENGTH = 50_000;
const MAX_TEXT_LENGTH = 1000;

/** A double quote of any shape. */
const QUOTE = '["\\xab\\xbb\\u201c-\\u201f\\u2033\\uff02]';
const COMMA = '[,\\uff0c]';
/**
 * Matches a key with the punctuation around it: from the end of the previous value to the start of
 * its own.
 */
const KEY = new RegExp(
  `(^{|${QUOTE}\\s*${COMMA})\\s*${QUOTE}\\s*(\\w+)\\s*${QUOTE}\\s*[:\\uff1a]\\s*${QUOTE}`,
  'g',
);
const END = new RegExp(`${QUOTE}\\s*(?:${COMMA}\\s*)?}$`);

/**
 * Repairs JSON with curly quotes, full-width punctuation or a trailing comma. The texts inside it
 * are left as they are.
 */
const mend = (json: string): string =>
  json
    .replace(/^[^{]?({.*})[^}]?$/s, '$1')
    .replace(/[\t\n\r ]+/g, ' ')
    .replace(KEY, (_, before: string, key: string) => `${before === '{' ? '{' : '",'}"${key}":"`)
    .replace(END, '"}');

const EXAMPLE = '{"win": "Sweet!"}';
const CUT_SHORT =
  'It ends too early. If an apostrophe has ended the attribute, write that as &#39;';

/** If repairing does not help, this throws the first error, which describes what the host wrote. */
function parseJson(json: string): unknown {
  if (json.length > MAX_JSON_LENGTH) throw new Error(`It has over ${MAX_JSON_LENGTH} characters`);
  try {
    return JSON.parse(json.trim() || '{}');
  } catch (error) {
    try {
      return JSON.parse(mend(json.trim()));
    } catch {
      throw json.trim().startsWith('{') && !json.trim().endsWith('}')
        ? new Error(CUT_SHORT)
        : error;
    }
  }
}

/** Why an entry cannot be used, if it cannot. */
function faultOf(key: string, text: unknown): string | undefined {
  if (!KEYS.includes(key)) return 'no such key';
  if (typeof text !== 'string') return 'not a text';
  return text.length > MAX_TEXT_LENGTH ? `over ${MAX_TEXT_LENGTH} characters` : undefined;
}

/** Keeps the usable texts of a host's object or JSON, and complains of the others. */
export const readStrings: OptionReader<Partial<Strings>> = (input, name, complain) => {
  let texts: unknown = input ?? {};
  try {
    if (typeof texts === 'string') texts = parseJson(texts);
  } catch (error) {
    const fault = `${(error as Error).message}.`;
    complain(`${complaint(name, `valid JSON, such as ${EXAMPLE}`, input, fault)} ${IGNORED}`);
    return {};
  }
  const advice = `Use an object such as ${EXAMPLE}. The manual lists the keys under "Every key".`;
  if (typeof texts !== 'object' || texts === null || Array.isArray(texts)) {
    complain(`Cannot read ${name}. ${advice}`);
    return {};
  }

  const usable: Record<string, unknown> = {};
  const faults = new Map<string, string>();
  for (const [key, text] of Object.entries(texts)) {
    if (text === undefined) continue;
    const fault = faultOf(key, text);
    if (fault) faults.set(`${name}.${key}`, fault);
    else usable[key] = text;
  }
  if (faults.size) {
    const causes = [...new Set(faults.values())].join('; ');
    complain(`Cannot read ${[...faults.keys()].join(', ')} (${causes}). ${advice}`);
  }
  return usable;
};
