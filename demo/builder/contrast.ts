import { usualColours } from '../../src/authoring/colours.js';
import { TILES } from '../../src/authoring/tiles.js';
import type { Palette } from '../../src/element/options/palette.js';
import { colourLabel } from './look.js';

/** What WCAG's level AA asks of small text. */
const ENOUGH = 4.5;

const TEXT_ON_GROUND = [
  ['text', 'background'],
  ...TILES.map((value) => ['tile-text', `tile-${value}`]),
  ['tile-super-text', 'tile-super'],
];

function luminance(colour: string): number {
  const [red, green, blue] = colour
    .match(/\w\w/g)!
    .map((digits) => parseInt(digits, 16) / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...colours: string[]): number {
  const levels = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** Tells where text would be hard to read, in any theme that a reader may get. */
export function contrastWarning(palette: Palette, theme: string): string | null {
  const palettes = (theme === 'auto' ? ['light', 'dark'] : [theme]).map(usualColours);
  const isFaint = (pair: string[]): boolean =>
    palettes.some(
      (usual) => contrast(...pair.map((name) => palette[name] ?? usual[name])) < ENOUGH,
    );
  const pairs = TEXT_ON_GROUND.filter(isFaint);
  if (!pairs.length) return null;
  const fields = (side: number, joiner: string): string =>
    [...new Set(pairs.map((pair) => `"${colourLabel(pair[side])}"`))].join(joiner);
  return `The colour of ${fields(0, ' or ')} is hard to read on ${fields(1, ', ')}. Use dark text on a light colour, or light text on a dark one.`;
}
