import { styleOf, type Design } from '../../src/authoring/snippets.js';
import { GAME } from '../../src/embed/create.js';

/** Makes a game or a viewer show a design. It touches only the attributes that differ. */
export function preview(target: HTMLElement, design: Design, overrides = {}): void {
  const attributes: Design['attributes'] = { ...design.attributes, ...overrides };
  for (const name of GAME.attributes) {
    if (!(name in attributes)) target.removeAttribute(name);
    else if (target.getAttribute(name) !== attributes[name]) {
      target.setAttribute(name, attributes[name]);
    }
  }
  target.style.cssText = styleOf({ ...design, width: undefined });
  if (design.width) target.style.setProperty('--width', `${design.width}px`);
}
