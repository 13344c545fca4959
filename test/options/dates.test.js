import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameReaders } from '../../dist/esm/element/options/readers.js';

function readAs(name, text) {
  const complaints = [];
  const value = gameReaders[name](text, name, (message) => complaints.push(message));
  return { value, complaint: complaints.join() };
}

test('a date is read as people write it', () => {
  const spellings = `2027-01-31|2027/1/31|20270131|31.1.2027|31. 01. 2027|1/31/2027|31/01/2027|Jan 31, 2027|31st JANUARY 2027|2027年1月31日|“２０２７-01-31”|2027-01-31T00:00:00Z|2027-01-31 00:00:00 +0100|Sunday, 31 January 2027`;
  for (const text of spellings.split('|'))
    assert.deepEqual(readAs('since', text), { value: '2027-01-31', complaint: '' }, text);
  assert.deepEqual(readAs('since', '2/2/2027'), { value: '2027-02-02', complaint: '' });
});

test('a date that is ambiguous or does not exist is refused with the cause', () => {
  for (const text of ['1/2/2027', '2027-02-30', '31.1.27', 'today', '2027', '9'.repeat(5000)]) {
    const { value, complaint } = readAs('since', text);
    assert.equal(value, null, text);
    assert.match(complaint, /day and month cannot be mistaken/);
  }
});

test("a time zone is read in any letter case, and an unknown one is the reader's own", () => {
  for (const text of ['america/new_york', ' America / New York ', '"AMERICA/NEW_YORK"']) {
    assert.deepEqual(readAs('timezone', text), { value: 'America/New_York', complaint: '' });
  }
  assert.deepEqual(readAs('timezone', 'Asia/Kolkata'), { value: 'Asia/Kolkata', complaint: '' });
  const { value, complaint } = readAs('timezone', 'Mars/Olympus');
  assert.equal(value, null);
  assert.match(complaint, /name of a time zone/);
});
