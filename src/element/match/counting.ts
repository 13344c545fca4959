// Decides which actions give a game a result, and under which id.
import { statusOf, type Game } from '../../engine/game.js';
import { fingerprint } from '../../engine/random.js';
import { toReplay } from '../../engine/replay.js';
import type { Save } from '../saves/record.js';
import { FINISHED, WON, type Result } from '../saves/results.js';
import type { SlotId } from '../saves/slot.js';
import { isFinished } from '../saves/versions.js';
import type { Action } from './action.js';

/** A game that is given up counts from this many moves on. */
const MOVES_THAT_COUNT = 10;

const topOf = (game: Game): number => Math.max(...game.position.cells);

export const resultOf = (game: Game, id: string, date: string | null, flags = 0): Result => ({
  id,
  date: date ?? '',
  flags: flags | (isFinished(game) ? FINISHED : 0) | (game.position.wonAt ? WON : 0),
  top: topOf(game),
  // Only the calendar shows scores, so a game without a date does not store one.
  score: date ? game.position.score : 0,
});

/**
 * The id of a result that the statistics do not count as a new game, because the game was loaded or
 * was finished in version 1.2. After the G comes the id under which 1.2 counted it.
 */
export const uncountedId = ({ seed, restartsUsed }: Game, isRandom = false): string =>
  `G${fingerprint(isRandom ? seed : `${seed}/${restartsUsed}`)}`;

/** The game whose result an action has made or changed, if any. */
export function gameToCount(
  type: Action['type'],
  { game: before, resultId }: Save,
  after: Game,
  slot: SlotId,
): { game: Game; id: string } | null {
  const isRandom = slot.seed === null;
  if (type === 'load' && isFinished(after))
    return { game: after, id: uncountedId(after, isRandom) };
  const hadEnded = isFinished(before) || before.revivesUsed > 0;
  // While a won game is played on, only a new top tile is worth another write.
  const isNews = !hadEnded || statusOf(after) !== 'playing' || topOf(after) > topOf(before);
  const counts =
    type === 'restart'
      ? hadEnded || before.position.moves >= MOVES_THAT_COUNT
      : type === 'move' && isNews && (hadEnded || isFinished(after));
  if (!counts) return null;
  const game = type === 'restart' ? before : after;
  // A game is named after its moves when it first counts, so different games get different ids.
  const newId = (): string => fingerprint(`${toReplay(game)}/${game.restartsUsed}`);
  return { game, id: resultId ?? (hadEnded ? uncountedId(game, isRandom) : newId()) };
}
