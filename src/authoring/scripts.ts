// The smallest set of scripts that a game needs. Paths are relative to `dist/`.
import { EXTRA_OPTIONS, type GameOptions } from '../element/options/readers.js';

const SMALL_SCRIPT = 'game-2048.js';
export const FULL_SCRIPT = 'game-2048-full.js';

/** The small script has these languages, and each other one has a script of its own. */
const BUILT_IN_LANGUAGES = ['en', 'zh-Hans', 'zh-Hant'];

export interface ScriptNeeds {
  /** The options as the element reads them. */
  values: Partial<Record<(typeof EXTRA_OPTIONS)[number], GameOptions['share' | 'hints']>>;
  /** One of the fifteen languages. Without it, the game follows its page, which may be in any. */
  lang?: string;
  hasTable?: boolean;
}

export function scriptsFor({ values, lang, hasTable }: ScriptNeeds): string[] {
  if (!lang || hasTable || EXTRA_OPTIONS.some((name) => values[name])) return [FULL_SCRIPT];
  // The language comes first, so that the game is never drawn in English.
  return BUILT_IN_LANGUAGES.includes(lang) ? [SMALL_SCRIPT] : [`locales/${lang}.js`, SMALL_SCRIPT];
}
