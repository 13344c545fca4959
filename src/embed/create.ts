import { GAME_ATTRIBUTES } from '../element/options/readers.js';

/** A tag, and the attributes that it can be given from a div or an address. */
export interface Embeddable {
  tag: string;
  attributes: string[];
}

export const GAME: Embeddable = { tag: 'game-2048', attributes: GAME_ATTRIBUTES };

/** An element with the attributes that `lookUp` has a value for. No other name is ever asked for. */
export function createElement(
  { tag, attributes }: Embeddable,
  lookUp: (name: string) => string | null,
): HTMLElement {
  const element = document.createElement(tag);
  for (const name of attributes) {
    const value = lookUp(name);
    if (value !== null) element.setAttribute(name, value);
  }
  return element;
}
