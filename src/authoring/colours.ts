import type { Palette } from '../element/options/palette.js';
import { TILES } from './tiles.js';

/** From colours with spaces between them to `tile-2`, `tile-4` and so on. */
export const tileColours = (colours: string): Palette =>
  Object.fromEntries(colours.split(' ').map((colour, index) => [`tile-${TILES[index]}`, colour]));

/** The colours in which the two themes differ. */
export const THEME_COLOURS = ['background', 'text', 'board', 'cell'];

const LIGHT: Palette = {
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
const DARK: Palette = {
  ...LIGHT,
  background: '#211e1b',
  text: '#ddd2c4',
  board: '#453e37',
  cell: '#5c5248',
};

/** The game's own colours, which a colour field shows until another is chosen. */
export const usualColours = (theme: string): Palette => (theme === 'dark' ? DARK : LIGHT);
