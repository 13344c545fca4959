// Which actions make a game count.
import type { Action } from '../../element/match/action.js';
import type { CurrentGame } from '../../element/match/current-game.js';
import { isFinished } from '../../element/match/saved-game.js';
import { statusOf, type Game } from '../../engine/game.js';
import { fingerprint } from '../../engine/random.js';
import type { Result } from './game-log.js';
import { savedStatistics } from './saved-statistics.js';

/** A game that is given up counts from this many moves on. */
const MOVES_THAT_COUNT = 10;

export const resultOf = ({ position }: Game): Result => ({
  top: Math.max(...position.cells),
  won: position.wonAt > 0,
});

/** A game that was revived has been lost before. */
const hasCounted = (game: Game): boolean => game.revivesUsed > 0 || isFinished(game);

/** The same in every tab and on every device. Each try at a fixed seed is a game of its own. */
function idOf(game: Game, { options, saved }: CurrentGame): string {
  const isRandom = options.seed === null && !saved.id.isChallenge;
  return `g-${fingerprint(isRandom ? game.seed : `${game.seed}/${game.restartsUsed}`)}`;
}

function resultToCount(action: Action, before: Game, after: Game): Result | null {
  if (action.type === 'restart') {
    const isGivenUp = before.position.moves >= MOVES_THAT_COUNT && !hasCounted(before);
    return isGivenUp ? resultOf(before) : null;
  }
  if (action.type !== 'move' || !hasCounted(after)) return null;
  const result = resultOf(after);
  if (!hasCounted(before)) return result;
  const counted = resultOf(before);
  const isNews =
    result.top > counted.top || result.won !== counted.won || statusOf(after) === 'lost';
  return isNews ? { ...result, counted } : null;
}

export function countGame(current: CurrentGame, action: Action, before: Game): void {
  const { saved, environment } = current;
  const result = resultToCount(action, before, saved.game);
  if (!result) return;
  const statistics = savedStatistics(environment, saved.id);
  statistics.count(idOf(before, current), result);
  statistics.raiseLongestStreak(environment.saves.streak(saved.id).longest);
  environment.saves.write(statistics);
  environment.saves.notify();
}
