import type { Palette } from '../element/options/palette.js';
import { THEMES, TILE_COLOURS } from '../element/view/colours.js';
import { TILES } from './tiles.js';

/** Turns colours with spaces between them into a palette for `tile-2`, `tile-4` and so on. */
export const tileColours = (colours: string): Palette =>
  Object.fromEntries(colours.split(' ').map((colour, index) => [`tile-${TILES[index]}`, colour]));

/** The names of the colours in which the two themes differ. */
export const THEME_COLOURS = Object.keys(THEMES.light);

/** The game's default colours, which a colour field shows until the author picks another. */
export const usualColours = (theme: string): Palette => ({
  ...THEMES[theme === 'dark' ? 'dark' : 'light'],
  ...TILE_COLOURS,
});
