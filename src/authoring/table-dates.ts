// Readers for the first and the last day of a score table.
import { A_DATE, parseDate, TIME } from '../element/options/dates.js';
import { fold, reader, type Reader } from '../engine/reading.js';

const START_OF_DAY = /^(0?0:00(:00)?(?!:| ?p)|12:00(:00)? ?a)/;
const END_OF_DAY = /^(23:59|11:59(:59)? ?p)/;

/** A table is open for whole days, so a time of day is refused unless it changes nothing. */
const wholeDayReader = (...harmlessTimes: RegExp[]): Reader<string | null> =>
  reader<string | null>(
    null,
    `${A_DATE}, and no time of day, because a table opens and closes at midnight`,
    (text) => {
      const time = TIME.exec(fold(text))?.[1];
      return !time || harmlessTimes.some((form) => form.test(time)) ? parseDate(text) : undefined;
    },
  );

export const firstDayReader = wholeDayReader(START_OF_DAY);

/** A spreadsheet writes a plain date with the time 00:00, so that also stands for the whole day. */
export const lastDayReader = wholeDayReader(START_OF_DAY, END_OF_DAY);
