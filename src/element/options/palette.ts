import { complaint, fold, QUOTE, shortened } from '../../engine/reading.js';
import { IGNORED, type OptionReader } from './values.js';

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

const EXAMPLE = '"board: #345; tile-2: papayawhip"';

/** One entry's name and colour, or else a sentence that says what is wrong with it. */
function readEntry(entry: string): [name: string, colour: string] | string {
  const [, typedName, colour] = ENTRY.exec(entry) ?? [];
  if (!typedName) return `Write a name, a colon and a colour, as in ${EXAMPLE}.`;
  const name = COLOUR_NAMES.find((each) => lettersOf(each) === lettersOf(typedName));
  if (!name) return `The name must be one of ${COLOUR_NAMES.join(', ')}.`;
  return isColour(colour)
    ? [name, colour]
    : 'Write a colour as #334455, or as one word such as darkgreen.';
}

export const readPalette: OptionReader<Palette> = (input, name, complain) => {
  const given = input ?? '';
  const text = typeof given === 'object' ? formatPalette(given) : given;
  if (typeof text !== 'string' || text.length > MAX_TEXT_LENGTH) {
    const allowed = `a text of up to ${MAX_TEXT_LENGTH} characters, such as ${EXAMPLE}`;
    complain(`${complaint(name, allowed, input)} ${IGNORED}`);
    return {};
  }
  const palette: Record<string, string> = {};
  /** The entries that are skipped, by their fault. */
  const skipped = new Map<string, string[]>();
  for (const piece of fold(text).replace(QUOTES_AND_BRACES, '').split(SEPARATOR)) {
    const entry = piece.replace(/\s+/g, ' ').trim();
    if (!entry) continue;
    const reading = readEntry(entry);
    if (typeof reading === 'string') skipped.set(reading, [...(skipped.get(reading) ?? []), entry]);
    else palette[reading[0]] = reading[1];
  }
  const sentences = [...skipped].map(
    ([fault, entries]) => `The ${name} skips "${shortened(entries.join('" and "'))}". ${fault}`,
  );
  if (sentences.length) complain(sentences.join(' '));
  return palette;
};
