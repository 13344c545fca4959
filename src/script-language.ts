// What each script in dist/locales/ does with its texts: see .rollup/language-scripts.js.
import type { CoreStrings } from './element/language/en.js';
import type { PluginRegistry } from './element/plugin-registry.js';
import { REGISTRY } from './element/registry-key.js';

/** Waits for the game's script, which may come before or after this one. */
export async function addLanguageWhenDefined(tag: string, texts: CoreStrings): Promise<void> {
  const element = await customElements.whenDefined('game-2048');
  const registry = Reflect.get(element, REGISTRY) as PluginRegistry | undefined;
  registry?.languages.add(tag, texts, { isBuiltIn: true });
}
