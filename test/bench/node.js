import { toReplay, verify } from 'game-2048-element/engine';
import { chance, playOut } from '../tooling/games.js';
import { originalGame } from '../tooling/original.js';
import { ORIGINAL, OURS } from './contenders.js';
import { interleave, report } from './report.js';

/** Times `play`, which gives the number of moves that it made. */
function rate(play) {
  const started = performance.now();
  const moves = play();
  return { 'moves/s': (moves * 1000) / (performance.now() - started) };
}

function verifyAll(replays, expected) {
  return replays.reduce((moves, replay) => {
    const verdict = verify(replay, expected);
    if (!verdict.ok) throw new Error(verdict.message);
    return moves + verdict.moves;
  }, 0);
}

/** Plays random games to their end. Blocked moves are counted too, which favours the original. */
function playOriginal(games) {
  const { below } = chance(1);
  let moves = 0;
  for (let count = 0; count < games; count++) {
    for (const game = originalGame(4); !game.isGameTerminated(); moves++) game.move(below(4));
  }
  return moves;
}

export async function engine() {
  const replays = Array.from({ length: 3000 }, (_, seed) => toReplay(playOut({ seed }).game));
  const rows = await interleave(9, {
    [OURS]: () => rate(() => verifyAll(replays)),
    [ORIGINAL]: () => rate(() => playOriginal(replays.length)),
  });
  report(
    "Whole 4 x 4 games through verify, and through the original's engine",
    rows,
    'moves/s',
    ORIGINAL,
  );

  const options = { seed: 'long', rows: 8, columns: 8 };
  const byLength = [10_000, 100_000, 1_000_000].map((moves) => {
    const batch = Array(1_000_000 / moves).fill(toReplay(playOut(options, moves).game));
    return [moves, () => rate(() => verifyAll(batch, options))];
  });
  report(
    'verify on 8 x 8, by length of replay',
    await interleave(5, Object.fromEntries(byLength)),
    'moves/s',
    10_000,
  );
}
