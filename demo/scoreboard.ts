import type { Game2048 } from '../src/full.js';
import { byId, element } from './element.js';
import { EVENT_FIELDS } from './events.js';

const LOG_LENGTH = 60;

/** The scoreboard and the log know the game only through its events. Call it once the game is set up. */
export function followEvents(game: Game2048): void {
  // A saved game may have fired its score event before this ran.
  byId('score').textContent = `${game.score}`;
  for (const type of ['score', 'statechange'] as const) {
    game.addEventListener(type, ({ detail }) => (byId('score').textContent = `${detail.score}`));
  }

  for (const type of ['win', 'lose', 'revive']) {
    const count = byId(type);
    game.addEventListener(type, () => (count.textContent = `${Number(count.textContent) + 1}`));
  }

  const log = byId('log');
  for (const [type, fields] of Object.entries(EVENT_FIELDS)) {
    game.addEventListener(type, (event) => {
      const detail = JSON.stringify((event as CustomEvent).detail, fields);
      log.prepend(element('li', {}, `${type} ${detail}`));
      log.children[LOG_LENGTH]?.remove();
    });
  }
}
