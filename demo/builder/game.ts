import type { Attributes } from '../../src/authoring/skins.js';
import type { Design } from '../../src/authoring/snippets.js';
import { formatPalette, type Palette } from '../../src/element/options/palette.js';
import { gameReaders, type GameOptions } from '../../src/element/options/readers.js';
import { advise } from './advice.js';
import type { Choices, Complain, Warning } from './choices.js';
import { ANY_PAGE, BUILT_IN, LANGUAGES } from './languages.js';
import { readLook } from './look.js';

/** What some choices come to. */
export interface Game extends Design {
  /** What the element reads from the attributes. */
  values: GameOptions;
  palette: Palette;
  /** The period of a score table in WordPress. */
  scores: string;
  /** Whether it needs nothing of the full script, whatever page it is in. */
  isSmall: boolean;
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
    complain('lang', 'The language is left out: choose one from the list.');
  }
  return { attributes, values: values as unknown as GameOptions };
}

function readTable(typed: string, complain: Complain): string | undefined {
  const address = typed.trim();
  if (/^(https?:\/)?\/\S+$/i.test(address)) return address;
  if (address) complain('table', 'The table is left out: its address must start with https://.');
  return undefined;
}

export function describeGame(choices: Choices): Game {
  const warnings: Warning[] = [];
  const complain: Complain = (name, text, remedy) => warnings.push({ name, text, remedy });
  const { attributes, values } = readOptions(choices, complain);
  const look = readLook(choices, complain);
  if (Object.keys(look.palette).length) attributes.palette = formatPalette(look.palette);
  const texts = (['win', 'lose'] as const).map((slot) => [slot, choices[slot].trim()] as const);
  const table = readTable(choices.table, complain);
  const hasExtras = values.share || values.hints || values.stats || table;

  const game: Game = {
    ...look,
    attributes,
    values,
    texts: Object.fromEntries(texts.filter(([, text]) => text)),
    table,
    scores: choices.scores,
    isSmall: !hasExtras && BUILT_IN.includes(attributes.lang),
    warnings,
  };
  advise(game, complain);
  return game;
}
