// The entry of dist/game-2048-full.js: both elements with all extras, also in their divs.
import './full.js';
import { GAME, VIEWER } from './embed/kinds.js';
import { fillPlaceholders } from './embed/placeholders.js';

fillPlaceholders(GAME);
fillPlaceholders(VIEWER);
