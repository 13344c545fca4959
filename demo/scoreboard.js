// The scoreboard and the log know the game only through its events.
import { EVENT_FIELDS } from './events.js';

const game = document.querySelector('game-2048');
const log = document.getElementById('log');
const LOG_LENGTH = 60;

// A saved game may have told its score before this module ran.
document.getElementById('score').textContent = game.score;
game.addEventListener('score', ({ detail }) => {
  document.getElementById('score').textContent = detail.score;
});

for (const type of ['win', 'lose', 'revive']) {
  game.addEventListener(type, () => document.getElementById(type).textContent++);
}

for (const [type, fields] of Object.entries(EVENT_FIELDS)) {
  game.addEventListener(type, ({ detail }) => {
    const line = document.createElement('li');
    line.textContent = `${type} ${JSON.stringify(detail, fields)}`;
    log.prepend(line);
    log.children[LOG_LENGTH]?.remove();
  });
}
