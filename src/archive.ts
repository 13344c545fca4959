// The module game-2048-element/archive: the game, with the calendar of past daily games.
import './index.js';
import { archiveTexts } from './extras/archive/texts.js';
import { provideTexts } from './extras/provide.js';

export * from './index.js';

provideTexts(archiveTexts);
