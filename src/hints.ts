// The module game-2048-element/hints: the game, with hints.
import './index.js';
import { Hints } from './extras/hints/hints.js';
import { hintsTexts } from './extras/hints/texts.js';
import { providePlugin, provideTexts } from './extras/provide.js';

export * from './index.js';

provideTexts(hintsTexts);
providePlugin('hints', Hints);
