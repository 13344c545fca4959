// A table looks like its game, except where its own attributes say otherwise.
import { COLOUR_NAMES } from '../../element/options/palette.js';
import type { AppearanceOptions } from '../../element/options/readers.js';
import { paletteStyle } from '../../element/view/frame.js';
import type { Game2048 } from '../../index.js';
import type { ScoresOptions } from './options.js';

export const lookOf = (own: ScoresOptions, game: Game2048 | null): AppearanceOptions => ({
  heading: own.heading,
  theme: own.theme ?? game?.theme ?? 'light',
  palette: { ...game?.palette, ...own.palette },
  strings: { ...game?.strings, ...own.strings },
  labels: game?.labels ?? [],
  pictures: game?.pictures ?? [],
  numbers: game?.numbers ?? 'plain',
});

/** Copies the game's custom properties, because a page's CSS often sets them on the game alone. */
export function styleOf({ palette }: AppearanceOptions, game: Game2048 | null): string {
  const computed = game && getComputedStyle(game);
  const inherited = [...COLOUR_NAMES, 'font'].flatMap((name) => {
    const value = computed?.getPropertyValue(`--game-2048-${name}`);
    return value ? [[name, value] as const] : [];
  });
  return paletteStyle({ ...Object.fromEntries(inherited), ...palette });
}
