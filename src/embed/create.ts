import { OPTION_NAMES } from '../element/options/readers.js';

/** A tag, and what a div, a URL or a shortcode can give it: its options, and some HTML attributes. */
export interface Embeddable {
  tag: string;
  attributes: string[];
}

export const GAME: Embeddable = {
  tag: 'game-2048',
  attributes: [...OPTION_NAMES, 'lang', 'autofocus'],
};

/** Makes the element, with each attribute that `lookUp` has a value for. Only known attributes are looked up. */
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
