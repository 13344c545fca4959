import type { ReactiveElement } from 'lit';
import { complaint } from '../engine/reading.js';
import { refuse, type Refusal } from '../engine/replay.js';
import { Disposables } from './dom/connection.js';
import { afterLoad } from './dom/loading.js';
import { warn } from './dom/warn.js';
import { isLanguageTag, normalTag } from './language/registry.js';
import { EXTRA_OPTIONS, type GameOptions } from './options/readers.js';
import { ownRegistry } from './plugin-registry.js';

const OPTIONAL_LANGUAGES = /^(ar|de|es|fr|hi|id|it|ja|ko|pt|ru|tr)\b/;

export const needsModule = (what: string, module: string): string =>
  `${what} needs game-2048-full.js, or with a bundler the module game-2048-element/${module}.`;

/** The refusal for a backup, if no plugin has taken it. Gives undefined for any other text. */
export const refuseBackup = (text: unknown): Refusal | undefined =>
  typeof text === 'string' && /^\s*b\d\./.test(text)
    ? refuse('malformed', needsModule('Loading a backup', 'stats'))
    : undefined;

function languageWarning({ lang }: HTMLElement, { strings }: GameOptions): string | undefined {
  const tag = normalTag(lang);
  if (!tag || Object.keys(strings).length || ownRegistry.languages.has(tag)) return undefined;
  if (!isLanguageTag(tag)) return complaint('lang', 'a language code such as de or pt-BR', lang);
  const language = OPTIONAL_LANGUAGES.exec(tag)?.[0];
  const module = `locales/${language}`;
  return (
    language &&
    `The texts for lang="${lang}" are not loaded. Add the script ${module}.js, or with a bundler import game-2048-element/${module}.`
  );
}

/** The warnings for a game's attributes that need a script or module which the page has not loaded. */
export const missingExtras = (host: HTMLElement, options: GameOptions): string[] =>
  EXTRA_OPTIONS.filter((name) => options[name] && !ownRegistry.plugins.has(name))
    .map((name) => needsModule(`The attribute "${name}"`, name))
    .concat(languageWarning(host, options) ?? []);

/** Gives each of the `warnings` once, if it still holds when the page has loaded. */
export function warnAfterLoad(host: ReactiveElement, warnings: () => string[]): void {
  const given = new Set<string>();
  const waiting = new Disposables();
  const due = (): string[] => warnings().filter((text) => !given.has(text));

  host.addController({
    hostDisconnected: () => waiting.dispose(),
    hostUpdated() {
      waiting.dispose();
      if (!host.isConnected || !due().length) return;
      // The missing script may still follow this one.
      afterLoad(host.ownerDocument, waiting, () => {
        for (const text of due()) {
          given.add(text);
          warn(text, host.localName);
        }
      });
    },
  });
}
