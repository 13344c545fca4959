// The module game-2048-element/review: the game and the viewer, with the review of a game.
import './viewer.js';
import { provideTexts } from './extras/provide.js';
import { reviewTexts } from './extras/review/texts.js';

export * from './viewer.js';

provideTexts(reviewTexts);
