// A board as people write one: with slashes or on lines, as JSON, from a spreadsheet, in Markdown.
import { fold, wholeNumber } from './reading.js';

const EMPTY_MARK = /^(0|_+|[.\u2010-\u2015-]|null)$/;
/** The first of these that a text has ends its rows. */
const ROW_ENDS = [/(?<=\])\s*,?\s*(?=\[)/, /\//, /\r\n?|\n/, /;/, /\|/];
const MARKDOWN_RULE = /^[\s|:-]*--[\s|:-]*$/;

const toCell = (text: string): number => (!text || EMPTY_MARK.test(text) ? 0 : wholeNumber(text));
const wordsOf = (text: string): string[] => text.match(/[^\s,;|[\]]+/g) ?? [];

/** All cells on one line make a board only if it is square. */
function asSquare(cells: string[]): string[][] {
  const side = Math.sqrt(cells.length);
  return cells.flatMap((_, index) => (index % side ? [] : [cells.slice(index, index + side)]));
}

/** The ways in which a text may be meant as rows of numbers, the likeliest first. */
export function readingsOfGrid(input: string): number[][][] {
  const text = fold(input);
  const rowEnd = ROW_ENDS.find((pattern) => pattern.test(text.trim())) ?? ROW_ENDS[2];
  const lines = text.split(rowEnd).filter((line) => /[^ ]/.test(line) && !MARKDOWN_RULE.test(line));

  const words = lines.filter((line) => line.trim()).map(wordsOf);
  // In these an empty field is an empty cell. A Markdown table has a bar at each side too.
  const [tabs, ...otherFields] = ['\t', ',', ';', '|'].map((separator) =>
    lines.map((line) =>
      line
        .replace(/^\s*\||\|\s*$/g, '')
        .split(separator)
        .map((field) => field.trim()),
    ),
  );
  const marksEmptyCells = wordsOf(text).some((word) => EMPTY_MARK.test(word));
  const readings = text.includes('/')
    ? [words, tabs, ...otherFields]
    : [tabs, ...(marksEmptyCells ? [words, ...otherFields] : [...otherFields, words])];
  if (words.length === 1) readings.push(asSquare(words[0]));
  return readings.map((rows) => rows.map((row) => row.map(toCell)));
}
