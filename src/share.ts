// The module game-2048-element/share: the game, with Share and challenge links.
import './index.js';
import { providePlugin, provideTexts } from './extras/provide.js';
import { Challenge } from './extras/share/challenge.js';
import { Sharing } from './extras/share/sharing.js';
import { shareTexts } from './extras/share/texts.js';
import { textFieldTexts } from './extras/text-field/texts.js';

export * from './index.js';

provideTexts(shareTexts);
provideTexts(textFieldTexts);
providePlugin('share', Sharing);
providePlugin('challenge', Challenge);
