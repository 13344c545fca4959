import { element } from './element.js';

/** The address of a built file. The page's own script tells where those lie. */
export const builtFile = (name) => new URL(name, document.getElementById('game-script').src).href;

export const downloadLink = (href, name) => element('a', { href, download: name }, name);

/** A link to the pictures of a skin. */
export const zipLink = (set) => downloadLink(`skins/${set}.zip`, `${set}.zip`);
