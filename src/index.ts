import { Game2048 } from './element/game-2048.js';

export { Game2048 };
export type { Game2048Detail, Game2048EventMap } from './element/events.js';
export type { Strings } from './element/strings.js';
export type { Direction, Status } from './engine/index.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}

// A server may have no registry, and a page may load the script twice.
if (!globalThis.customElements?.get('game-2048')) {
  globalThis.customElements?.define('game-2048', Game2048);
}
