// A start position, as people write one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newGame } from 'game-2048-element/engine';

const startOf = (start) => newGame({ seed: 1, start }).rules.start;

/** Empty at both ends; and with three tiles in each row, which would also pass for three columns. */
const BOARDS = ['0 0 0 0/0 2 0 0/4 0 0 1024/0 0 0 0', '0 2 4 8/2 4 8 0/4 0 2 8/8 4 0 2'];

for (const clean of BOARDS) {
  const rows = clean.split('/').map((row) => row.split(' ').map(Number));
  const write = (cellEnd, rowEnd, empty = '0') =>
    rows.map((row) => row.map((cell) => cell || empty).join(cellEnd)).join(rowEnd);

  test(`${clean} is read however it is written`, () => {
    for (const [way, text] of Object.entries({
      lines: write(' ', '\n'),
      'indented lines': `\n\t\t${write('  ', '\r\n\r\n\t\t', '.')}\n\t`,
      'slashes and lines': `${write(' ', ' /\n', '-')} /`,
      'a spreadsheet': `${write('\t', '\r\n', '')}\r\n`,
      'a spreadsheet with zeros': write('\t', '\n'),
      'a quoted spreadsheet': `“${write('\t', '\n', '')}”`,
      CSV: `\ufeff${write(',', '\n', '')}\n`,
      'CSV with semicolons': write(';', '\n', ''),
      'lines that end in commas': `${write(', ', ',\n')},`,
      JSON: JSON.stringify(rows),
      'indented JSON': JSON.stringify(rows, null, '\t').replaceAll('\t0', '\tnull'),
      NumPy: `[[${write(' ', ']\n [')}]]`,
      MATLAB: `[${write(' ', '; ')}]`,
      bars: write(' ', ' | ', '_'),
      Markdown: `| ${write(' | ', ' |\n| ', '')} |`.replace('\n', '\n|---|:--|--:|---|\n'),
      'one line': write(', ', ', '),
      'full-width': write('，', '；', '０'),
    })) {
      assert.equal(startOf(text), clean, way);
    }
  });
}

test('a board whose cells cannot be placed is refused', () => {
  for (const text of ['2\t\t\n\t4\n\t\t8', '2 0 0 0 0 0 0 0 0 0 0 0', '[[2,0,0],[0,0],[0,0,0]]']) {
    assert.throws(() => startOf(text), /3 to 8 equal rows/, text);
  }
});

test('the refusal of a board names its fault', () => {
  for (const [text, fault] of [
    ['2 2 0/0 3 0/0 0 4', /Row 2 has a cell that is not 0 or a tile/],
    ['2,,\n,,\n,x,4', /Row 3 has a cell/],
    ['2 2 0/0 0 4', /number of rows is 2/],
    ['2 2/0 0/0 4', /number of columns is 2/],
    ['2\t\t\n\t4\n\t\t8', /Row 2 is not as long as row 1/],
    ['0 0 0/0 0 0/0 0 0', /has no tile/],
  ]) {
    assert.throws(() => startOf(text), fault, text);
  }
});
