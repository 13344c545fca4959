// The entry of dist/game-2048-full.js: all three elements with all extras, also in their divs.
import './full.js';
import { GAME, SCORES, VIEWER } from './embed/kinds.js';
import { fillPlaceholders } from './embed/placeholders.js';

fillPlaceholders(GAME);
fillPlaceholders(VIEWER);
fillPlaceholders(SCORES);
