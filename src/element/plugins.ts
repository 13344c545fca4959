import { Disposables, whileConnected } from './dom/connection.js';
import { afterLoad } from './dom/loading.js';
import { warn } from './dom/warn.js';
import { normalTag } from './language/registry.js';
import { ownRegistry, type Plugin, type PluginContext } from './plugin-registry.js';

const FULL_SCRIPTS_LANGUAGES = /^(ar|de|es|fr|hi|id|it|ja|ko|pt|ru|tr)\b/;

export const needsFullScript = (what: string): string =>
  `${what} needs game-2048-full.js, or the module game-2048-element/full.`;

/** One game's plugins, whenever they arrive, and the warning if they are wanted and never do. */
export class Plugins {
  all: Plugin[] = [];

  readonly #context: PluginContext;
  readonly #warned = new Set<string>();
  readonly #delayedWarning = new Disposables();

  constructor(context: PluginContext) {
    this.#context = context;
    whileConnected(context.host, (disposables) => {
      this.create();
      disposables.subscribe(ownRegistry.listeners, () => this.create());
      disposables.add(() => this.#delayedWarning.dispose());
    });
    context.host.addController({ hostUpdated: () => this.#warnIfMissing() });
  }

  /** Makes the plugins, if they are registered and not made yet. */
  create(): void {
    if (this.all.length || !ownRegistry.plugins.length) return;
    this.all = ownRegistry.plugins.map((Class) => new Class(this.#context));
    this.#context.reconfigure();
  }

  /** The plugin that has this method. */
  with(method: keyof Plugin): Plugin | undefined {
    this.create();
    return this.all.find((plugin) => method in plugin);
  }

  #unmetAttributes(): string[] {
    if (ownRegistry.plugins.length) return [];
    const { share, hints, stats, strings } = this.#context.options();
    const tag = normalTag(this.#context.host.lang);
    const lacksLanguage =
      FULL_SCRIPTS_LANGUAGES.test(tag) &&
      !ownRegistry.languages.find(tag).tag &&
      !Object.keys(strings).length;
    return Object.entries({ share, hints, stats, lang: lacksLanguage })
      .filter(([name, isWanted]) => isWanted && !this.#warned.has(name))
      .map(([name]) => name);
  }

  #warnIfMissing(): void {
    const { host } = this.#context;
    this.#delayedWarning.dispose();
    if (!this.#unmetAttributes().length || !host.isConnected) return;
    // The full script may yet follow this one.
    afterLoad(host.ownerDocument, this.#delayedWarning, () => {
      for (const name of this.#unmetAttributes()) {
        this.#warned.add(name);
        warn(needsFullScript(`The attribute "${name}"`));
      }
    });
  }
}
