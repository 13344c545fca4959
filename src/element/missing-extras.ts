import type { ReactiveElement } from 'lit';
import { Disposables } from './dom/connection.js';
import { afterLoad } from './dom/loading.js';
import { warn } from './dom/warn.js';
import { normalTag } from './language/registry.js';
import type { GameOptions } from './options/readers.js';
import { ownRegistry } from './plugin-registry.js';

/** Each of these attributes switches on the plugin, and needs the module, of the same name. */
const PLUGIN_ATTRIBUTES = ['share', 'hints', 'stats', 'archive', 'review'] as const;
const OPTIONAL_LANGUAGES = /^(ar|de|es|fr|hi|id|it|ja|ko|pt|ru|tr)\b/;

export const needsModule = (what: string, module: string, scripts = 'game-2048-full.js'): string =>
  `${what} needs ${scripts}, or the module game-2048-element/${module}.`;

function warningsFor(host: HTMLElement, options: GameOptions): string[] {
  const warnings = PLUGIN_ATTRIBUTES.filter(
    (name) => options[name] && !ownRegistry.plugins.has(name),
  ).map((name) => needsModule(`The attribute "${name}"`, name));
  const language = OPTIONAL_LANGUAGES.exec(normalTag(host.lang))?.[0];
  const hasOwnTexts = Object.keys(options.strings).length > 0;
  if (language && !hasOwnTexts && !ownRegistry.languages.find(normalTag(host.lang)).tag) {
    const scripts = `game-2048-full.js, the script locales/${language}.js`;
    warnings.push(needsModule('The attribute "lang"', `locales/${language}`, scripts));
  }
  return warnings;
}

/** Warns once of each attribute that needs a script or module which the page has not loaded. */
export function warnOfMissingExtras(host: ReactiveElement, options: () => GameOptions): void {
  const given = new Set<string>();
  const waiting = new Disposables();
  const due = (): string[] => warningsFor(host, options()).filter((text) => !given.has(text));

  host.addController({
    hostDisconnected: () => waiting.dispose(),
    hostUpdated() {
      waiting.dispose();
      if (!host.isConnected || !due().length) return;
      // The missing script may still follow this one, so wait until the page has loaded.
      afterLoad(host.ownerDocument, waiting, () => {
        for (const text of due()) {
          given.add(text);
          warn(text);
        }
      });
    },
  });
}
