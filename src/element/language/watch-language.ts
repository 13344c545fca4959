import type { ReactiveElement } from 'lit';
import { whileConnected } from '../dom/connection.js';
import { warn } from '../dom/warn.js';
import type { Strings } from './en.js';
import { MAX_TAG_LENGTH, normalTag, type Languages } from './registry.js';
import { createTranslator, type Translator } from './translator.js';

/** The element, and the hosts of the shadow roots around it, from the inside out. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode() as Partial<ShadowRoot>;
  return root.mode ? [element, ...withHosts(root.host!)] : [element];
}

/**
 * Finds the nearest `lang` attribute, also outside shadow roots. The selector :lang() does that
 * only in Chromium.
 */
function nearestLang(element: Element): string {
  const nearest = withHosts(element)
    .map((inner) => inner.closest('[lang]'))
    .find(Boolean);
  return nearest?.getAttribute('lang') ?? '';
}

/**
 * Renders the host whenever the language of `source` may have changed. Returns a function that
 * gives the current translator.
 */
export function watchLanguage(
  host: ReactiveElement,
  languages: Languages,
  source: () => Element = () => host,
): (overrides: Partial<Strings>) => Translator {
  let cached: { overrides: Partial<Strings>; translator: Translator } | undefined;
  let cachedLang = '';

  function invalidate(): void {
    cached = undefined;
    host.requestUpdate();
  }

  whileConnected(host, (disposables) => {
    const observer = new MutationObserver(invalidate);
    for (const inner of withHosts(host)) {
      observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    disposables.add(() => observer.disconnect());
    disposables.subscribe(languages.listeners, invalidate);
    invalidate();
  });

  return (overrides) => {
    const lang = nearestLang(source());
    if (lang !== cachedLang && lang.length > MAX_TAG_LENGTH) {
      warn(`lang has over ${MAX_TAG_LENGTH} characters, so English is used.`, host.localName);
    }
    if (lang !== cachedLang || cached?.overrides !== overrides) {
      cached = { overrides, translator: createTranslator(languages, normalTag(lang), overrides) };
    }
    cachedLang = lang;
    return cached.translator;
  };
}
