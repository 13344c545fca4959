import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameReaders } from '../../dist/esm/element/options/readers.js';
import { importSource } from '../tooling/source.js';
import { DATES, TIMES, ZONES } from './date-spellings.js';

// Only the servers use these two readers, so the widget's build leaves them out.
const { firstDayReader, lastDayReader } = await importSource('src/authoring/table-dates.ts');
const { read } = await importSource('src/engine/reading.ts');

function assertReads(name, text, expected, cause) {
  const complaints = [];
  const value = gameReaders[name](text, name, (message) => complaints.push(message));
  assert.equal(value, expected, text);
  assert.match(complaints.join(), expected === null ? cause : /^$/, text);
}

test('a date is read as people write it, or refused with the cause', () => {
  for (const [text, date] of [...DATES, ['9'.repeat(5000), null]]) {
    assertReads('since', text, date, /day and month cannot be mistaken/);
    assert.equal(read(firstDayReader, text) ?? null, date, text);
    assert.equal(read(lastDayReader, text) ?? null, date, text);
  }
});

test('`since` ignores a time of day, but a table refuses one that it would not keep', () => {
  for (const { text, opens, closes } of TIMES) {
    assertReads('since', text, '2027-03-31');
    assert.equal(read(firstDayReader, text) ?? null, opens, text);
    assert.equal(read(lastDayReader, text) ?? null, closes, text);
  }
});

test('a time zone is read in any letter case, and an abbreviation is refused', () => {
  for (const [text, zone] of ZONES) assertReads('timezone', text, zone, /name of a time zone/);
});

test('no month or weekday of another language is taken for the wrong month', () => {
  const languages = 'cs da de es et fi fr hr hu id it lt lv nb nl pl pt ro sk sl sv sw tr'.split(
    ' ',
  );
  for (const language of languages) {
    for (const dateStyle of ['medium', 'long', 'full']) {
      const format = new Intl.DateTimeFormat(language, { dateStyle, timeZone: 'UTC' });
      for (let day = 1; day <= 365; day++) {
        const date = new Date(Date.UTC(2027, 0, day));
        const text = format.format(date);
        const value = read(lastDayReader, text);
        if (value) assert.equal(value, date.toISOString().slice(0, 10), `${language}: ${text}`);
      }
    }
  }
});
