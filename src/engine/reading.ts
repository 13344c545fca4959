/** Turns what a person typed into an option's value. */
export interface Reader<Value> {
  /** The value when the option is left out. */
  fallback: Value;
  /** What may be typed, to finish the sentence "Use ...". */
  allowed: string;
  /** Gives undefined for text that cannot be read. `untrimmed` still has the white space around it. */
  parse(text: string, untrimmed: string): Value | undefined;
  /** A sentence that says what is wrong with a text that `parse` has refused. */
  faultOf?(untrimmed: string): string | undefined;
}

/** Longer than any valid value, and short enough to make all later work trivial. */
const MAX_TEXT_LENGTH = 4096;
/** A pattern for straight, angled and curly quotes, and primes. */
export const QUOTE = `["'\\xab\\xbb\\u2018-\\u201f\\u2032\\u2033\\uff02]`;
export const QUOTED = new RegExp(`^${QUOTE}(.*)${QUOTE}$`, 's');

const isPlain = (input: unknown): input is string | number | boolean | bigint =>
  /string|number|boolean|bigint/.test(typeof input);

/** An input as text, without the quotes around it. Gives undefined for an object or a huge text. */
function textOf(input: unknown): string | undefined {
  if (!isPlain(input) || `${input}`.length > MAX_TEXT_LENGTH) return undefined;
  let text = `${input}`;
  // All layers go, so that reading a value that was read before changes nothing.
  while (QUOTED.test(text.trim())) text = text.trim().slice(1, -1);
  return text;
}

/** Reads a value as people type it. Gives undefined if it cannot be read. */
export function read<Value>(reader: Reader<Value>, input: unknown): Value | undefined {
  if (input === undefined || input === null) return reader.fallback;
  const text = textOf(input);
  return text === undefined ? undefined : reader.parse(text.trim(), text);
}

export const shortened = (text: string): string =>
  text.length > 80 ? `${text.slice(0, 80)}...` : text;

/** The message for a value that cannot be read. `fault` is a sentence that says what is wrong. */
export function complaint(name: string, allowed: string, input: unknown, fault?: string): string {
  const text = isPlain(input) ? `${input}` : `[${typeof input}]`;
  return `Cannot read ${name}="${shortened(text)}". ${fault ? `${fault} ` : ''}Use ${allowed}.`;
}

/** The message for an input that `read` has refused. */
export function whyUnreadable(name: string, reader: Reader<unknown>, input: unknown): string {
  const text = textOf(input);
  return complaint(name, reader.allowed, input, text && reader.faultOf?.(text));
}

/** A reader for which empty text is the same as no text. */
export function reader<Value>(
  fallback: Value,
  allowed: string,
  parse: Reader<Value>['parse'],
): Reader<Value> {
  return {
    fallback,
    allowed,
    parse: (text, untrimmed) => (text ? parse(text, untrimmed) : fallback),
  };
}

/** Folds letter case and full-width forms, for keywords and numbers. */
export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/** A whole number, with or without thousands separators; NaN for anything else. */
export function wholeNumber(text: string): number {
  const digits = fold(text).replace(/[, ](?=\d{3}\b)/g, '');
  return /^\d+(\.0)?$/.test(digits) ? Number(digits) : NaN;
}

/** Free text of up to 256 characters, in which only `keyword` may come in any letter case. */
export function freeText(text: string, keyword: string): string | undefined {
  // Half a surrogate pair has no UTF-8 form, and would not come back from a replay.
  const normal = text.replace(/\p{Cs}/gu, '\ufffd').normalize();
  if ([...normal].length > 256) return undefined;
  return normal.toLowerCase() === keyword ? keyword : normal;
}
