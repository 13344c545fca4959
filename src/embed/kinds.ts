import { VIEWER_ATTRIBUTES } from '../extras/viewer/options.js';
import type { Embeddable } from './create.js';

export { GAME } from './create.js';
export const VIEWER: Embeddable = { tag: 'game-2048-viewer', attributes: VIEWER_ATTRIBUTES, slots: [] };
