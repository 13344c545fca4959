// The entry of dist/game-2048.js: the element, and a game in each <div data-game-2048>.
import './index.js';
import { needsModule } from './element/missing-extras.js';
import { Disposables } from './element/dom/connection.js';
import { afterLoad } from './element/dom/loading.js';
import { warn } from './element/dom/warn.js';
import { GAME } from './embed/create.js';
import { fillPlaceholders } from './embed/placeholders.js';

fillPlaceholders(GAME);

afterLoad(document, new Disposables(), () => {
  if (!customElements.get('game-2048')) return;
  for (const [module, name] of Object.entries({ viewer: 'The viewer', scores: 'A score table' })) {
    const tag = `game-2048-${module}`;
    const isMissing = !customElements.get(tag) && document.querySelector(`${tag},[data-${tag}]`);
    if (isMissing) warn(needsModule(name, module));
  }
});
