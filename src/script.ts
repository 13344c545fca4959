// The entry of dist/game-2048.js: the element, and a game in each <div data-game-2048>.
import './index.js';
import { needsFullScript } from './element/plugins.js';
import { Disposables } from './element/dom/connection.js';
import { afterLoad } from './element/dom/loading.js';
import { warn } from './element/dom/warn.js';
import { GAME } from './embed/create.js';
import { fillPlaceholders } from './embed/placeholders.js';

fillPlaceholders(GAME);

afterLoad(document, new Disposables(), () => {
  if (!customElements.get('game-2048') || customElements.get('game-2048-viewer')) return;
  for (const [tag, name] of [
    ['game-2048-viewer', 'The viewer'],
    ['game-2048-scores', 'A score table'],
  ]) {
    if (document.querySelector(`${tag},[data-${tag}]`)) warn(needsFullScript(name));
  }
});
