import { readReplay } from '/engine/index.js';

const MILLISECONDS_PER_MOVE = 180;
const byId = (id) => document.getElementById(id);
const game = byId('daily');
const form = document.querySelector('form');
let playbackTimer;

const dayOf = (replay) => readReplay(replay).seed;
const say = (text) => (byId('notice').textContent = text);
const unreachable = () => say('The server cannot be reached. Your game is saved in this browser.');

function entryItem(entry) {
  const button = document.createElement('button');
  // A name is only ever set as text.
  button.textContent = `${entry.name}: ${entry.score} points in ${entry.moves} moves`;
  button.addEventListener('click', () => playBack(entry));
  const item = document.createElement('li');
  item.append(button);
  return item;
}

async function showTable() {
  const day = dayOf(game.replay);
  const entries = await (await fetch(`/scores?day=${day}`)).json();
  byId('day').textContent = day;
  byId('entries').replaceChildren(...entries.map(entryItem));
}

async function send(replay) {
  const name = form.elements.player.value.trim() || 'Anonymous';
  const response = await fetch('/scores', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name, day: dayOf(replay), replay }),
  });
  const result = await response.json();
  say(result.ok ? `The server counted ${result.score} points.` : `Refused: ${result.message}`);
  await showTable();
}

function playBack({ name, replay }) {
  const { seed, rules, moves } = readReplay(replay);
  const board = Object.assign(byId('playback').querySelector('game-2048'), { seed, ...rules });
  board.newGame();
  byId('watching').textContent = `The game of ${name}`;
  byId('playback').hidden = false;
  byId('playback').scrollIntoView({ block: 'nearest' });

  clearInterval(playbackTimer);
  playbackTimer = setInterval(() => {
    if (board.moves === moves.length) return clearInterval(playbackTimer);
    board.keepPlaying();
    board.move(moves[board.moves]);
  }, MILLISECONDS_PER_MOVE);
}

const offerSending = () => (byId('send').hidden = game.status === 'playing');

for (const type of ['win', 'lose']) {
  game.addEventListener(type, ({ detail }) => send(detail.replay).catch(unreachable));
}
game.addEventListener('restart', () => showTable().catch(unreachable));
game.addEventListener('statechange', offerSending);
form.addEventListener('submit', (event) => {
  event.preventDefault();
  if (game.status !== 'playing') send(game.replay).catch(unreachable);
});
byId('stop').addEventListener('click', () => {
  clearInterval(playbackTimer);
  byId('playback').hidden = true;
});

offerSending();
showTable().catch(unreachable);
