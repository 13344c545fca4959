// The default colours. The light ones are those of the desktop program.
import type { Palette } from '../options/palette.js';

/** The last tile that has a colour of its own. Larger ones share `tile-super`. */
export const LAST_COLOURED = 2048;

/** The colours in which the two themes differ. */
export const THEMES = {
  light: { background: '#faf8ef', text: '#5c5248', board: '#bbada0', cell: '#cdc1b4' },
  dark: { background: '#211e1b', text: '#ddd2c4', board: '#453e37', cell: '#5c5248' },
};

export const TILE_COLOURS: Palette = {
  'tile-text': '#000000',
  'tile-2': '#eee4da',
  'tile-4': '#ede0c8',
  'tile-8': '#f2b179',
  'tile-16': '#f59563',
  'tile-32': '#f67c5f',
  'tile-64': '#f65e3b',
  'tile-128': '#edcf72',
  'tile-256': '#edcc61',
  'tile-512': '#edc850',
  'tile-1024': '#edc53f',
  'tile-2048': '#edc22e',
  'tile-super': '#000000',
  'tile-super-text': '#faf8ef',
};

/** The host's custom property, or else the default. We never set these, so any ancestor can. */
const colour = (name: string, defaults = TILE_COLOURS): string =>
  `var(--game-2048-${name},${defaults[name]})`;

/** The CSS colours of a tile. */
export const coloursOfTile = (value: number): { fill: string; text: string } =>
  value > LAST_COLOURED
    ? { fill: colour('tile-super'), text: colour('tile-super-text') }
    : { fill: colour(`tile-${value}`), text: colour('tile-text') };

function themeRule(selector: string, theme: keyof typeof THEMES): string {
  const colours = Object.keys(THEMES[theme]).map(
    (name) => `--_${name}:${colour(name, THEMES[theme])};`,
  );
  return `${selector}{${colours.join('')}color-scheme:only ${theme}}`;
}

function tileRule(selector: string, value: number): string {
  const { fill, text } = coloursOfTile(value);
  return `${selector}{background:${fill};color:${text}}`;
}

const gold = coloursOfTile(LAST_COLOURED);

/**
 * Gives `.card` the properties `--_background`, `--_text`, `--_board`, `--_cell`, `--_gold` and
 * `--_on-gold`, and colours the tiles. The theme's class is on the card or on an ancestor.
 */
export const colourStyles = [
  `.card{--_gold:${gold.fill};--_on-gold:${gold.text}}`,
  themeRule('.card', 'light'),
  themeRule('.card:is(.dark,.dark *)', 'dark'),
  `@media (prefers-color-scheme:dark){${themeRule('.card:is(.auto,.auto *)', 'dark')}}`,
  ...Object.keys(TILE_COLOURS)
    .filter((name) => /\d/.test(name))
    .map((name) => tileRule(`[part~=${name}]`, Number(name.replace('tile-', '')))),
  tileRule('.super', Infinity),
].join('');
