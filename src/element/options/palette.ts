import { complaint, fold, QUOTE } from '../../engine/reading.js';
import type { OptionReader } from './values.js';

/** Colours by the names of their custom properties, without `--game-2048-`. */
export type Palette = Readonly<Record<string, string>>;

const MAX_TEXT_LENGTH = 4000;

export const COLOUR_NAMES = [
  'background',
  'text',
  'board',
  'cell',
  'tile-text',
  ...[2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048].map((value) => `tile-${value}`),
  'tile-super',
  'tile-super-text',
];

/** People paste palettes as JSON or as a CSS rule, so quotes and braces are ignored. */
const QUOTES_AND_BRACES = new RegExp(`${QUOTE}|[{}]`, 'g');
/**
 * Entries end at a semicolon, a line break or a comma, but not at a comma inside `rgb(1, 2, 3)`.
 */
const SEPARATOR = /[;\r\n]|,(?![^:=;]*\))/;
const ENTRY = /^(?:[-\u2013\u2014]*game-2048-)?([\w -]+?)\s*[:=]\s*(.*)$/;

const lettersOf = (name: string): string => name.replace(/[ _-]/g, '');

function isColour(text: string): boolean {
  // CSS.supports accepts any value with a variable in it, so those are refused here.
  if (!/^[\w #%.,/()+-]+$/.test(text) || /--|\b(var|env|attr|if)\(/.test(text)) return false;
  // A server has no CSS to ask. In a browser, the second test refuses `inherit` and an unclosed
  // bracket.
  if (typeof CSS === 'undefined') return true;
  return CSS.supports('color', text) && CSS.supports('border', `${text} 1px solid`);
}

export const formatPalette = (palette: object): string =>
  Object.entries(palette)
    .filter(([, colour]) => colour)
    .map(([name, colour]) => `${name}: ${colour}`)
    .join('; ');

export const readPalette: OptionReader<Palette> = (input, name, complain) => {
  const given = input ?? '';
  const text = typeof given === 'object' ? formatPalette(given) : given;
  const allowed = 'names with colours, such as "board: #345; tile-2: papayawhip"';
  if (typeof text !== 'string' || text.length > MAX_TEXT_LENGTH) {
    complain(complaint(name, `${allowed}, in up to ${MAX_TEXT_LENGTH} characters`, input));
    return {};
  }
  const palette: Record<string, string> = {};
  const skipped: string[] = [];
  for (const piece of fold(text).replace(QUOTES_AND_BRACES, '').split(SEPARATOR)) {
    const entry = piece.replace(/\s+/g, ' ').trim();
    const [, typedName = '', colour] = ENTRY.exec(entry) ?? [];
    const known = COLOUR_NAMES.find((each) => lettersOf(each) === lettersOf(typedName));
    if (known && isColour(colour)) palette[known] = colour;
    else if (entry) skipped.push(entry);
  }
  if (skipped.length) complain(`${complaint(name, allowed, skipped.join('; '))} The rest is used.`);
  return palette;
};
