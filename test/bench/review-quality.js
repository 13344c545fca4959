import {
  describe,
  DIRECTIONS,
  keepPlaying,
  move,
  newGame,
  toReplay,
} from 'game-2048-element/engine';
import { bestMove, review } from 'game-2048-element/solver';
import { mean } from '../solver/exact.js';
import { chance } from '../tooling/games.js';
import { judgesMove, push, shareThrough } from './review-judge.js';
import { cpuTime } from './solver.js';

const firstLegal = (cells, ways) => ways.find((way) => push(cells, way));
const anyLegal = (cells, { pick }) => pick(DIRECTIONS.filter((way) => push(cells, way)));
const countTiles = (cells) => cells?.filter(Boolean).length ?? Infinity;

/** Each gives a move for a board's cells. */
export const WEAK_PLAYERS = {
  random: anyLegal,
  corner: (cells) => firstLegal(cells, ['left', 'down', 'right', 'up']),
  merger: (cells) =>
    DIRECTIONS.toSorted((a, b) => countTiles(push(cells, a)) - countTiles(push(cells, b)))[0],
  careless: (cells, dice) => (dice.below(10) ? judgesMove(cells) : anyLegal(cells, dice)),
  careful: judgesMove,
};

/** A whole game on 4 x 4, with the board before each move. */
export function playGame(seed, player, limit = Infinity) {
  const dice = chance(seed);
  const boards = [];
  let game = newGame({ seed: `review-${seed}` });
  while (describe(game).status !== 'lost' && boards.length < limit) {
    const { board } = describe(game);
    boards.push(board);
    game = move(keepPlaying(game) ?? game, player(board.flat(), dice, board, boards.length - 1));
  }
  return { replay: toReplay(game), boards };
}

export const weakGames = (firstSeed, gamesEach) =>
  Object.entries(WEAK_PLAYERS).flatMap(([name, player], index) =>
    Array.from({ length: gamesEach }, (_, count) => ({
      name,
      ...playGame(firstSeed + index * gamesEach + count, player),
    })),
  );

/** A mark is confirmed if the judge gets through 40 moves at least 5 points more often after `better`. */
function isConfirmed({ move, played, better }, boards) {
  const after = (way) =>
    shareThrough(boards[move - 1].flat(), way, { games: 300, moves: 40, ...chance(move) });
  return after(better) - after(played) >= 0.05;
}

export function judgeMarks(games) {
  const reviews = games.map((game) => ({ ...game, ...review(game.replay) }));
  const verdicts = reviews.flatMap(({ mistakes, boards }) =>
    mistakes.map((mistake) => isConfirmed(mistake, boards)),
  );
  const hasEarlyMark = ({ mistakes, boards }) =>
    mistakes.some(({ move }) => move <= boards.length - 10);
  const accuracyOf = (player) =>
    mean(reviews.filter(({ name }) => name === player).map(({ accuracy }) => accuracy));
  return {
    marks: verdicts.length,
    confirmed: mean(verdicts),
    withEarlyMark: mean(reviews.map(hasEarlyMark)),
    accuracies: Object.fromEntries(
      Object.keys(WEAK_PLAYERS).map((name) => [name, accuracyOf(name)]),
    ),
  };
}

function cpuTimeOf(work) {
  const started = cpuTime();
  work();
  return cpuTime() - started;
}

/** Hints are timed on every twentieth board of the same games. */
export function timeAgainstHints(games) {
  const boards = games.flatMap((game) => game.boards);
  const sample = boards.filter((_, index) => index % 20 === 0);
  return {
    move: cpuTimeOf(() => games.forEach(({ replay }) => review(replay))) / boards.length,
    hint: cpuTimeOf(() => sample.forEach((board) => bestMove(board))) / sample.length,
  };
}
