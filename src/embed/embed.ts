// The script of dist/embed.html.
import '../full.js';
import { challengeIn, PARAMETER } from '../extras/share/link.js';
import type { Game2048, Game2048EventMap, Game2048ViewerEventMap } from '../full.js';
import { guessColourScheme } from './colour-scheme.js';
import { createElement } from './create.js';
import { GAME, VIEWER } from './kinds.js';
import { parentAddress, refuseOthersLink, refuseOthersPictures } from './origins.js';

const POSTED: Exclude<keyof (Game2048EventMap & Game2048ViewerEventMap), 'beforemove'>[] = [
  'move',
  'undo',
  'revive',
  'restart',
  'hint',
  'share',
  'score',
  'win',
  'lose',
  'statechange',
  'seek',
];

/** A link that was shared from this frame may lead to the page around it. */
function takeOverChallenge(): void {
  const challenge = challengeIn(parentAddress());
  if (challenge === null || challengeIn(location.href) !== null) return;
  try {
    history.replaceState(null, '', `${location.search || '?'}&${PARAMETER}=${challenge}`);
  } catch {
    // A sandboxed iframe may not change its URL. The reader then gets the usual game.
  }
}

function show(): void {
  // Editors that escape an address twice leave "&amp;" between its options.
  const query = new URLSearchParams(location.search.replace(/&(amp;)+/g, '&'));
  // The frame is only the game, so a click anywhere in it gives the game the keys.
  if (!query.has('keys')) query.set('keys', 'page');
  const kind = query.has('replay') || query.has('viewer') ? VIEWER : GAME;
  const element = createElement(kind, (name) => query.get(name)) as Game2048;
  refuseOthersPictures(element);
  refuseOthersLink(element);
  guessColourScheme(element.theme);
  if (element.share) takeOverChallenge();

  for (const type of POSTED) {
    element.addEventListener(type, (event) => {
      const { detail } = event as CustomEvent<unknown>;
      // Any site may embed the frame, and a game's state is no secret from the page that shows it.
      if (parent !== window) parent.postMessage({ source: 'game-2048', type, detail }, '*');
    });
  }
  document.querySelector('main')!.replaceChildren(element);
}

if (customElements.get('game-2048')) show();
