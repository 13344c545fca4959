import { startOf } from '../match/calendar.js';
import type { AllStrings, Strings } from './en.js';
import { overlay, type Languages } from './registry.js';

export type Values = Record<string, string | number>;

/** Writes texts, numbers and dates in the reader's language. */
export interface Translator {
  /** A text, with its words in braces filled in. */
  text: (key: keyof AllStrings, values?: Values) => string;
  number: (value: number) => string;
  /** Takes YYYY-MM-DD. */
  date: (date: string) => string;
  /** Such as "5 hr 12 min". */
  duration: (minutes: number) => string;
  /**
   * The language of the game's texts. If the host gives its own texts, they are taken to be in the
   * page's language.
   */
  tag: string;
  /** The language of the host's heading, labels and slots; empty if the page names none. */
  pageTag: string;
  isRightToLeft: boolean;
}

/** `{name}`, or `{name, plural, one {# day} other {# days}}`. */
const PLACEHOLDER = /{(\w+)(?:\s*,\s*plural\s*,((?:[^{}]*{[^{}]*})+)\s*)?}/g;
const RIGHT_TO_LEFT = /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)\b|-(arab|hebr)\b/;
/** In these languages a score has no thousands separator, as in the desktop program. */
const UNGROUPED = /^(en|zh)\b/;

export const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * Isolates a label whose writing direction differs from its sentence's, so that neither reorders
 * the other.
 */
function isolated(text: string, isRightToLeft: boolean): string {
  const runsAgainst = /\p{L}/u.test(text) && RIGHT_TO_LEFT_LETTER.test(text) !== isRightToLeft;
  return runsAgainst ? `\u2068${text}\u2069` : text;
}

function isValid(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/**
 * Puts off making a value until its first use. An Intl formatter takes longer to make than a board
 * takes to draw.
 */
function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function createTranslator(
  languages: Languages,
  pageTag: string,
  overrides: Partial<Strings>,
): Translator {
  const language = languages.find(pageTag);
  const texts: AllStrings = overlay(language.texts, overrides);
  const hasOverrides = Object.keys(overrides).length > 0;
  const shownTag = (language.tag || hasOverrides ? pageTag : '') || 'en';
  const isRightToLeft = RIGHT_TO_LEFT.test(shownTag);

  const locale = lazy(() => [shownTag, language.tag ?? ''].filter(isValid).concat('en'));
  // Tiles have Latin digits everywhere, and the numbers around them should match.
  const digits = { numberingSystem: 'latn' };
  const numbers = lazy(() => new Intl.NumberFormat(locale(), digits));
  const plurals = lazy(() => new Intl.PluralRules(locale()));
  const englishPlurals = lazy(() => new Intl.PluralRules('en'));
  const dates = lazy(() => {
    const options = { dateStyle: 'medium', calendar: 'gregory', timeZone: 'UTC' } as const;
    return new Intl.DateTimeFormat(locale(), { ...options, ...digits });
  });

  // A number below 1,000 has no separator, so a new player's page is spared the formatter.
  const number = (value: number): string =>
    value < 1000 || UNGROUPED.test(shownTag) ? `${value}` : numbers().format(value);

  function plural(forms: string, count: number, rules: Intl.PluralRules): string {
    const form = (name: string): string | undefined =>
      new RegExp(`\\b${name}\\s*{(.*?)}`, 's').exec(forms)?.[1];
    return (form(rules.select(count)) ?? form('other') ?? '#').replace(/#/g, number(count));
  }

  function text(key: keyof AllStrings, values: Values = {}): string {
    return texts[key].replace(PLACEHOLDER, (whole, name: string, forms?: string) => {
      if (!Object.hasOwn(values, name)) return whole;
      const value = values[name];
      if (typeof value === 'string') return isolated(value, isRightToLeft);
      if (!forms) return number(value);
      // If the host's language lacks this text, it is shown in English, and needs English plural
      // rules.
      return plural(
        forms,
        value,
        texts[key] === language.english[key] ? englishPlurals() : plurals(),
      );
    });
  }

  function duration(minutes: number): string {
    return Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
      .filter(([, count]) => count)
      .map(([unit, count]) => count.toLocaleString(locale(), { style: 'unit', unit, ...digits }))
      .join(' ');
  }

  return {
    text,
    duration,
    number,
    date: (date) => dates().format(startOf(date)),
    tag: (hasOverrides ? pageTag : (language.tag ?? 'en')).replace('-han', '-Han'),
    pageTag,
    isRightToLeft,
  };
}
