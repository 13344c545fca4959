// The entry of dist/game-2048.js: the element, and a game in each <div data-game-2048>.
import './index.js';
import { needsFullScript } from './element/extras.js';
import { Scope } from './element/page/connection.js';
import { afterLoad } from './element/page/loading.js';
import { warn } from './element/warn.js';
import { GAME } from './embed/create.js';
import { fillPlaceholders } from './embed/placeholders.js';

fillPlaceholders(GAME);

afterLoad(document, new Scope(), () => {
  if (!customElements.get('game-2048') || customElements.get('game-2048-viewer')) return;
  if (document.querySelector('game-2048-viewer,[data-game-2048-viewer]')) {
    warn(needsFullScript('The viewer'));
  }
});
