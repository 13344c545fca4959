import { en, type AllStrings, type Strings } from './en.js';
import { zhHans } from './zh-hans.js';
import { zhHant } from './zh-hant.js';

export interface Language {
  /** The closest tag that has texts, or null if there is none and English is used. */
  tag: string | null;
  texts: AllStrings;
  /** The built-in English texts. */
  english: AllStrings;
}

export const MAX_TAG_LENGTH = 100;

/**
 * Cleans up a language tag as people write it, such as `zh_CN` or one in curly quotes. A Chinese
 * tag gets its script: `zh-hans-cn`.
 */
export function normalTag(text: string): string {
  if (text.length > MAX_TAG_LENGTH) return '';
  const tag = (/[a-z]+(?:[-_][a-z\d]+)*/i.exec(text)?.[0] ?? '').replace(/_/g, '-').toLowerCase();
  if (!/^zh\b/.test(tag) || /^zh-han[st]\b/.test(tag)) return tag;
  return tag.replace('zh', /-(tw|hk|mo|hant|cht)\b/.test(tag) ? 'zh-hant' : 'zh-hans');
}

export const isLanguageTag = (text: string): boolean => /^[a-z]{2,3}\b/.test(normalTag(text));

/** Some texts are variants of another. A host who rewords only that other text changes them too. */
export const overlay = (texts: AllStrings, own: Partial<Strings> = {}): AllStrings => ({
  ...texts,
  scoreSoFar: own.finalScore ?? texts.scoreSoFar,
  swipe: own.hint ?? texts.swipe,
  arrowKeys: own.hint ?? texts.arrowKeys,
  touchRules: own.rules ?? texts.touchRules,
  ...own,
});

/** The languages that all games on a page know. */
export class Languages {
  /** Each is called after a language was added. */
  readonly listeners = new Set<() => void>();

  readonly #builtIn = new Map<string, Partial<Strings>>([
    ['en', en],
    ['zh-hans', zhHans],
    ['zh-hant', zhHant],
  ]);
  /**
   * The host's texts are kept apart, so they still override a built-in language that loads later.
   */
  readonly #hosts = new Map<string, Partial<Strings>>();

  add(tag: string, texts: Partial<Strings>, { isBuiltIn = false } = {}): void {
    if (typeof tag !== 'string' || !isLanguageTag(tag)) {
      throw new TypeError('A language needs a tag, such as "nl" or "pt-BR".');
    }
    const known = isBuiltIn ? this.#builtIn : this.#hosts;
    known.set(normalTag(tag), { ...known.get(normalTag(tag)), ...texts });
    for (const listener of this.listeners) listener();
  }

  /**
   * Gathers a language's texts. For `pt-br` it starts from English, and overrides that with `pt`
   * and then `pt-br`.
   */
  find(tag: string): Language {
    // The type includes the extras' texts. Each extra adds its own before it can ask for one.
    const english = this.#builtIn.get('en') as AllStrings;
    const language: Language = {
      tag: null,
      texts: overlay(english, this.#hosts.get('en')),
      english,
    };
    const subtags = tag.split('-');
    for (let count = 1; count <= subtags.length; count++) {
      const broader = subtags.slice(0, count).join('-');
      for (const texts of [this.#builtIn.get(broader), this.#hosts.get(broader)]) {
        if (!texts) continue;
        language.texts = overlay(language.texts, texts);
        language.tag = broader;
      }
    }
    return language;
  }
}
