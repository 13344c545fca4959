import { SCORES_OPTION_NAMES } from '../extras/scores/options.js';
import { VIEWER_OPTION_NAMES } from '../extras/viewer/options.js';
import type { Embeddable } from './create.js';

export { GAME } from './create.js';
export const VIEWER: Embeddable = {
  tag: 'game-2048-viewer',
  attributes: [...VIEWER_OPTION_NAMES, 'lang'],
};
export const SCORES: Embeddable = {
  tag: 'game-2048-scores',
  attributes: [...SCORES_OPTION_NAMES, 'lang'],
};
