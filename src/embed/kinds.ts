import { GAME_ATTRIBUTES } from '../element/options/readers.js';
import { VIEWER_ATTRIBUTES } from '../extras/viewer/options.js';
import type { Embeddable } from './create.js';

export const GAME: Embeddable = { tag: 'game-2048', attributes: GAME_ATTRIBUTES };
export const VIEWER: Embeddable = { tag: 'game-2048-viewer', attributes: VIEWER_ATTRIBUTES };
