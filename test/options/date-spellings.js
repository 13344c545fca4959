// Dates and time zones as people write them. The readers in TypeScript and in PHP must agree on all.
// Each list pairs a text with its value, which is null for a text that must be refused.
const all = (value, texts) => texts.map((text) => [text, value]);

export const DATES = [
  ...all('2027-01-31', [
    '2027-01-31',
    '2027/1/31',
    '20270131',
    '31.1.2027',
    '31. 01. 2027',
    '31.01.2027 г.',
    '1/31/2027',
    '31/01/2027',
    'Jan 31, 2027',
    '31st JANUARY 2027',
    'the 31st of January, 2027',
    'Sunday, 31 January 2027',
    '31. Januar 2027',
    '2027年1月31日',
    '2027년 1월 31일',
    '“２０２７-01-31”',
    '2027-01-31T00:00:00Z',
    '2027-01-31T00:00:00.000Z',
    '2027-01-31 00:00:00 +0100',
    '1/31/2027 12:00:00 AM',
  ]),
  ...all('2027-03-01', ['1 Mar 2027', 'Mon, March 1, 2027', '1er mars 2027', '1 de marzo de 2027']),
  ['2/2/2027', '2027-02-02'],
  ['3 Sept. 2027', '2027-09-03'],
  ...all(null, [
    '1/2/2027',
    '2027-02-30',
    '31.1.27',
    'today',
    '2027',
    'January 2027',
    '3 marraskuuta 2027',
    'mardi 3 juin 2027',
    'mar. 3 juin 2027',
    'March 2027 6pm',
    '3 March or April 2027',
    'before 2027-01-31',
  ]),
];

/** What each reader makes of 31 March 2027 with a time of day. */
export const TIMES = [
  { text: '2027-03-31 18:00', opens: null, closes: null },
  { text: '2027-03-31T09:30:00Z', opens: null, closes: null },
  { text: '2027-03-31 00:30', opens: null, closes: null },
  { text: '2027-03-31 00:00:30', opens: null, closes: null },
  { text: '31 March 2027 12:00 PM', opens: null, closes: null },
  { text: '31 March 2027 11:59', opens: null, closes: null },
  { text: '2027-03-31 0:00', opens: '2027-03-31', closes: '2027-03-31' },
  { text: '2027-03-31 23:59:59', opens: null, closes: '2027-03-31' },
  { text: 'March 31, 2027 11:59 PM', opens: null, closes: '2027-03-31' },
];

export const ZONES = [
  ...all('America/New_York', ['america/new_york', ' America / New York ', '"AMERICA/NEW_YORK"']),
  ['Asia/Kolkata', 'Asia/Kolkata'],
  ['utc', 'UTC'],
  ['CET', 'CET'],
  ['Japan', 'Japan'],
  ['+05:30', '+05:30'],
  ...all(null, ['Mars/Olympus', 'BST', 'ist', 'CST', 'PST', 'AST', 'CEST']),
];
