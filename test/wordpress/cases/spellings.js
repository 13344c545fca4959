// A game and its table must read an attribute alike, so each spelling goes to both readers.
import assert from 'node:assert/strict';
import { DATES, TIMES, ZONES } from '../../options/date-spellings.js';
import { importSource } from '../../tooling/source.js';

const { read } = await importSource('src/engine/reading.ts');
const { ruleReaders, seedReader } = await importSource('src/engine/rules.ts');
const { timezoneReader } = await importSource('src/element/options/dates.ts');
const { firstDayReader, lastDayReader } = await importSource('src/authoring/table-dates.ts');
const { dateAt } = await importSource('src/element/match/calendar.ts');

const NUMBERS = ['3', '３', ' 5 ', '“6”', '5.0', '05', '9', '2', '4.5', 'five', '-3', ''];
const RULES = {
  rows: NUMBERS,
  columns: NUMBERS,
  goal: ['64', '１２８', '1,024', '4 096', '4\u00a0096', '131072', '262144', '100', '2.048', '4'],
  fours: ['0.1', '0,1', '.25', '10%', '10 %', '１０％', '0.07', '1', '0', '0.123', '2', '101%'],
  start: [
    '2 2 0/0 0 0/0 0 4',
    '“2,2,0 / 0,0,0 / 0,0,4”',
    '２ ２ ０／０ ０ ０／０ ０ ４',
    '[[2,2,0],[0,null,0],[0,0,4]]',
    '2 . .\n_ - 4\n. . 1,024',
    '2 . .\r\n_ - 4\r\n. . 1024\r\n',
    '2 __ 4/__ __ __/__ __ 8',
    '2;2;0\n;;\n;;4',
    '2 2 0;0 0 0;0 0 4',
    '2 2 0|0 0 0|0 0 4',
    '\t2\t\n\t\t\n4\t\t',
    '|2|2| |\n|--|--|--|\n| | | |\n| | |4|',
    '2,,\n,,\n,,4',
    '2 2 0 0 0 0 0 0 4',
    '2 2 0 0 0 0 0 4',
    '2 x 0/0 0 0/0 0 4',
    '3 0 0/0 0 0/0 0 0',
    '0 0 0/0 0 0/0 0 0',
    '2 2/0 0',
    '/',
  ],
};
const SEEDS = ['hello', ' “Hello” ', 'DAILY', 'ｄａｉｌｙ', 'e\u0301', '0', '', 'x'.repeat(257)];
const DAYS = [...DATES.map(([text]) => text), ...TIMES.map(({ text }) => text)];
const TIME_ZONES = [
  ...ZONES.map(([text]) => text),
  'Europe / Paris',
  'Asia/Calcutta',
  'EST',
  'eet',
  'WET',
];

/** What PHP makes of each text as the attribute `name`. A refusal is null. */
const readInPhp = (site, call, name, texts) =>
  JSON.parse(
    site.php(
      `echo json_encode(array_map(function ($text) {
        $options = ['${name}' => $text];
        try { return ${call}; } catch (Refusal $refusal) { return null; }
      }, $data));`,
      texts,
    ),
  );

const byText = (texts, values) => Object.fromEntries(texts.map((text, at) => [text, values[at]]));

function assertAlike(site, call, name, texts, reader) {
  const inElement = texts.map((text) => read(reader, text) ?? reader.fallback);
  assert.deepEqual(byText(texts, readInPhp(site, call, name, texts)), byText(texts, inElement));
}

export const cases = {
  'PHP reads rules and seeds as the element does'(t, site) {
    for (const [name, texts] of Object.entries(RULES)) {
      assertAlike(site, `read_rules($options)['${name}']`, name, texts, ruleReaders[name]);
    }
    assertAlike(site, 'read_seed($options)', 'seed', SEEDS, seedReader);
  },

  'PHP reads the first and the last day as the editor and the Node server do'(t, site) {
    assertAlike(site, `read_date($options, 'opens')`, 'opens', DAYS, firstDayReader);
    assertAlike(site, `read_date($options, 'closes')`, 'closes', DAYS, lastDayReader);
  },

  'PHP and the element agree on the date in a time zone'(t, site) {
    const times = Array.from({ length: 96 }, (_, step) => Date.UTC(2027, 6, 1, 0, 15 * step));
    const seconds = times.map((time) => time / 1000);
    const call = `array_map(fn($time) => date_in(['timezone' => read_timezone($options)], $time), [${seconds}])`;
    const inElement = TIME_ZONES.map((text) => {
      const zone = read(timezoneReader, text);
      return zone ? times.map((time) => dateAt(time, zone)) : null;
    });
    assert.deepEqual(
      byText(TIME_ZONES, readInPhp(site, call, 'timezone', TIME_ZONES)),
      byText(TIME_ZONES, inElement),
    );
  },
};
