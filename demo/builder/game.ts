import type { Attributes } from '../../src/authoring/skins.js';
import type { Design } from '../../src/authoring/snippets.js';
import { formatPalette, type Palette } from '../../src/element/options/palette.js';
import { gameReaders, type GameOptions } from '../../src/element/options/readers.js';
import type { Choices, Complain, Warning } from './choices.js';
import { ANY_PAGE, LANGUAGES } from './languages.js';
import { readLook } from './look.js';
import { readContest, readTableAddress, type Contest } from './table.js';

/** The game that a set of choices describes. */
export interface Game extends Design {
  /** What the element reads from the attributes. */
  values: GameOptions;
  palette: Palette;
  contest?: Contest;
  /** One for each choice that could not be read. */
  warnings: Warning[];
}

/** The element's own readers judge each option, so the builder cannot disagree with it. */
function readOptions(choices: Choices, complain: Complain): Pick<Game, 'attributes' | 'values'> {
  const attributes: Attributes = {};
  const values: Record<string, unknown> = {};
  for (const [name, read] of Object.entries(gameReaders)) {
    const text = (name !== 'palette' && choices[name].trim()) || null;
    values[name] = read(text, name, (message) => complain(name, message));
    const usual = read(null, name, () => {});
    if (JSON.stringify(values[name]) !== JSON.stringify(usual)) attributes[name] = text!;
  }
  if (LANGUAGES.has(choices.lang)) {
    attributes.lang = choices.lang;
  } else if (choices.lang && choices.lang !== ANY_PAGE) {
    complain('lang', 'This language is ignored. Choose one from the list.');
  }
  return { attributes, values: values as unknown as GameOptions };
}

export function describeGame(choices: Choices): Game {
  const warnings: Warning[] = [];
  const complain: Complain = (name, text, remedy) => warnings.push({ name, text, remedy });
  const { attributes, values } = readOptions(choices, complain);
  const look = readLook(choices, complain);
  if (Object.keys(look.palette).length) attributes.palette = formatPalette(look.palette);
  const table = readTableAddress(choices.table, complain);
  const contest = readContest(choices, values, complain);
  return { ...look, attributes, values, table, contest, warnings };
}
