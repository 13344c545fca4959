import type { EXTRA_KEYS } from './keys/index.js';

const required = {
  title: '2048',
  score: 'Score',
  best: 'Best',
  newGame: 'New game',
  undo: 'Undo',
  help: 'Help',
  sound: 'Sound',
  hint: 'Swipe, or click and use the arrow keys',
  rules:
    'Slide the tiles with a swipe, the arrow keys or WASD. Equal tiles join. Make {goal} to win.',
  undoRules: 'Undo (Ctrl/Cmd+Z) takes back one move.',
  arrows: 'Arrow buttons',
  close: 'Close',
  confirm: 'Really start over?',
  cancel: 'Cancel',
  win: 'You win!',
  lose: 'Game over',
  winAndLose: 'You win! But no moves are left.',
  finalScore: 'Final score: {score}',
  keepPlaying: 'Keep playing',
  revive: 'Revive',
  reviveRules: 'Revive takes a lost game back two moves.',
  board: 'Board',
  empty: 'empty',
  up: 'Up',
  right: 'Right',
  down: 'Down',
  left: 'Left',
  merged: 'Made {tiles}. Score {score}.',
  spawned: 'New {tile} in row {row}, column {column}.',
  blocked: 'Nothing moves.',
  undone: 'Taken back. Score {score}.',
};

/**
 * These texts are optional in the type `Strings`, so a host's object with only the texts above
 * still compiles.
 */
const optional = {
  notSaved: 'This game cannot be saved',
  boardHelp: 'Four buttons below the board move the tiles.',
  showBoard: 'See the board',
  showResult: 'See the result',
  ladder: 'The tiles, up to the goal',
  today: "Today's game",
  newDay: 'A new daily game is ready',
  streak: '{count, plural, one {# day} other {# days}} in a row',
  scoreSoFar: 'Score: {score}',
  newBest: 'A new best score!',
  movesMade: '{count, plural, one {# move} other {# moves}}',
  topTile: 'Top tile: {tile}',
  ladderRules: 'Two of a kind make the next:',
  confirmToday: 'Leave this game unfinished?',
  nextGame: 'Next game in {time}',
  dayPlayed: 'You have already played this day',
  goal: 'Keep joining to make {goal} and win.',
  swipe: 'Swipe ← ↑ ↓ → to slide equal tiles together.',
  arrowKeys: 'Click, then use the arrow keys to join equal tiles.',
  touchRules: 'Swipe the board to slide all the tiles. Equal tiles join. Make {goal} to win.',
  loseRules: 'Each move adds a tile. You lose when the board is full and no tiles can join.',
  usesLeft: 'You have {count} of {limit} left in this game.',
  whyWon: 'You made {goal}.',
  whyLost: 'The board is full, and no tiles can join.',
};

export type ExtraStrings = Record<(typeof EXTRA_KEYS)[number], string>;
export type CoreStrings = typeof required & typeof optional;
export type AllStrings = CoreStrings & ExtraStrings;

/** Every text that the game shows or announces. A word in braces is filled in. */
export type Strings = typeof required & Partial<AllStrings>;

export const en: CoreStrings = { ...required, ...optional };
