import { appearanceReaders, fromText, onOrOff } from '../../element/options/readers.js';
import type { AppearanceOptions, Theme } from '../../element/options/readers.js';
import type { OptionReaders } from '../../element/options/values.js';
import { reader } from '../../engine/reading.js';

export interface ScoresOptions extends Pick<AppearanceOptions, 'palette' | 'heading' | 'strings'> {
  src: string | null;
  for: string | null;
  readonly: boolean;
  /** Null stands for the game's theme. */
  theme: Theme | null;
}

function parseAddress(text: string): string | undefined {
  try {
    return /^https?:$/.test(new URL(text, 'https://example.com/').protocol) ? text : undefined;
  } catch {
    return undefined;
  }
}

const { theme, palette, heading, strings } = appearanceReaders;

export const scoresReaders: OptionReaders<ScoresOptions> = {
  src: fromText(reader<string | null>(null, 'the http(s) address of a table', parseAddress)),
  for: fromText(reader<string | null>(null, "a game's id", (text) => text.replace(/^#/, ''))),
  readonly: onOrOff('readonly', false),
  theme: (input, ...rest) => (input ? theme(input, ...rest) : null),
  palette,
  heading,
  strings,
};

export const SCORES_OPTION_NAMES = Object.keys(scoresReaders);
