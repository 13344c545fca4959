// The module game-2048-element/full: the game, with every extra and every language.
import './extras/all-languages.js';
import './archive.js';
import './hints.js';
import './review.js';
import './share.js';
import './stats.js';

export * from './scores.js';
