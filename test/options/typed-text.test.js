// Lists and JSON, as people type them and as editors and frameworks pass them on.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import fc from 'fast-check';
import { gameReaders } from '../../dist/esm/element/options/readers.js';
import { rounds } from '../tooling/sample.js';

function read(name, input) {
  const complaints = [];
  const value = gameReaders[name](input, name, (message) => complaints.push(message));
  return { value, complaints };
}

function reads(name, value, ...inputs) {
  for (const input of inputs) {
    assert.deepEqual({ input, ...read(name, input) }, { input, value, complaints: [] });
  }
}

function refuses(name, input, cause, value) {
  const result = read(name, input);
  assert.deepEqual(
    { value: result.value, complaints: result.complaints.length },
    { value, complaints: 1 },
  );
  assert.match(result.complaints[0], new RegExp(`^Cannot read ${name}`));
  assert.match(result.complaints[0], cause);
}

describe('labels', () => {
  test('are split at any comma, or else at line breaks, tabs or semicolons', () => {
    reads(
      'labels',
      ['Tea', 'Iced tea', 'Jam'],
      'Tea,Iced tea,Jam',
      'Tea,\u00a0Iced\u00a0tea,\u00a0Jam',
      '\ufeff Tea ,\u00a0Iced  tea,\tJam, ',
      '\n  Tea,\r\n  Iced\n  tea,\n  Jam,\n',
      'Tea，Iced tea、Jam،',
      'Tea\nIced tea\r\nJam\n',
      'Tea\rIced tea\rJam,',
      'Tea\tIced tea\tJam',
      'Tea; Iced tea；Jam;',
      ['Tea', ' Iced tea ', 'Jam', ''],
    );
  });

  test('that are all emoji may have only spaces between them', () => {
    reads('labels', ['🌾', '👨‍👩‍👧', '1️⃣', '❤️'], '🌾 👨‍👩‍👧  1️⃣\u00a0❤️');
    reads('labels', ['🌾 🍅', 'a; b'], '🌾 🍅, a; b');
    for (const label of ['Iced tea', '🍅 Tomato', '🍅 2', '+ +']) reads('labels', [label], label);
  });

  test('keep quotes that are part of them, as a heading does', () => {
    reads('labels', ['«A» b', 'c «D»'], '«A» b, c «D»');
    reads('labels', ['Plain', 'Salt, pepper', 'Rich'], '“Plain, “Salt, pepper”, Rich”');
    reads('heading', '«Пирог» и «Торт»', '«Пирог» и «Торт»', '“«Пирог» и «Торт»”');
    reads('heading', "Margot's", ` “Margot's” `);
  });

  test('lose the quotes and brackets around them, or around the list', () => {
    reads(
      'labels',
      ['Thé', 'Iced tea', 'Jam'],
      '“Thé, Iced tea, Jam”',
      '«\u00a0Thé, Iced tea, Jam\u00a0»',
      '”Thé, Iced tea, Jam″',
      '“Thé”, “Iced tea”, “Jam”',
      '"Thé", Iced tea, "Jam"',
      '"Thé"\n"Iced tea"\n"Jam"',
      "['Thé', 'Iced tea', 'Jam']",
      '[“Thé”, “Iced tea”, “Jam”,]',
      '["Th\\u00e9","Iced tea","Jam"]',
    );
  });

  test('keep their place, their apostrophes, and commas in quotes', () => {
    reads('labels', ['', '', '8'], ',,8', ' , ，8,,', [null, undefined, 8], '[null, "", 8]');
    reads('labels', ['Salt, pepper', 'Jam'], '"Salt, pepper", Jam', ['Salt, pepper', 'Jam']);
    reads('labels', ["'90s", "l'eau", "boys'", '12"'], `'90s, l'eau, boys', 12"`);
    reads('labels', ['’90s', 'boys’', 'x'], '’90s, boys’, x');
    reads('labels', ['[a]', '👨‍👩‍👧', 'Oh\u00a0!', '<b>&amp;'], '[a], 👨‍👩‍👧, Oh\u00a0!, <b>&amp;');
  });

  test('are none when bare or absent', () => reads('labels', [], '', ' , ', true, false, null, []));

  test('have limits, and the warning tells which was passed', () => {
    const longest = Array(64).fill('x'.repeat(100));
    reads('labels', longest, longest, longest.join(',\n      '));
    refuses('labels', 'x,'.repeat(65), /over 64 items/, []);
    refuses('labels', `a,${'x'.repeat(101)}`, /Item 2 has over 100 characters/, []);
    refuses('labels', '",'.repeat(1e6), /over 10000 characters/, []);
    for (const input of [{}, [['a']], Symbol('a')]) refuses('labels', input, /neither text/, []);
  });
});

