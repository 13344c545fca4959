/** The key under which the element's class holds its `PluginRegistry`. Every script finds it there. */
export const REGISTRY = Symbol.for('game-2048.plugins');
