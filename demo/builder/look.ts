// Reads the colours, the font and the width. They end up in CSS, so none is passed on as it came: a
// colour must be a valid colour, a width a number, and a font one of those listed here.
import { COLOUR_NAMES, readPalette, type Palette } from '../../src/element/options/palette.js';
import type { Choices, Complain } from './choices.js';

export interface Look {
  palette: Palette;
  font?: string;
  width?: number;
}

const COLOUR_LABELS: Record<string, string> = {
  background: 'Background',
  text: 'Text and buttons',
  board: 'Board',
  cell: 'Empty cells',
  'tile-text': 'Text on tiles',
  'tile-super': 'Higher tiles',
  'tile-super-text': 'Text on higher tiles',
};
export const colourLabel = (name: string): string =>
  COLOUR_LABELS[name] ?? name.replace('tile-', 'Tile ');

const FONTS = new Map([
  ['system', 'system-ui, sans-serif'],
  ['serif', 'Georgia, serif'],
  ['rounded', 'ui-rounded, Trebuchet MS, sans-serif'],
  ['typewriter', 'ui-monospace, Courier New, monospace'],
]);

const MIN_WIDTH = 200;
const MAX_WIDTH = 1200;

/** Whether a colour is written as #rrggbb, the only form that a colour field can show. */
export const isHex = (colour = ''): boolean => /^#[\da-f]{6}$/i.test(colour);

/** The colours that were typed as text, overridden by those that were picked singly. */
function readColours(choices: Choices, complain: Complain): Palette {
  const palette = { ...readPalette(choices.palette, 'palette', (t) => complain('colours', t)) };
  for (const name of COLOUR_NAMES.filter((each) => choices[each])) {
    if (isHex(choices[name])) palette[name] = choices[name];
    else
      complain(
        'colours',
        `The colour for "${colourLabel(name)}" is ignored. Write it like #aa3366.`,
      );
  }
  return palette;
}

export function readLook(choices: Choices, complain: Complain): Look {
  const look: Look = { palette: readColours(choices, complain), font: FONTS.get(choices.font) };
  if (choices.font && !look.font)
    complain('font', 'This font is ignored. Choose one from the list.');

  const width = Number(/^\s*(\d+)\s*(px)?\s*$/i.exec(choices.width)?.[1]);
  if (width >= MIN_WIDTH && width <= MAX_WIDTH) look.width = width;
  else if (choices.width) {
    complain(
      'width',
      `This width is ignored. Write a number of pixels from ${MIN_WIDTH} to ${MAX_WIDTH}.`,
    );
  }
  return look;
}
