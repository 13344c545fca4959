// Compares reviews with perfect play on 3 x 3. For each move of a game, `points` has the points still
// to be expected after up, right, down and left, or null for a blocked move.
import { readFileSync } from 'node:fs';
import { DIRECTIONS, readReplay } from 'game-2048-element/engine';
import { review } from 'game-2048-element/solver';

export const EXACT_GAMES = JSON.parse(
  readFileSync(new URL('../fixtures/exact-3x3.json', import.meta.url)),
);

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Equal values share the mean of their places. */
function ranksOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function rankCorrelation(first, second) {
  const middle = (first.length - 1) / 2;
  const [xs, ys] = [first, second].map((values) => ranksOf(values).map((rank) => rank - middle));
  const dot = (as, bs) => mean(as.map((a, index) => a * bs[index]));
  return dot(xs, ys) / Math.sqrt(dot(xs, xs) * dot(ys, ys));
}

function compareGame({ replay, points }) {
  const pointsOf = (move, direction) => points[move - 1][DIRECTIONS.indexOf(direction)];
  const losses = readReplay(replay).moves.map((played, index) => {
    const most = Math.max(...points[index]);
    return most && 1 - pointsOf(index + 1, played) / most;
  });
  const { accuracy, mistakes } = review(replay);
  const marks = mistakes.map(({ move, played, better }) => ({
    loss: losses[move - 1],
    isBetter: pointsOf(move, better) > pointsOf(move, played),
  }));
  return { accuracy, losses, marks };
}

export function compareWithPerfectPlay(exactGames) {
  const games = exactGames.map(compareGame);
  const marks = games.flatMap((game) => game.marks);
  const withBlunder = games.filter(({ losses }) => Math.max(...losses) >= 0.3);
  return {
    marks: marks.length,
    marksWithRealLoss: mean(marks.map(({ loss }) => loss >= 0.1)),
    marksWithBetterMove: mean(marks.map(({ isBetter }) => isBetter)),
    blundersFound: mean(withBlunder.map((game) => game.marks.some(({ loss }) => loss >= 0.3))),
    correlation: rankCorrelation(
      games.map(({ accuracy }) => accuracy),
      games.map(({ losses }) => mean(losses)),
    ),
  };
}
