// Readers for dates and time zones. src/wordpress/includes/scores/dates.php reads the same spellings.
import { fold, reader } from '../../engine/reading.js';
import { isDate, offsetOf } from '../match/calendar.js';

/**
 * A month is a word that begins with its three English letters, which also fits many other languages.
 * March needs whole words, because "marraskuu" is November in Finnish and "mardi" is Tuesday in French.
 */
const MONTHS =
  'jan feb mar(ch|s|z|zo|ço|co|t|ts|ta|tie|et|ca|ec|zec)?$ apr may jun jul aug sep oct nov dec'
    .split(' ')
    .map((start) => new RegExp(`^${start}`));
/** The words that add nothing to a date: English weekdays, "31st of", and single letters such as 年. */
const FILLER =
  /^(.|st|nd|rd|th|er|of|the|del?|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?)$/;

/** A time of day after a date, with whatever follows it. */
export const TIME = /[t ](\d\d?:.*)/;

/**
 * Some browsers also accept abbreviations that are no IANA names, and take BST for Bangladesh and
 * IST for India. Of the names with three letters, only these are IANA's.
 */
const AMBIGUOUS_ZONE = /^(?!utc|uct|gmt|[cemw]et|[ehm]st|prc|ro[ck])[a-z]{3}$/;

/** Each way in which a text may be meant, as year, month and day. */
function readingsOf(text: string): (string | number)[][] {
  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [first, second, third] = numbers;
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER.test(word));
  if (words.length) {
    const month = MONTHS.findIndex((name) => name.test(words[0])) + 1;
    if (!month || words.length > 1 || numbers.length !== 2) return [];
    return [first.length === 4 ? [first, month, second] : [second, month, first]];
  }
  if (numbers.length !== 3) return [];
  if (first.length === 4) return [numbers];
  const dayFirst = [third, second, first];
  // With dots, the day comes first in every country.
  return text.includes('.') ? [dayFirst] : [dayFirst, [third, first, second]];
}

export function parseDate(text: string): string | undefined {
  const dates = readingsOf(fold(text).replace(TIME, ''))
    .map((parts) => parts.map((part) => `${part}`.padStart(2, '0')).join('-'))
    .filter(isDate);
  return new Set(dates).size === 1 ? dates[0] : undefined;
}

function parseTimezone(text: string): string | undefined {
  // WordPress can give a fixed offset such as +05:30, which Intl refuses in older browsers.
  const bare = text.replace(/\s/g, '');
  if (offsetOf(bare) !== null) return bare;
  const timeZone = text.replace(/\s*\/\s*/g, '/').replace(/\s+/g, '_');
  if (AMBIGUOUS_ZONE.test(fold(timeZone))) return undefined;
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    // A browser may answer with an older name for the same place.
    return fold(known) === fold(timeZone) ? known : timeZone;
  } catch {
    return undefined;
  }
}

export const A_DATE =
  'a date that exists, in which day and month cannot be mistaken, such as 2027-01-31';

/** This reader names a day, so it ignores the time that a template or a spreadsheet may add. */
export const dateReader = reader<string | null>(null, A_DATE, parseDate);

export const timezoneReader = reader<string | null>(
  null,
  'the name of a time zone, such as Europe/Paris or America/New_York, and no abbreviation',
  parseTimezone,
);
