// The one rule that decides between two versions of a game, for tabs, twins, articles and backups.
//
// A sitting is an unbroken run of actions in one element. Each save lists the sittings that led to
// it, and how many actions of each, so any two saves can tell whether one came from the other.
import { statusOf, type Game } from '../../engine/game.js';
import type { Save } from './record.js';

const SITTINGS_KEPT = 50;

/** Whether a game has been won, or is lost. */
export const isFinished = (game: Game): boolean =>
  game.position.wonAt > 0 || statusOf(game) === 'lost';

/** The sittings of the version that follows this one by an action in the sitting `id`. */
export const withAction = ({ sittings }: Save, id: string): Save['sittings'] =>
  Object.fromEntries(
    Object.entries({ ...sittings, [id]: (sittings[id] ?? 0) + 1 }).slice(-SITTINGS_KEPT),
  );

/** Whether `later` is the same version as `earlier`, or was played on from it. */
export const continues = (later: Save, earlier: Save): boolean =>
  Object.entries(earlier.sittings)
    .slice(-1)
    .every(([id, actions]) => later.sittings[id] >= actions);

/** Whether `candidate` may take the place of `kept` without a question to the player. */
export function replaces(candidate: Save, kept: Save): boolean {
  if (continues(kept, candidate)) return false;
  if (continues(candidate, kept)) return true;
  const [a, b] = [candidate.game.position, kept.game.position];
  return !isFinished(kept.game) && (a.score - b.score || a.moves - b.moves) > 0;
}
