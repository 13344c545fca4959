// The module game-2048-element/review: the game and the viewer, with the review of a game.
import './viewer.js';
import { providePlugin, provideTexts } from './extras/provide.js';
import { ReviewPlugin } from './extras/review/plugin.js';
import { ReviewScreen } from './extras/review/screen.js';
import { reviewTexts } from './extras/review/texts.js';
import { provideReviewScreen } from './extras/viewer/screen.js';

export * from './viewer.js';

provideTexts(reviewTexts);
provideReviewScreen(ReviewScreen);
providePlugin('review', ReviewPlugin);
