// Written against release 1.0.0. It must go on compiling as it is.
import { Game2048 } from 'game-2048-element';
import type { Direction, Game2048Detail, Game2048EventMap } from 'game-2048-element';
import type { Status, Strings } from 'game-2048-element';
import { describe, move, newGame, toReplay, verify } from 'game-2048-element/engine';
import type { Game, GameState, Limits, Verdict } from 'game-2048-element/engine';
import { undo } from 'game-2048-element/engine';

const game: Game2048 = document.querySelector('game-2048')!;
const element: HTMLElement = new Game2048();

game.addEventListener('win', ({ detail }) => {
  const verdict: Verdict = verify(detail.replay, { seed: 42 });
  element.title = verdict.ok ? verdict.score.toFixed() : verdict.reason;
});
game.addEventListener('move', ({ detail }): [Direction, Game2048Detail] => [
  detail.direction,
  detail,
]);
game.addEventListener('click', (event) => event.clientX);

const showStatus = ({ detail }: CustomEvent<Game2048Detail>): Status => detail.status;
const EVENTS = [
  'beforemove',
  'move',
  'undo',
  'revive',
  'restart',
  'score',
  'win',
  'lose',
  'statechange',
] as const;
for (const type of EVENTS) {
  game.addEventListener(type, showStatus);
  game.removeEventListener(type, showStatus);
}

function on<Type extends keyof Game2048EventMap>(
  type: Type,
  listener: (event: Game2048EventMap[Type]) => void,
) {
  game.addEventListener(type, listener);
}
on('score', ({ detail }) => detail.delta + detail.best);
on('lose', (event: Game2048EventMap['lose']) => event.detail.replay.length);

declare global {
  interface DocumentEventMap extends Pick<Game2048EventMap, 'score' | 'win'> {}
}
document.addEventListener('score', ({ detail }) => detail.delta);

game.seed = 42;
game.rows = '5';
game.undos = Infinity;
game.sound = true;
game.theme = null;
game.strings = { help: game.rows.toFixed() };
const restart: () => void = () => game.newGame();

const complete: Strings = {
  title: '',
  score: '',
  best: '',
  newGame: '',
  undo: '',
  help: '',
  sound: '',
  hint: '',
  rules: '',
  undoRules: '',
  arrows: '',
  close: '',
  confirm: '',
  cancel: '',
  win: '',
  lose: '',
  winAndLose: '',
  finalScore: '',
  keepPlaying: '',
  revive: '',
  reviveRules: '',
  board: '',
  empty: '',
  up: '',
  right: '',
  down: '',
  left: '',
  merged: '',
  spawned: '',
  blocked: '',
  undone: '',
};
game.strings = complete;
const title: string = complete.title;

const begun: Game = newGame({ seed: 'hello', rows: 5 });
const limits: Limits = { undos: 1, revives: 0 };
const state: GameState = describe(undo(move(begun, 'left') ?? begun, limits) ?? begun);
const detail: Game2048Detail = { ...state, best: 0 };
const replay: string = toReplay(begun);

// @ts-expect-error: not a direction
game.move('north');
// @ts-expect-error: read-only
game.score = 1;
// @ts-expect-error: only score has a delta
game.addEventListener('win', ({ detail }) => detail.delta);
// @ts-expect-error: not complete
const incomplete: Strings = { title: '2048' };
