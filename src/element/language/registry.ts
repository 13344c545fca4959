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

/** For `pt-br` this gives `pt` and `pt-br`. */
const withBroaderTags = (tag: string): string[] =>
  tag.split('-').map((_, index, subtags) => subtags.slice(0, index + 1).join('-'));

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

  /** Each language's texts in the parts that brought them. Joining all at once would slow a page's load. */
  readonly #builtIn = new Map<string, Partial<Strings>[]>([
    ['en', [en]],
    ['zh-hans', [zhHans]],
    ['zh-hant', [zhHant]],
  ]);
  /**
   * The host's texts are kept apart, so they still override a built-in language that loads later.
   */
  readonly #hosts = new Map<string, Partial<Strings>>();

  add(tag: string, texts: Partial<Strings>, { isBuiltIn = false } = {}): void {
    if (typeof tag !== 'string' || !isLanguageTag(tag)) {
      throw new TypeError('A language needs a tag, such as "nl" or "pt-BR".');
    }
    const key = normalTag(tag);
    if (isBuiltIn) this.#builtIn.set(key, [...(this.#builtIn.get(key) ?? []), texts]);
    else this.#hosts.set(key, { ...this.#hosts.get(key), ...texts });
    for (const listener of this.listeners) listener();
  }

  /**
   * Gathers a language's texts. For `pt-br` it starts from English, and overrides that with `pt`
   * and then `pt-br`.
   */
  find(tag: string): Language {
    // The type includes the extras' texts. Each extra adds its own before it can ask for one.
    const english = this.#builtInTexts('en') as AllStrings;
    const language: Language = {
      tag: null,
      texts: overlay(english, this.#hosts.get('en')),
      english,
    };
    for (const broader of withBroaderTags(tag)) {
      for (const texts of [this.#builtInTexts(broader), this.#hosts.get(broader)]) {
        if (!texts) continue;
        language.texts = overlay(language.texts, texts);
        language.tag = broader;
      }
    }
    return language;
  }

  /** Whether there are texts for this tag, or for a broader one. */
  has(tag: string): boolean {
    return withBroaderTags(tag).some((each) => this.#builtIn.has(each) || this.#hosts.has(each));
  }

  #builtInTexts(tag: string): Partial<Strings> | undefined {
    const parts = this.#builtIn.get(tag);
    return parts && (Object.assign({}, ...parts) as Partial<Strings>);
  }
}
