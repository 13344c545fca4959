import { GAME_ATTRIBUTES } from '../element/options/readers.js';

/** A tag, and what it can be given from a div, an address or a shortcode. */
export interface Embeddable {
  tag: string;
  attributes: string[];
  /** The slots that take a plain text under their name. */
  slots: string[];
}

export const GAME: Embeddable = {
  tag: 'game-2048',
  attributes: GAME_ATTRIBUTES,
  slots: ['win', 'lose'],
};

/** An element with what `lookUp` has a value for. No other name is ever asked for. */
export function createElement(
  { tag, attributes, slots }: Embeddable,
  lookUp: (name: string) => string | null,
): HTMLElement {
  const element = document.createElement(tag);
  for (const name of attributes) {
    const value = lookUp(name);
    if (value !== null) element.setAttribute(name, value);
  }
  for (const slot of slots) {
    const textContent = lookUp(slot)?.trim();
    if (!textContent) continue;
    element.append(Object.assign(document.createElement('span'), { slot, textContent }));
  }
  return element;
}
