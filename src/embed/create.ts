import { OPTION_NAMES } from '../element/options.js';
import '../index.js';

/** A game with the attributes that `lookUp` has a value for. No other name is ever asked for. */
export function createGame(lookUp: (name: string) => string | null): HTMLElement {
  const game = document.createElement('game-2048');
  for (const name of [...OPTION_NAMES, 'lang', 'autofocus']) {
    const value = lookUp(name);
    if (value !== null) game.setAttribute(name, value);
  }
  return game;
}
