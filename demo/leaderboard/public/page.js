import { fetchStandings } from './api.js';
import { askForName } from './name-form.js';
import { Outbox } from './outbox.js';
import { player } from './player.js';
import { rowsOf } from './rows.js';
import { watch } from './watch.js';
import { outcomeLine, rankLine } from './wording.js';

await customElements.whenDefined('game-2048');

const byId = (id) => document.getElementById(id);
const game = byId('daily');
const ending = byId('ending');
const drawRows = rowsOf(byId('table'), watch);
const resetName = askForName(ending.querySelector('form'), sendGame);
const outbox = new Outbox(noteOutcome);

/** The date of the game on the board, which after midnight need not be today's. */
let day = game.currentSeed;
/** That day's table, once it has come, and why it did not. */
let standings = null;
let tableProblem = '';
/** Counts reads of the table, so that a slow answer cannot replace a newer one. */
let lastRead = 0;
/** How the latest sending went, by day. */
const outcomes = new Map();

const isFinished = () => game.status !== 'playing';

function sendGame() {
  const { currentSeed, score, replay } = game;
  outbox.add({ day: currentSeed, score, replay, name: player.name });
}

function noteOutcome(outcome) {
  outcomes.set(outcome.entry.day, outcome);
  if (outcome.state === 'counted' && outcome.entry.day === day) {
    lastRead++;
    standings = outcome.answer;
    tableProblem = '';
  }
  render();
}

async function readTable() {
  const read = ++lastRead;
  const answer = await fetchStandings(day);
  if (read !== lastRead) return;
  if (answer.ok) standings = answer;
  tableProblem = answer.ok ? '' : `The table could not be loaded. ${answer.message}`;
  render();
  // A finished game can come from storage without ever having been sent.
  const isMissing = answer.ok && isFinished() && game.score > (answer.you?.score ?? 0);
  if (isMissing && !outcomes.has(day)) sendGame();
}

function catchUp() {
  // Another tab may have sent what failed here.
  forgetOutcomes(({ state }) => state === 'failed');
  outbox.send();
  readTable();
}

function forgetOutcomes(isOver) {
  for (const [key, outcome] of outcomes) if (isOver(outcome)) outcomes.delete(key);
}

function followGame({ cause }) {
  // Another game is on the board, and what was said of the last one is not true of it.
  if (cause === 'restart' || cause === 'day' || cause === 'sync') {
    forgetOutcomes(({ state }) => state === 'counted' || state === 'refused');
  }
  const isOtherDay = game.currentSeed !== day;
  if (isOtherDay) {
    day = game.currentSeed;
    standings = null;
  }
  if (isFinished() && cause !== 'sound') resetName();
  // One move can both win and lose, and then fires both of those events, but this one once.
  if (isFinished() && cause === 'move') sendGame();
  else if (isOtherDay || cause === 'restart' || (isFinished() && cause === 'sync')) readTable();
  render();
}

/** Leaves a text that is the same alone, or a screen reader would say it again at every move. */
function write(node, lines) {
  const text = lines.filter(Boolean).join(' ');
  if (node.textContent !== text) node.textContent = text;
}

function render() {
  const all = [...outcomes.values()];
  const own = outcomes.get(day);
  const hasFailed = all.some(({ state }) => state === 'failed');
  const isWaiting = own?.state === 'sending' || own?.state === 'failed';
  const rank = standings?.you && rankLine(standings);
  const invitation = standings && !own && 'Win or lose to enter the table.';
  const keeping = outbox.outlastsPage
    ? 'The score is kept in this browser.'
    : 'The score is kept until you leave this page.';

  // When one move does both, the message has both slots, and the form needs only one.
  ending.slot = game.status === 'lost' ? 'lose' : 'win';
  write(byId('result'), [own ? outcomeLine(own, day) : tableProblem, !isWaiting && rank]);
  byId('resend').hidden = own ? own.state !== 'failed' : !tableProblem;

  write(byId('day'), [day]);
  write(byId('notice'), [
    ...all.map((outcome) => outcomeLine(outcome, day)),
    hasFailed ? keeping : tableProblem,
    rank || invitation,
  ]);
  byId('retry').hidden = !hasFailed && !tableProblem;
  byId('empty').hidden = standings?.players !== 0;
  drawRows(standings ?? { top: [], you: null });
}

game.addEventListener('statechange', ({ detail }) => followGame(detail));
// Before the move is saved, or a second tab that sees the game end could make a token of its own.
game.addEventListener('beforemove', () => player.ensureToken());
// Each of these buttons goes when it has worked, so the focus moves first.
for (const [button, focusAfter] of [
  [byId('resend'), game],
  [byId('retry'), byId('notice')],
]) {
  button.addEventListener('click', () => {
    focusAfter.focus();
    catchUp();
  });
}
addEventListener('online', catchUp);
document.addEventListener('visibilitychange', () => {
  if (!document.hidden) catchUp();
});

render();
catchUp();
