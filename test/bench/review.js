import { bestMove } from 'game-2048-element/solver';
import { compareWithPerfectPlay, EXACT_GAMES } from '../solver/exact.js';
import { FULL, inPage } from './contenders.js';
import { longestTask } from './hints.js';
import { interleave, mapValues, report } from './report.js';
import {
  judgeMarks,
  playGame,
  timeAgainstHints,
  WEAK_PLAYERS,
  weakGames,
} from './review-quality.js';

/** The thresholds were chosen on the games of the seeds up to 1,060. */
const FIRST_SEED = 5001;
const GAMES_EACH = 12;

async function quality() {
  const small = compareWithPerfectPlay(EXACT_GAMES);
  const games = weakGames(FIRST_SEED, GAMES_EACH);
  const large = judgeMarks(games);
  const { ms } = await interleave(3, { ms: () => timeAgainstHints(games) });
  const percent = (share, aim) => ({ measured: 100 * share, aim });
  report(`The review, with ${small.marks} marks on 3 x 3 and ${large.marks} on 4 x 4`, {
    '3 x 3: % of marks with a true loss of 10% or more': percent(small.marksWithRealLoss, 90),
    '3 x 3: % of marks whose better move is truly better': percent(small.marksWithBetterMove, 95),
    '3 x 3: % of games with a loss of 30% that have one marked': percent(small.blundersFound, 90),
    '3 x 3: rank correlation of accuracy with mean loss': {
      measured: small.correlation,
      aim: -0.8,
    },
    '4 x 4: % of marks confirmed by another player': percent(large.confirmed, 80),
    '4 x 4: % of weak games with a mark before the last ten moves': percent(
      large.withEarlyMark,
      50,
    ),
    '4 x 4: moves reviewed in the time of one hint': { measured: ms.hint / ms.move, aim: 5 },
  });
  report(
    'Mean accuracy on 4 x 4, by player',
    mapValues(large.accuracies, (accuracy) => ({ accuracy })),
  );
}

/** In the page: opens the review, and gives the times to its first frame and to its findings. */
async function timeReview() {
  const root = document.querySelector('game-2048').shadowRoot;
  const shows = (selector) =>
    root.querySelector('game-2048-viewer')?.shadowRoot.querySelector(selector);
  async function until(selector) {
    do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (!shows(selector));
    return performance.now() - started;
  }
  performance.mark('asked');
  const started = performance.now();
  root.querySelector('[part~=review]').click();
  const times = {
    progress: await until('[role=progressbar], [part~=next-moment]'),
    findings: await until('[part~=next-moment]'),
  };
  performance.mark('drawn');
  return times;
}

/** The solver plays 1,000 moves. Then the game is thrown away, so that it has an end to review. */
function longGame() {
  const player = (cells, dice, board, moves) =>
    moves < 1000 ? bestMove(board, { effort: 5000 }) : WEAK_PLAYERS.random(cells, dice);
  return playGame(1, player);
}

export async function reviewInPage(rounds = 5) {
  const { replay, boards } = longGame();
  const measure = (rate) => () =>
    inPage(FULL, {}, async (page, devtools) => {
      await page.locator('game-2048').evaluate((game, text) => {
        game.review = true;
        game.load(text);
      }, replay);
      await page.locator('[part~=review]').waitFor();
      await devtools.send('Emulation.setCPUThrottlingRate', { rate });
      const browser = page.context().browser();
      await browser.startTracing(page, {
        categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
      });
      const times = await page.evaluate(timeReview);
      return { ...times, 'longest task': longestTask(JSON.parse(await browser.stopTracing())) };
    });
  report(
    `Milliseconds for the review of a game of ${boards.length} moves, in a fresh page`,
    await interleave(rounds, { 'full speed': measure(1), 'CPU slowed 4 times': measure(4) }),
  );
}

export async function review() {
  await quality();
  await reviewInPage();
}
