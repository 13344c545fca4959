// The choices that become CSS. None is passed on as it came: a colour must be six hex digits, a
// width a number, and a font the name of one of ours.
import { TILES } from './tiles.js';

/** From colours with spaces between them to the choices `tile-2`, `tile-4` and so on. */
export const tileColours = (colours) =>
  Object.fromEntries(colours.split(' ').map((colour, index) => [`tile-${TILES[index]}`, colour]));

const LIGHT = {
  background: '#faf8ef',
  text: '#5c5248',
  board: '#bbada0',
  cell: '#cdc1b4',
  'tile-text': '#000000',
  ...tileColours(
    '#eee4da #ede0c8 #f2b179 #f59563 #f67c5f #f65e3b #edcf72 #edcc61 #edc850 #edc53f #edc22e',
  ),
  'tile-super': '#000000',
  'tile-super-text': '#faf8ef',
};
const DARK = {
  ...LIGHT,
  background: '#211e1b',
  text: '#ddd2c4',
  board: '#453e37',
  cell: '#5c5248',
};

export const COLOUR_NAMES = Object.keys(LIGHT);

/** The game's own colours, which a colour field shows until another is chosen. */
export const usualColours = (theme) => (theme === 'dark' ? DARK : LIGHT);

const COLOUR_LABELS = {
  background: 'Background',
  text: 'Text and buttons',
  board: 'Board',
  cell: 'Empty cells',
  'tile-text': 'Text on tiles',
  'tile-super': 'Higher tiles',
  'tile-super-text': 'Text on higher tiles',
};
export const colourLabel = (name) => COLOUR_LABELS[name] ?? name.replace('tile-', 'Tile ');

const FONTS = new Map([
  ['system', 'system-ui, sans-serif'],
  ['serif', 'Georgia, serif'],
  ['rounded', 'ui-rounded, Trebuchet MS, sans-serif'],
  ['typewriter', 'ui-monospace, Courier New, monospace'],
]);

const MIN_WIDTH = 200;
const MAX_WIDTH = 1200;

/** Gives `properties`, the custom properties to set, and `width` in px if one is chosen. */
export function readLook(choices, complain) {
  const properties = {};
  for (const name of COLOUR_NAMES.filter((each) => choices[each])) {
    if (/^#[\da-f]{6}$/i.test(choices[name])) properties[`--game-2048-${name}`] = choices[name];
    else complain('colours', `${colourLabel(name)} is left out: write a colour like #aa3366.`);
  }

  if (FONTS.has(choices.font)) properties['--game-2048-font'] = FONTS.get(choices.font);
  else if (choices.font) complain('font', 'The font is left out: choose one from the list.');

  if (!choices.width) return { properties };
  const width = Number(/^\s*(\d+)\s*(px)?\s*$/i.exec(choices.width)?.[1]);
  if (width >= MIN_WIDTH && width <= MAX_WIDTH) return { properties, width };
  complain('width', `The width is left out: use ${MIN_WIDTH} to ${MAX_WIDTH} pixels.`);
  return { properties };
}

/** A look's colours and font as CSS declarations. */
export const declarations = ({ properties = {} }) =>
  Object.entries(properties).map(([name, value]) => `${name}: ${value}`);