describe('pictures', () => {
  test('are split at white space, and at commas that cannot be part of an address', () => {
    reads(
      'pictures',
      ['a.png', '-', '/b.SVG'],
      'a.png - /b.SVG',
      '\n\ta.png\r\n\t-\n\t/b.SVG\n',
      'a.png, -, /b.SVG,',
      'a.png , - ,/b.SVG',
      'a.png,-,/b.SVG',
      'a.png，-，/b.SVG',
      '“a.png – /b.SVG”',
      '"a.png" - "/b.SVG"',
      '"a.png","-","/b.SVG"',
      '["a.png","-","\\/b.SVG"]',
      ['a.png', '-', '/b.SVG'],
    );
  });

  test('keep the commas and quoted spaces inside an address', () => {
    const addresses = ['https://example.com/w_80,h_80/a', 'https://example.com/b?crop=1,2'];
    reads('pictures', addresses, addresses.join(' '), addresses.join(', '), addresses.join());
    reads('pictures', ['my cake.png', "l'eau.png"], `"my cake.png" l'eau.png`);
  });

  test('take data: addresses, also with an SVG written out', () => {
    const svg = `<svg xmlns='http://www.w3.org/2000/svg'> <svg x='1'></svg> <g id="a.png,b"/></svg>`;
    for (const address of [
      'data:image/png;base64,AA+/AA==',
      `data:image/svg+xml;utf8,${svg}`,
      `data:image/svg+xml,${svg.replaceAll('<', '%3c').replaceAll('>', '%3e')}`,
      `data:image/svg+xml,${encodeURIComponent(svg)}`,
    ]) {
      const twice = [address, address];
      reads('pictures', twice, twice.join(' '), twice.join(), `"${address}" "${address}"`);
      reads('pictures', [address], address, `“${address}”`);
    }
  });

  test('have limits, and the warning tells which was passed', () => {
    reads('pictures', Array(64).fill('a.png'), 'a.png '.repeat(64));
    refuses('pictures', 'a.png '.repeat(65), /over 64 items/, []);
    refuses('pictures', 'x'.repeat(2_000_001), /over 2000000 characters/, []);
    refuses('pictures', Array(3).fill('x'.repeat(1e6)), /over 2000000 characters/, []);
    // Each of these opens an SVG that never ends.
    refuses('pictures', 'data:,< '.repeat(200_000), /over 64 items/, []);
  });
});

describe('strings', () => {
  test('take JSON that an editor or a keyboard has changed', () => {
    const texts = { win: 'Gagné\u00a0!', lose: 'Try “again”, “chef”: {score}' };
    const { win, lose } = texts;
    reads(
      'strings',
      texts,
      texts,
      { ...texts, help: undefined },
      `\ufeff${JSON.stringify(texts, null, 2)}`,
      `{"win": "${win}", "lose": "${lose}",\r\n}`,
      `{“win”: “${win}”, “lose”: “${lose}”}`,
      `‘{„win“:„${win}“,„lose“:„${lose}“}’`,
      `{«\u00a0win\u00a0»: «${win}», «\u00a0lose\u00a0»: «${lose}»}`,
      `{"win"："${win}"，"lose"："${lose}"，}`,
      `{\u00a0"win":\u00a0"${win}",\n\u00a0 "lose": "${lose.replace(' ', '\n  ')}"}`,
    );
  });

  test('are none when bare or absent', () =>
    reads('strings', {}, '', ' ', '{}', true, false, null));

  test('that are broken are refused with the cause', () => {
    refuses('strings', '{"win" "Yes"}', /JSON.*Use valid JSON, such as {"win"/, {});
    refuses('strings', '{"win": "So geht', /ends too early.*apostrophe/, {});
    refuses('strings', `{"win": "${'x'.repeat(50_000)}"}`, /over 50000 characters/, {});
    for (const input of ['[]', 'null', '"win"', 5]) refuses('strings', input, /an object/, {});
  });

  test('keep the good texts beside a bad one', () => {
    const good = { win: 'x'.repeat(1000) };
    refuses('strings', { ...good, wim: 'a' }, /strings\.wim \(no such key\)/, good);
    refuses('strings', { ...good, lose: 5 }, /strings\.lose \(not a text\)/, good);
    refuses('strings', { ...good, lose: 'x'.repeat(1001) }, /lose \(over 1000 characters\)/, good);
    refuses('strings', '{"__proto__": {"win": "a"}}', /__proto__ \(no such key\)/, {});
  });
});

test('a warning names what is wrong with a value, and what is used instead', () => {
  refuses('goal', '100', /tiles 8, 16, 32.* The default, 2048, is used\.$/, 2048);
  refuses('theme', 'dunkel', /The default, light, is used\.$/, 'light');
  refuses('since', '1/2/2027', /This value is ignored\.$/, null);
  refuses('start', '“2 2 0/0 0/0 0 4”', /Row 2 is not as long as row 1/, null);
  refuses('share', 'example.com/game', /does not start with https:/, false);
  refuses('share', '/my game', /has a space/, false);
  refuses('share', 'https://', /not a valid URL/, false);
  refuses('share', `/${'x'.repeat(1000)}`, /over 1000 characters/, false);
});

test('a palette keeps its good entries, and says what is wrong with each of the others', () => {
  const { value, complaints } = read('palette', 'bord: red; cell: blue; text: var(--a); green');
  assert.deepEqual(value, { cell: 'blue' });
  assert.match(
    complaints.join('\n'),
    /^.* "bord: red"\. The name must be one of background, .* "text: var\(--a\)"\. Write a colour as .* "green"\. Write a name, a colon.*$/,
  );
});

test('no input throws or warns twice, and what was read is read the same again', () => {
  const pieces = fc.constantFrom(...`",'“”，[]{}:- \na`, 'data:', '<svg>', '</svg>', '.png', 'win');
  const inputs = fc.oneof(fc.string({ unit: pieces, maxLength: 20 }), fc.anything());
  const names = fc.constantFrom('labels', 'pictures', 'strings');
  const property = fc.property(names, inputs, (name, input) => {
    const { value, complaints } = read(name, input);
    assert.ok(complaints.length <= 1);
    reads(name, value, value);
  });
  fc.assert(property, { seed: 2048, numRuns: rounds(3000) });
});
