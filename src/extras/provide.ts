// How an extra hands its plugin and its texts to the page's games.
import type { Strings } from '../element/language/en.js';
import { pageRegistry, sharedLanguages, type PluginClass } from '../element/plugin-registry.js';

/** One extra's texts in the three languages that every script has. The others are in translations/. */
export type ExtraTexts<Keys extends readonly string[]> = Record<
  'en' | 'zh-Hans' | 'zh-Hant',
  Record<Keys[number], string>
>;

export function provideTexts(textsByTag: Record<string, Partial<Strings>>): void {
  for (const [tag, texts] of Object.entries(textsByTag)) {
    sharedLanguages().add(tag, texts, { isBuiltIn: true });
  }
}

/** If an attribute switches the plugin on, give the plugin that attribute's name. */
export function providePlugin(name: string, plugin: PluginClass): void {
  pageRegistry()?.register(name, plugin);
}
