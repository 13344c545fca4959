import { element } from './element.js';

export const downloadLink = (href: string, name: string): HTMLAnchorElement =>
  element('a', { href, download: name }, name);

/** A link to the pictures of a skin. */
export const zipLink = (set: string): HTMLAnchorElement =>
  downloadLink(`skins/${set}.zip`, `${set}.zip`);
