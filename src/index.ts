import { Game2048 } from './element/game-2048.js';
import { register } from './element/register.js';

export { Game2048 };
export type { Game2048EventMap } from './element/events.js';
export type { Strings } from './element/language/en.js';
export type { Game2048Detail } from './element/match/events.js';
export type { Game2048Statistics } from './element/plugin-registry.js';
export type { Direction, Status } from './engine/index.js';

declare global {
  interface HTMLElementTagNameMap {
    'game-2048': Game2048;
  }
}

register('game-2048', Game2048);
