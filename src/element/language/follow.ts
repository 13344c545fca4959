import type { ReactiveElement } from 'lit';
import { whileConnected } from '../page/connection.js';
import type { Strings } from './en.js';
import { normalTag, type Languages } from './registry.js';
import { createSpeech, type Speech } from './speech.js';

/** The element, and the hosts of the shadow roots around it, from the inside out. */
function withHosts(element: Element): Element[] {
  const root = element.getRootNode() as Partial<ShadowRoot>;
  return root.mode ? [element, ...withHosts(root.host!)] : [element];
}

/** The nearest `lang`. Only Chromium's :lang() would see through shadow roots. */
function nearestTag(element: Element): string {
  const nearest = withHosts(element)
    .map((inner) => inner.closest('[lang]'))
    .find(Boolean);
  return normalTag(nearest?.getAttribute('lang') ?? '');
}

/** Redraws the host when its language may have changed, and gives the way to ask for it. */
export function followLanguage(
  host: ReactiveElement,
  languages: Languages,
): (overrides: Partial<Strings>) => Speech {
  let last: { tag: string; overrides: Partial<Strings>; speech: Speech } | undefined;

  function forget(): void {
    last = undefined;
    host.requestUpdate();
  }

  whileConnected(host, (scope) => {
    const observer = new MutationObserver(forget);
    for (const inner of withHosts(host)) {
      observer.observe(inner.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    languages.watchers.add(forget);
    scope.onEnd(() => observer.disconnect());
    scope.onEnd(() => languages.watchers.delete(forget));
    forget();
  });

  return (overrides) => {
    const tag = nearestTag(host);
    if (last?.tag !== tag || last.overrides !== overrides) {
      last = { tag, overrides, speech: createSpeech(languages, tag, overrides) };
    }
    return last.speech;
  };
}
