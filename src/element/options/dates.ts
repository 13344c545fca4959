import { fold, reader } from '../../engine/reading.js';
import { isDate } from '../match/calendar.js';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
/** As a template or a spreadsheet puts it after a date. */
const TIME = /[t ]\d\d?:.*/;

/** Each way in which a text may be meant, as year, month and day. */
function readingsOf(text: string): (string | number)[][] {
  const numbers = /^(\d{4})(\d\d)(\d\d)$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [first, second, third] = numbers;
  const month = MONTHS.findIndex((name) => text.includes(name)) + 1;
  if (numbers.length !== (month ? 2 : 3)) return [];
  if (month) return [first.length === 4 ? [first, month, second] : [second, month, first]];
  if (first.length === 4) return [numbers];
  const dayFirst = [third, second, first];
  // With dots, the day comes first in every country.
  return text.includes('.') ? [dayFirst] : [dayFirst, [third, first, second]];
}

function parseDate(text: string): string | undefined {
  const dates = readingsOf(fold(text).replace(TIME, ''))
    .map((parts) => parts.map((part) => `${part}`.padStart(2, '0')).join('-'))
    .filter(isDate);
  return new Set(dates).size === 1 ? dates[0] : undefined;
}

function parseTimezone(text: string): string | undefined {
  const timeZone = text.replace(/\s*\/\s*/g, '/').replace(/\s+/g, '_');
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    // A browser may answer with an older name for the same place.
    return fold(known) === fold(timeZone) ? known : timeZone;
  } catch {
    return undefined;
  }
}

export const dateReader = reader<string | null>(
  null,
  'a date that exists, in which day and month cannot be mistaken, such as 2027-01-31',
  parseDate,
);

export const timezoneReader = reader<string | null>(
  null,
  'the name of a time zone, such as Europe/Paris',
  parseTimezone,
);
