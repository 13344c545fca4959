// The entry of dist/game-2048.js: the element, and a game in each <div data-game-2048>.
import { createGame } from './embed/create.js';

function fillPlaceholders(): void {
  for (const placeholder of document.querySelectorAll('div[data-game-2048]')) {
    if (placeholder.querySelector('game-2048')) continue;
    const game = createGame((name) => placeholder.getAttribute(`data-${name}`));
    // Inside the element the fallback content is kept, but not shown.
    game.append(...placeholder.childNodes);
    placeholder.append(game);
  }
}

if (document.readyState === 'loading')
  document.addEventListener('DOMContentLoaded', fillPlaceholders);
else fillPlaceholders();
