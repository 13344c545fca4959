import { whileConnected } from './dom/connection.js';
import { ownRegistry, type Plugin, type PluginContext } from './plugin-registry.js';

/** One game's instances of the registered plugins. A plugin may be registered at any time. */
export class Plugins {
  readonly #context: PluginContext;
  #instances = new Map<string, Plugin>();

  constructor(context: Omit<PluginContext, 'plugins'>) {
    this.#context = { ...context, plugins: () => this.#instances };
    whileConnected(context.host, (disposables) => {
      this.#createNew();
      disposables.subscribe(ownRegistry.listeners, () => this.#createNew());
    });
  }

  get all(): Plugin[] {
    // A game that is not in a page has not heard of new plugins.
    this.#createNew();
    return [...this.#instances.values()];
  }

  /** Asks the plugins in their order, and gives the first answer that is not undefined. */
  ask<Answer>(question: (plugin: Plugin) => Answer | undefined): Answer | undefined {
    for (const plugin of this.all) {
      const answer = question(plugin);
      if (answer !== undefined) return answer;
    }
    return undefined;
  }

  #createNew(): void {
    if (this.#instances.size === ownRegistry.plugins.size) return;
    const ordered = [...ownRegistry.plugins].sort(([, a], [, b]) => a.order - b.order);
    this.#instances = new Map(
      ordered.map(([name, Class]) => [name, this.#instances.get(name) ?? new Class(this.#context)]),
    );
    this.#context.reconfigure();
  }
}
