import {
  appearanceReaders,
  fromText,
  mayBeBare,
  onOrOff,
  readStart,
} from '../../element/options/readers.js';
import type { AppearanceOptions } from '../../element/options/readers.js';
import type { OptionReaders } from '../../element/options/values.js';
import { complaint, fold, reader, wholeNumber } from '../../engine/reading.js';

export interface ViewerOptions extends AppearanceOptions {
  replay: string | null;
  /** Infinity for the last. */
  move: number;
  autoplay: boolean;
  review: boolean;
  start: string | null;
}

function parseMove(text: string): number | undefined {
  const move = ['last', 'infinity'].includes(fold(text)) ? Infinity : wholeNumber(text);
  return move >= 0 ? move : undefined;
}

export const viewerReaders: OptionReaders<ViewerOptions> = {
  // Its text is checked when it is played.
  replay: mayBeBare((input, name, complain) => {
    if (typeof input === 'string') return input.trim() || null;
    if (input !== null && input !== undefined) complain(complaint(name, 'a string', input));
    return null;
  }),
  move: fromText(reader(0, 'a whole number from 0 up, or last', parseMove)),
  autoplay: onOrOff('autoplay', false),
  review: onOrOff('review', false),
  start: readStart,
  ...appearanceReaders,
};

export const VIEWER_OPTION_NAMES = Object.keys(viewerReaders);
