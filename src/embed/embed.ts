// The script of dist/embed.html.
import type { Game2048EventMap } from '../index.js';
import { createGame } from './create.js';

const POSTED: Exclude<keyof Game2048EventMap, 'beforemove'>[] = [
  'move',
  'undo',
  'revive',
  'restart',
  'score',
  'win',
  'lose',
  'statechange',
];

// Editors that escape an address twice leave "&amp;" between its options.
const query = new URLSearchParams(location.search.replace(/&(amp;)+/g, '&'));
// The frame is only the game, so a click anywhere in it gives the game the keys.
if (!query.has('keys')) query.set('keys', 'page');
const game = createGame((name) => query.get(name));

for (const type of POSTED) {
  game.addEventListener(type, (event) => {
    const { detail } = event as CustomEvent<unknown>;
    // Any site may embed the frame, and a game's state is no secret from the page that shows it.
    if (parent !== window) parent.postMessage({ source: 'game-2048', type, detail }, '*');
  });
}
document.querySelector('main')!.append(game);
